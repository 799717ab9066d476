// Package stats turns samples into estimates with 95% intervals, and decides
// when enough samples have been seen.
//
// Samples must be independent. Two games on the same dice are not, so the
// arena adds one sample for each pair of games. [Mean] serves samples of equal
// weight, [Ratio] those that cover a varying number of games or moves, and
// [SPRT] tests a mean while the samples are still coming.
package stats

import "math"

// Estimate is a figure with its 95% interval. An end that the samples do not bound is infinite.
type Estimate struct{ Value, Low, High float64 }

// Margin is half the width of the interval.
func (e Estimate) Margin() float64 { return (e.High - e.Low) / 2 }

// Map applies an increasing function to the figure and to both ends.
func (e Estimate) Map(f func(float64) float64) Estimate {
	return Estimate{f(e.Value), f(e.Low), f(e.High)}
}

// Mean is the running mean of a sample. The zero value is empty.
// The same samples in the same order give the same bits on every CPU.
type Mean struct {
	n       int
	mean    float64
	squares float64 // of the distances from the mean
}

// Add takes in one sample.
func (m *Mean) Add(x float64) {
	m.n++
	before := x - m.mean
	m.mean += before / float64(m.n)
	m.squares += float64(before * (x - m.mean)) // the conversion forbids a fused multiply-add
}

// N is the number of samples.
func (m *Mean) N() int { return m.n }

// Value is the mean, or 0 without samples.
func (m *Mean) Value() float64 { return m.mean }

// Margin is half the width of the 95% interval. It is infinite under two samples.
func (m *Mean) Margin() float64 {
	if m.n < 2 {
		return math.Inf(1)
	}
	return student(m.n-1) * math.Sqrt(m.squares/float64(m.n-1)/float64(m.n))
}

// student is the 97.5th percentile of Student's t distribution, to three decimals.
func student(freedom int) float64 {
	if exact := [...]float64{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306}; freedom <= len(exact) {
		return exact[freedom-1]
	}
	// The Cornish-Fisher expansion around the normal percentile.
	v := float64(freedom)
	return 1.959964 + (2.372271+(2.822499+2.555850/v)/v)/v
}
