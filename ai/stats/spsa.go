package stats

import (
	"math"
	"math/rand/v2"
	"slices"
)

// The gain sequences of SPSA, with Spall's exponents: the learning rate falls with the
// power spsaAlpha after a share spsaWarmUp of the run, and the steps with the power spsaGamma.
const spsaAlpha, spsaGamma, spsaWarmUp = 0.602, 0.101, 0.1

// Axis is one parameter under tuning.
type Axis struct {
	Min, Max float64
	// Step is how far to each side the parameter is tried in the last trial. Earlier steps are wider.
	Step float64
	// Whole tells that it takes whole numbers only.
	Whole bool
}

// SPSA climbs a noisy function by simultaneous perturbation stochastic approximation. Each trial
// moves all parameters at once, by a step up or down, and compares that point with its mirror image.
//
// A result counts in units of the results' root mean square so far. So one learning rate
// serves games that are mostly drawn, and games whose luck is taken out.
type SPSA struct {
	Axes []Axis
	// Trials is the length of the run.
	Trials int
	// Rate is the learning rate of the last trial: the share of a step by which a typical result moves a value.
	Rate float64
	// Values is the point that has been reached.
	Values []float64

	results int
	squares float64
}

// DefaultRate is a learning rate with which a run of so many trials can cross several steps, and then settle.
func DefaultRate(trials int) float64 { return min(40/float64(trials), 0.1) }

// Trial is two points to compare.
type Trial struct {
	// Number counts from 1.
	Number      int
	Plus, Minus []float64
	up          []bool // the side on which Plus lies
}

// Perturb makes a trial around the present values. Whole numbers are rounded by lot, so that they are right on average.
func (s *SPSA) Perturb(number int, random *rand.Rand) Trial {
	trial := Trial{Number: number}
	widening := math.Pow(float64(s.Trials)/float64(number), spsaGamma)
	for i, axis := range s.Axes {
		up, lot := random.Uint64()&1 == 1, random.Float64()
		place := func(value float64) float64 {
			if axis.Whole {
				value = math.Floor(value + lot)
			}
			return min(max(value, axis.Min), axis.Max)
		}
		step := float64(signOf(up) * axis.Step * widening)
		trial.up = append(trial.up, up)
		trial.Plus, trial.Minus = append(trial.Plus, place(s.Values[i]+step)), append(trial.Minus, place(s.Values[i]-step))
	}
	return trial
}

// Update moves the values by a trial's result: how much better Plus did than Minus.
// Values is a new slice afterwards.
func (s *SPSA) Update(trial Trial, result float64) {
	const imagined = 4 // results of size 1, so that the first real ones are not blown up
	s.results++
	s.squares += float64(result * result)
	all, number := float64(s.Trials), float64(trial.Number)
	gain := s.Rate * math.Pow((spsaWarmUp+1)*all/(float64(spsaWarmUp*all)+number), spsaAlpha) * math.Pow(number/all, spsaGamma)
	push := gain * result / math.Sqrt((imagined+s.squares)/float64(imagined+s.results))
	s.Values = slices.Clone(s.Values)
	for i, axis := range s.Axes {
		s.Values[i] = min(max(s.Values[i]+float64(push*signOf(trial.up[i])*axis.Step), axis.Min), axis.Max)
	}
}

func signOf(up bool) float64 {
	if up {
		return 1
	}
	return -1
}
