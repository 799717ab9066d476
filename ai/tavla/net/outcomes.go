package net

import (
	"zar/ai/tavla/internal/eval"
	"zar/engine/tavla"
)

// The outputs of a model. Unlike the fields of [eval.Probabilities], they exclude one another.
const (
	WinPlain = iota
	WinMars
	WinTriple
	LosePlain
	LoseMars
	LoseTriple
	Outcomes
)

// OutcomeSet has bit n for outcome n.
type OutcomeSet uint8

// Has reports whether the set holds an outcome.
func (s OutcomeSet) Has(outcome int) bool { return s>>(outcome&7)&1 != 0 }

// Possible returns the outcomes that the rules leave open. The others get no share of the probabilities.
func Possible(b *tavla.Board, role Role) OutcomeSet {
	losses := func(loser *tavla.Checkers) OutcomeSet {
		switch {
		case loser[tavla.Off] > 0:
			return 0b001
		case b.Variant.WorstLoss() == tavla.MarsLoss, role == Race && loser.Loss() == tavla.MarsLoss:
			return 0b011
		default:
			return 0b111
		}
	}
	return losses(&b.Opponent)<<WinPlain | losses(&b.Mover)<<LosePlain
}

// LogitUnit is the fixed-point value of a logit of 1.
const LogitUnit = activationScale * upperScale

// decay returns e to the power of -gap/LogitUnit, with 30 fraction bits.
func decay(gap uint64) uint64 {
	const (
		one     = 1 << 30
		halving = 1 << 16
		perGap  = 47274 // log2(e) * halving / LogitUnit, with 20 fraction bits
	)
	halvings := gap * perGap >> 20
	// A cubic is within 0.0001 of 2 to the -x for x from 0 to 1, and exact at both ends.
	x := halvings % halving
	curve := one - x*(742390466-x*(247524334-x*42004780>>16)>>16)>>16
	return curve >> min(halvings/halving, 63)
}

func softmax(logits *[HeadWidth]int32, possible OutcomeSet) eval.Probabilities {
	// An outcome that cannot be lies so far under the others that it gets no share.
	logit := func(outcome int) int64 { return int64(logits[outcome]) - int64(^possible>>outcome&1)<<33 }
	a, b, c := logit(WinPlain), logit(WinMars), logit(WinTriple)
	x, y, z := logit(LosePlain), logit(LoseMars), logit(LoseTriple)
	top := max(a, b, c, x, y, z)
	winTriple, loseTriple := decay(uint64(top-c)), decay(uint64(top-z))
	winMars, loseMars := winTriple+decay(uint64(top-b)), loseTriple+decay(uint64(top-y))
	win, lose := winMars+decay(uint64(top-a)), loseMars+decay(uint64(top-x))
	perShare := eval.Certain << 44 / (win + lose)
	chance := func(share uint64) uint16 { return uint16((share*perShare + 1<<43) >> 44) }
	return eval.Probabilities{
		Win: chance(win), WinMars: chance(winMars), WinTriple: chance(winTriple),
		LoseMars: chance(loseMars), LoseTriple: chance(loseTriple),
	}.Ordered()
}
