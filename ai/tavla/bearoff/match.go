package bearoff

import (
	"zar/ai/tavla/internal/odds"
	"zar/engine/game"
)

// mostPoints is the length of the longest match.
const mostPoints = 25

// chance is a chance of winning a match, out of wholeChance.
type chance int64

const wholeChance chance = 1 << 44

// starterResults are the shares, out of 10,000, of the games in which the side
// that starts wins 1, 2 and 3 points, and loses as many. They are the network's, for the start at depth 3.
func starterResults(rules game.Rules) (wins, losses [3]chance) {
	wins, losses = [3]chance{3776, 1312, 181}, [3]chance{3474, 1128, 129}
	if rules.OpeningDice { // either side is as likely to start
		for i := range wins {
			wins[i] = (wins[i] + losses[i]) / 2
		}
		losses = wins
	}
	return wins, losses
}

// MatchTable is the match equity table of Tavla: there is no cube, and the winner of a game starts the next.
type MatchTable struct {
	rules game.Rules
	// starter is the chance of the side that starts a game, by the points that it and the other lack.
	starter [mostPoints + 1][mostPoints + 1]chance
}

// NewMatchTable computes the table for a match length and house rules.
func NewMatchTable(rules game.Rules) *MatchTable {
	t := &MatchTable{rules: rules}
	wins, losses := starterResults(rules)
	for sum := 2; sum <= 2*rules.MatchLength; sum++ {
		for own := max(1, sum-rules.MatchLength); own <= min(sum-1, rules.MatchLength); own++ {
			var total, shares chance
			for i := range wins {
				total += wins[i]*t.afterWin(own, sum-own, i+1) + losses[i]*(wholeChance-t.afterWin(sum-own, own, i+1))
				shares += wins[i] + losses[i]
			}
			t.starter[own][sum-own] = total / shares
		}
	}
	return t
}

// afterWin is the chance of a side that lacked own points, once it has won a game: plainly (1), by a mars (2) or a triple one (3).
func (t *MatchTable) afterWin(own, other, kind int) chance {
	if !t.rules.TripleMars {
		kind = min(kind, 2)
	}
	if own <= kind {
		return wholeChance
	}
	return t.starter[own-kind][other]
}

// Standing is what the game in hand means to one side of a match.
type Standing struct {
	// Stakes rank odds by the chance of winning the match.
	Stakes odds.Stakes
	// lost and won are that chance after a plain loss and a plain win.
	lost, won chance
}

// Standing returns that of a side with so many points against so many. The match must not be over.
func (t *MatchTable) Standing(points, against int) Standing {
	own, other := t.rules.MatchLength-points, t.rules.MatchLength-against
	s := Standing{lost: wholeChance - t.afterWin(other, own, 1), won: t.afterWin(own, other, 1)}
	extra := func(own, other, kind int) odds.Worth {
		gain := t.afterWin(own, other, kind) - t.afterWin(own, other, kind-1)
		return odds.Worth(2 * gain * chance(odds.Point) / (s.won - s.lost))
	}
	s.Stakes = odds.Stakes{
		WinMars: extra(own, other, 2), WinTriple: extra(own, other, 3),
		LoseMars: extra(other, own, 2), LoseTriple: extra(other, own, 3),
	}
	return s
}

// MWC converts a worth under the standing's stakes to the chance of winning the match.
func (s Standing) MWC(worth odds.Worth) float64 {
	const perPoint = 2 * chance(odds.Point)
	mwc := (s.lost*perPoint + (s.won-s.lost)*chance(worth+odds.Point)) / perPoint
	return float64(min(max(mwc, 0), wholeChance)) / float64(wholeChance)
}
