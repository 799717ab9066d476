package cube

import (
	"zar/ai/tavla/internal/eval"
	"zar/engine/game"
	"zar/engine/tavla"
)

// Janowski's formula blends two models of the cube. A dead cube is never turned. A fully live
// one is turned just as the opponent's take and drop are worth the same, because the game
// moves in steps without size. A live equity is a straight line in the chance of winning,
// from the point where the opponent cashes to the point where the side itself does.

// certain is a chance of 1, and point a plain win.
const certain, point = int64(eval.Certain), int64(eval.Point)

// efficiency is the weight of the live cube, in thousandths. It is less where one roll decides more.
func efficiency(b *tavla.Board, contact bool) int64 {
	if contact {
		return 680
	}
	return min(max(550+5*int64(b.Mover.Pips())/4, 600), 700)
}

// live is the fully live cube for one set of probabilities. It works out each cash point when first asked.
type live struct {
	// mars and triple are, by side, the shares of its wins that are marses and triple ones.
	mars, triple [2]int64
	cashPoints   [2][levels]int32
	known        [2]uint16
}

func (l *live) set(o eval.Probabilities, roller game.Side) {
	wins, losses := certain<<16/max(int64(o.Win), 1), certain<<16/max(certain-int64(o.Win), 1)
	l.mars[roller&1], l.triple[roller&1] = int64(o.WinMars)*wins>>16, int64(o.WinTriple)*wins>>16
	l.mars[^roller&1], l.triple[^roller&1] = int64(o.LoseMars)*losses>>16, int64(o.LoseTriple)*losses>>16
	l.known = [2]uint16{}
}

// meanWin is what a win is worth on average to the side of a state.
func (l *live) meanWin(s *State) int64 {
	return point + (int64(s.Stakes.WinMars)*l.mars[s.side&1]+int64(s.Stakes.WinTriple)*l.triple[s.side&1])/certain
}

// cashPoint is the chance of winning above which the side of a state, which may double, gets a drop.
func (l *live) cashPoint(s *State) int64 {
	side := s.side & 1
	if l.known[side]>>s.level&1 != 0 {
		return int64(l.cashPoints[side][s.level])
	}
	taker := s.doubled.flipped
	win, at := l.meanWin(s.doubled), int64(0)
	switch {
	case s.endless: // the sum of the redoubles without end
		loss := l.meanWin(taker)
		at = certain * (loss + point) / (win + loss + point/2)
	case taker.doubled != nil:
		at = certain - l.cashPoint(taker)
		at += (certain - at) * (s.cashAt + point) / (win + point)
	default:
		loss := l.meanWin(taker)
		at = certain * (s.cashAt + loss) / (win + loss)
	}
	at = min(max(at, 1), certain-1)
	l.cashPoints[side][s.level], l.known[side] = int32(at), l.known[side]|1<<s.level
	return at
}

// equity is that of the side of a state, at a chance of winning. Past a cash point a side plays on for the mars.
func (l *live) equity(s *State, chance int64) int64 {
	from, low, to, high := int64(0), -l.meanWin(s.flipped), certain, l.meanWin(s)
	if s.flipped.doubled != nil {
		takePoint := certain - l.cashPoint(s.flipped)
		if chance <= takePoint {
			return low + (-point-low)*chance/takePoint
		}
		from, low = takePoint, -point
	}
	if s.doubled != nil {
		cashPoint := l.cashPoint(s)
		if chance >= cashPoint {
			return point + (high-point)*(chance-cashPoint)/(certain-cashPoint)
		}
		to, high = cashPoint, point
	}
	return low + (high-low)*(chance-from)/(to-from)
}
