package stats

import "math"

// Ratio estimates a total per unit, such as points per game, from samples that
// each cover some units. The zero value is empty.
//
// It keeps plain sums. So while the samples are whole numbers and the sums of
// their squares stay under 2^53, the order of the samples changes no bit.
type Ratio struct {
	n                int
	x, u, xx, xu, uu float64
}

// Add takes in one sample: a total over so many units.
func (r *Ratio) Add(total, units float64) {
	r.n++
	r.x += total
	r.u += units
	r.xx += total * total
	r.xu += total * units
	r.uu += units * units
}

// N is the number of samples.
func (r *Ratio) N() int { return r.n }

// Value is the total per unit, or 0 without units.
func (r *Ratio) Value() float64 {
	if r.u == 0 {
		return 0
	}
	return r.x / r.u
}

// squares sums the squared distances of the samples from a value, scaled to a sample of mean size.
func (r *Ratio) squares(value float64) float64 {
	size := r.u / float64(r.n)
	return max(r.xx-2*value*r.xu+value*value*r.uu, 0) / (size * size)
}

// standardError is that of Value, by the delta method.
func (r *Ratio) standardError() float64 {
	if r.n < 2 || r.u == 0 {
		return math.Inf(1)
	}
	return math.Sqrt(r.squares(r.Value()) / float64(r.n-1) / float64(r.n))
}

// Estimate returns the value with its interval, which is unbounded under two samples.
func (r *Ratio) Estimate() Estimate {
	value, margin := r.Value(), student(max(r.n-1, 1))*r.standardError()
	return Estimate{value, value - margin, value + margin}
}

// Share is Estimate for a value from 0 to 1, such as a win rate. Where no sample
// or every sample scored, there is no spread to go by, and the interval is the exact binomial one.
func (r *Ratio) Share() Estimate {
	share := r.Estimate().Map(func(x float64) float64 { return min(max(x, 0), 1) })
	bound := math.Pow(0.025, 1/float64(r.n))
	switch share.Value {
	case 0:
		share.High = max(share.High, 1-bound)
	case 1:
		share.Low = min(share.Low, bound)
	}
	return share
}

// Above is the likelihood that the true value lies above a mark. With the mark
// at an even result, it is the likelihood of superiority.
func (r *Ratio) Above(mark float64) float64 {
	if r.Value() == mark {
		return 0.5
	}
	return math.Erfc((mark-r.Value())/r.standardError()/math.Sqrt2) / 2
}

// Merge takes in the samples of another Ratio.
func (r *Ratio) Merge(other Ratio) {
	*r = Ratio{r.n + other.n, r.x + other.x, r.u + other.u, r.xx + other.xx, r.xu + other.xu, r.uu + other.uu}
}

// From returns the samples with each value taken from a constant: the opponent's view, with 1 for a score and 0 for points.
func (r *Ratio) From(constant float64) Ratio {
	c := constant
	return Ratio{r.n, c*r.u - r.x, r.u, c*c*r.uu - 2*c*r.xu + r.xx, c*r.uu - r.xu, r.uu}
}
