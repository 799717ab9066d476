package report

import (
	"zar/ai/stats"
	"zar/protocol/format/ledger"
)

// Test is the state of a run's sequential test.
type Test struct {
	ledger.SPRT
	// LLR is the log-likelihood ratio. At Lower, H0 is accepted, and at Upper, H1.
	LLR     float64       `json:"llr"`
	Lower   float64       `json:"lower"`
	Upper   float64       `json:"upper"`
	Verdict stats.Verdict `json:"verdict"`
	// NormalisedElo is the lead so far, in a test on that scale.
	NormalisedElo *Estimate `json:"nelo,omitempty"`
}

// test returns nil if the run has none. Luck that was not measured is zero, so the adjusted samples always serve.
func (t *Tally) test() *Test {
	if t.run == nil || t.run.SPRT == nil {
		return nil
	}
	terms, duel := *t.run.SPRT, t.duels[Pairing{0, 1}]
	if duel == nil {
		duel = new(sums)
	}
	test := stats.SPRT{H0: terms.H0, H1: terms.H1, Alpha: terms.Alpha, Beta: terms.Beta, Spread: 1.5}
	sample := &duel.adjustedPoints
	if terms.Unit != ledger.UnitPoints {
		test.Spread, sample = 0.5, &duel.adjustedScore
	}
	if t.run.Luck {
		test.Spread /= 3 // with the luck out, no pair lies as far from the mean
	}
	var lead *Estimate
	switch terms.Unit {
	case ledger.UnitElo:
		test.H0, test.H1 = stats.Score(terms.H0), stats.Score(terms.H1)
	case ledger.UnitNormalisedElo:
		test, lead = test.Normalised(sample), new(Estimate(test.NormalisedElo(sample)))
	}
	lower, upper := test.Bounds()
	return &Test{terms, tidy(test.LLR(sample)), tidy(lower), tidy(upper), test.Verdict(sample), lead}
}

// Decided reports whether the run has a sequential test that has reached its verdict.
func (t *Tally) Decided() bool {
	test := t.test()
	return test != nil && test.Verdict != stats.Undecided
}

// TestProgress is how far the sequential test has come towards a verdict, from 0 to 1.
func (t *Tally) TestProgress() float64 {
	test := t.test()
	if test == nil {
		return 0
	}
	return max(test.LLR/test.Lower, test.LLR/test.Upper)
}
