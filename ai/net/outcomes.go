package net

import (
	"math"

	"zar/ai/internal/odds"
	"zar/engine/tavla"
)

// The outputs of a judge. Unlike the fields of [odds.Odds], they exclude one another.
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

// Possible returns the outcomes that the rules leave open. The others get no share of the odds.
func Possible(b *tavla.Board, role Role) OutcomeSet {
	losses := func(loser *tavla.Checkers) OutcomeSet {
		switch {
		case loser[tavla.Off] > 0:
			return 0b001
		case role == Race && loser.Loss() == tavla.MarsLoss:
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

func softmax(logits *[HeadWidth]int32, possible OutcomeSet) odds.Odds {
	top := int32(math.MinInt32)
	for outcome, logit := range logits[:Outcomes] {
		if possible.Has(outcome) {
			top = max(top, logit)
		}
	}
	var shares [Outcomes]uint64
	for outcome := range shares {
		if possible.Has(outcome) {
			shares[outcome] = decay(uint64(int64(top) - int64(logits[outcome])))
		}
	}
	shares[WinMars] += shares[WinTriple]
	shares[WinPlain] += shares[WinMars]
	shares[LoseMars] += shares[LoseTriple]
	perShare := odds.Certain << 44 / (shares[WinPlain] + shares[LosePlain] + shares[LoseMars])
	chance := func(outcome int) uint16 { return uint16((shares[outcome]*perShare + 1<<43) >> 44) }
	return odds.Odds{
		Win: chance(WinPlain), WinMars: chance(WinMars), WinTriple: chance(WinTriple),
		LoseMars: chance(LoseMars), LoseTriple: chance(LoseTriple),
	}.Ordered()
}
