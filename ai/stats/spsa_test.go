package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestSPSAFindsTheOptimumFromWinsAndLosses(t *testing.T) {
	// Each parameter costs 15 Elo for the square of its distance in steps. The last is best at its bound.
	optimum := []float64{30, 0.25, 0}
	for seed := range uint64(10) {
		s := SPSA{Axes: []Axis{{0, 100, 10, true}, {-1, 1, 0.2, false}, {0, 10, 1, true}}, Trials: 5000, Rate: DefaultRate(5000), Values: []float64{70, -0.5, 3}}
		elo := func(values []float64) (elo float64) {
			for i, axis := range s.Axes {
				if axis.Whole && values[i] != math.Round(values[i]) || values[i] < axis.Min || values[i] > axis.Max {
					t.Fatalf("%v are tried", values)
				}
				steps := (values[i] - optimum[i]) / axis.Step
				elo -= 15 * steps * steps
			}
			return elo
		}
		random := rand.New(rand.NewPCG(seed, 1))
		for number := 1; number <= s.Trials; number++ {
			trial, result := s.Perturb(number, random), -2.0
			for range 2 {
				if random.Float64() < Score(elo(trial.Plus)-elo(trial.Minus)) {
					result += 2
				}
			}
			s.Update(trial, result)
		}
		for i, axis := range s.Axes {
			if math.Abs(s.Values[i]-optimum[i]) > axis.Step/2 {
				t.Errorf("seed %d ends at %v", seed, s.Values)
			}
		}
	}
}
