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
	unseen := t.unseen()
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

// nEloPerSigma is the normalised Elo of a lead of one standard deviation of a pair's score. It makes
// normalised and logistic Elo agree for small leads, in games that are independent and never drawn.
const nEloPerSigma = 800 / math.Ln10 / math.Sqrt2

// deviation is the standard deviation of one sample, with the samples that the test reckons with.
func (t SPRT) deviation(sample *Ratio) float64 {
	if sample.u == 0 {
		return t.Spread
	}
	return math.Sqrt((t.unseen() + sample.squares(sample.Value())) / float64(sample.n))
}

func (t SPRT) unseen() float64 { return 4 * t.Spread * t.Spread }

// Normalised takes H0 and H1 for normalised Elo, and returns the test between the scores that they
// mean for samples of pairs. Normalised Elo is a lead in units of the results' own spread, so
// the length of a test does not depend on how many games are drawn.
func (t SPRT) Normalised(pairs *Ratio) SPRT {
	unit := t.deviation(pairs) / nEloPerSigma
	t.H0, t.H1 = 0.5+t.H0*unit, 0.5+t.H1*unit
	return t
}

// NormalisedElo is the lead that samples of pairs show, on the scale of [SPRT.Normalised].
func (t SPRT) NormalisedElo(pairs *Ratio) Estimate {
	if pairs.n < 2 {
		return Estimate{0, math.Inf(-1), math.Inf(1)}
	}
	lead, margin := (pairs.Value()-0.5)/t.deviation(pairs), student(pairs.n-1)/math.Sqrt(float64(pairs.n))
	return Estimate{lead, lead - margin, lead + margin}.Map(func(x float64) float64 { return x * nEloPerSigma })
}
