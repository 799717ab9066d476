// Package eval holds the chances of a Tavla game's six outcomes, and what they
// are worth. All of it is in fixed point, so that play is the same on every CPU.
package eval

import "zar/engine/tavla"

// Certain is the chance of what is sure to happen.
const Certain = 1<<16 - 1

// Probabilities are the chances of the side to move, out of Certain. Each includes the
// better ones: Win includes WinMars, which includes WinTriple.
type Probabilities struct {
	Win, WinMars, WinTriple, LoseMars, LoseTriple uint16
}

// Lost returns the probabilities of a side whose opponent has borne off every checker.
func Lost(variant tavla.Variant, side *tavla.Checkers) Probabilities {
	switch variant.Loss(side) {
	case tavla.TripleLoss:
		return Probabilities{LoseMars: Certain, LoseTriple: Certain}
	case tavla.MarsLoss:
		return Probabilities{LoseMars: Certain}
	default:
		return Probabilities{}
	}
}

// Flipped returns the probabilities of the other side.
func (o Probabilities) Flipped() Probabilities {
	return Probabilities{Certain - o.Win, o.LoseMars, o.LoseTriple, o.WinMars, o.WinTriple}
}

// Ordered cuts each chance down to the one that includes it, which rounding may have passed.
func (o Probabilities) Ordered() Probabilities {
	winMars, loseMars := min(o.WinMars, o.Win), min(o.LoseMars, Certain-o.Win)
	return Probabilities{o.Win, winMars, min(o.WinTriple, winMars), loseMars, min(o.LoseTriple, loseMars)}
}

// Sum adds up probabilities, to take their mean over the 36 rolls.
type Sum struct {
	win, winMars, winTriple, loseMars, loseTriple int32
}

// Add counts the probabilities after a roll that falls in so many ways. Negative ways take them away.
func (s *Sum) Add(o Probabilities, ways int) {
	n := int32(ways)
	s.win += n * int32(o.Win)
	s.winMars += n * int32(o.WinMars)
	s.winTriple += n * int32(o.WinTriple)
	s.loseMars += n * int32(o.LoseMars)
	s.loseTriple += n * int32(o.LoseTriple)
}

// Mean returns the probabilities before the roll, once all 36 ways are added.
func (s *Sum) Mean() Probabilities {
	mean := func(sum int32) uint16 { return uint16(min(max((sum+18)/36, 0), Certain)) }
	return Probabilities{mean(s.win), mean(s.winMars), mean(s.winTriple), mean(s.loseMars), mean(s.loseTriple)}.Ordered()
}

// Stalemate reports whether neither side will ever move: each is on the bar against a closed home.
// No game can get there, but an ID can describe it.
func Stalemate(b *tavla.Board) bool {
	return b.Mover[tavla.Bar] > 0 && b.Opponent[tavla.Bar] > 0 && b.Mover.AtLeast(2)&b.Opponent.AtLeast(2)&tavla.Home == tavla.Home
}
