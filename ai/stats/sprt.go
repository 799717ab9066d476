package stats

import "math"

// SPRT is a sequential probability ratio test between two values of a mean. It
// may be asked after every sample, and keeps its error rates all the same.
type SPRT struct {
	// H0 and H1 are the two values; H0 is the lower.
	H0, H1 float64
	// Alpha is the chance of accepting H1 when H0 holds, and Beta that of the reverse.
	Alpha, Beta float64
	// Spread is how far from the mean a lopsided sample lies. The test reckons
	// with a few such samples before it has seen any, so that a calm start cannot end it.
	Spread float64
}

// Verdict is the state of a test.
type Verdict string

// The verdicts.
const (
	Undecided Verdict = "undecided"
	AcceptH0  Verdict = "H0"
	AcceptH1  Verdict = "H1"
)

// Bounds returns the log-likelihood ratios at which H0 and H1 are accepted.
func (t SPRT) Bounds() (lower, upper float64) {
	return math.Log(t.Beta / (1 - t.Alpha)), math.Log((1 - t.Beta) / t.Alpha)
}

// LLR is the log-likelihood ratio of H1 to H0, for normal samples with the
// variance that suits each hypothesis best.
func (t SPRT) LLR(sample *Ratio) float64 {
	if sample.u == 0 {
		return 0
	}
	unseen := 4 * t.Spread * t.Spread
	return float64(sample.n) / 2 * math.Log((unseen+sample.squares(t.H0))/(unseen+sample.squares(t.H1)))
}

// Verdict judges the samples so far.
func (t SPRT) Verdict(sample *Ratio) Verdict {
	lower, upper := t.Bounds()
	switch llr := t.LLR(sample); {
	case llr <= lower:
		return AcceptH0
	case llr >= upper:
		return AcceptH1
	default:
		return Undecided
	}
}
