package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %g, want %g", what, got, want)
	}
}

func TestMeanAndRatioGiveTheTextbookInterval(t *testing.T) {
	var mean Mean
	var ratio Ratio
	for _, x := range []float64{2, 4, 4, 4, 5, 5, 7, 9} {
		mean.Add(x)
		ratio.Add(2*x, 2)
	}
	want := 2.365 * math.Sqrt(32.0/7/8)
	near(t, "the mean", mean.Value(), 5, 1e-12)
	near(t, "its margin", mean.Margin(), want, 1e-12)
	near(t, "the ratio", ratio.Estimate().Value, 5, 1e-12)
	near(t, "its margin", ratio.Estimate().Margin(), want, 1e-12)
	near(t, "the likelihood one standard error up", ratio.Above(5-want/2.365), 0.8413, 1e-4)
}

func TestStudentAgreesWithTheTables(t *testing.T) {
	for freedom, want := range map[int]float64{1: 12.706, 9: 2.262, 10: 2.228, 30: 2.042, 120: 1.980, 1 << 30: 1.960} {
		near(t, "the percentile", student(freedom), want, 0.001)
	}
}

func TestOneSampleBoundsNothing(t *testing.T) {
	var mean Mean
	var ratio Ratio
	mean.Add(1)
	ratio.Add(1, 2)
	if share := ratio.Share(); !math.IsInf(mean.Margin(), 1) || share != (Estimate{0.5, 0, 1}) {
		t.Errorf("the margin is %g and the share %v", mean.Margin(), share)
	}
}

func TestACleanSweepIsNoCertainty(t *testing.T) {
	var won, lost Ratio
	for range 10 {
		won.Add(2, 2)
		lost.Add(0, 2)
	}
	near(t, "the low end of 10 in 10", won.Share().Low, 0.6915, 1e-4)
	near(t, "the high end of 0 in 10", lost.Share().High, 0.3085, 1e-4)
}

func TestEloFollowsTheLogisticCurve(t *testing.T) {
	near(t, "the Elo of 75%", Elo(0.75), 190.85, 0.01)
	near(t, "the score of -400", Score(-400), 1.0/11, 1e-12)
}

// model draws the total and the units of one pair, such that their ratio tends to the truth.
type model func(random *rand.Rand, truth float64) (total, units float64)

// scores are pairs of won or lost games. In so many of them the engines play alike, and each wins one.
func scores(alike float64) model {
	return func(random *rand.Rand, truth float64) (total, units float64) {
		if random.Float64() < alike {
			return 1, 2
		}
		for range 2 {
			if random.Float64() < (truth-alike/2)/(1-alike) {
				total++
			}
		}
		return total, 2
	}
}

// points are pairs of so many games, of which a quarter end in a mars.
func points(games func(*rand.Rand) int) model {
	return func(random *rand.Rand, truth float64) (total, units float64) {
		for range games(random) {
			worth := float64(1 + random.IntN(4)/3)
			if random.Float64() >= 0.5+truth/2.5 {
				worth = -worth
			}
			total, units = total+worth, units+1
		}
		return total, units
	}
}

// adjusted are pairs with the luck taken out: a small spread with long tails.
func adjusted(random *rand.Rand, truth float64) (total, units float64) {
	return 2*truth + 0.2*random.NormFloat64()*random.ExpFloat64(), 2
}

func two(*rand.Rand) int            { return 2 }
func several(random *rand.Rand) int { return 6 + random.IntN(13) }

func TestIntervalsCoverTheTruth95TimesIn100(t *testing.T) {
	const runs = 2000
	for name, c := range map[string]struct {
		model model
		truth float64
	}{
		"score": {scores(0), 0.6}, "score of twins": {scores(0.7), 0.52},
		"points": {points(two), 0.1}, "points in matches": {points(several), -0.2}, "adjusted points": {adjusted, 0.01},
	} {
		for _, pairs := range []int{40, 250} {
			random := rand.New(rand.NewPCG(1, uint64(pairs)))
			covered := 0.0
			for range runs {
				var sample Ratio
				for range pairs {
					sample.Add(c.model(random, c.truth))
				}
				if e := sample.Estimate(); e.Low <= c.truth && c.truth <= e.High {
					covered += 100.0 / runs
				}
			}
			t.Logf("%s, %d pairs: %.1f%%", name, pairs, covered)
			near(t, "the coverage of "+name, covered, 95, 2)
		}
	}
}

func TestSPRTKeepsItsErrorRates(t *testing.T) {
	const runs = 2000
	for name, c := range map[string]struct {
		model model
		test  SPRT
	}{
		"score":            {scores(0), SPRT{0.5, Score(30), 0.05, 0.05, 0.5}},
		"score of twins":   {scores(0.95), SPRT{0.5, Score(10), 0.05, 0.05, 0.5}},
		"score of cousins": {scores(0.8), SPRT{0.5, Score(15), 0.05, 0.05, 0.5}},
		"a short test":     {scores(0), SPRT{0.5, Score(200), 0.05, 0.05, 0.5}},
		"points":           {points(two), SPRT{-0.05, 0.1, 0.02, 0.1, 1.5}},
		"adjusted points":  {adjusted, SPRT{0, 0.02, 0.05, 0.05, 0.5}},
	} {
		random := rand.New(rand.NewPCG(2, 0))
		for _, h := range []struct {
			truth, allowed float64
			wrong          Verdict
		}{{c.test.H0, c.test.Alpha, AcceptH1}, {c.test.H1, c.test.Beta, AcceptH0}} {
			rate, length := 0.0, 0
			for range runs {
				var sample Ratio
				for c.test.Verdict(&sample) == Undecided {
					sample.Add(c.model(random, h.truth))
				}
				if length += sample.N(); c.test.Verdict(&sample) == h.wrong {
					rate += 1.0 / runs
				}
			}
			t.Logf("%s: %s wrongly in %.1f%% of runs (%g%% allowed), after %d pairs", name, h.wrong, 100*rate, 100*h.allowed, length/runs)
			if noise := 2 * math.Sqrt(h.allowed/runs); rate > h.allowed+noise {
				t.Errorf("%s: %s is wrongly accepted at a rate of %g, over %g", name, h.wrong, rate, h.allowed)
			}
		}
	}
}

func TestATestOnNormalisedEloTakesAsLongWhateverTheDraws(t *testing.T) {
	const runs, lead = 500, 30.0
	for _, decisive := range []float64{1, 0.2} { // the share of pairs that are not even
		// A pair scores 0, ½ or 1, so its variance is decisive/4 less the square of its lead.
		sigmas := lead / nEloPerSigma
		edge := sigmas * math.Sqrt(decisive/4/(1+sigmas*sigmas))
		random, test := rand.New(rand.NewPCG(3, 0)), SPRT{0, lead, 0.05, 0.05, 0.5}
		var wrong, length, measured Mean
		for range runs {
			var sample Ratio
			for test.Normalised(&sample).Verdict(&sample) == Undecided {
				lot, halves := random.Float64(), 2.0
				if lot < decisive/2+edge {
					halves = 4
				} else if lot < decisive {
					halves = 0
				}
				sample.Add(halves, 4)
			}
			wrong.Add(map[Verdict]float64{AcceptH0: 1}[test.Normalised(&sample).Verdict(&sample)])
			length.Add(float64(sample.N()))
			measured.Add(test.NormalisedElo(&sample).Value)
		}
		near(t, "the error rate", wrong.Value(), 0.04, 0.03)
		near(t, "the pairs of a test", length.Value(), 355, 355.0/4) // by Wald's formula; on the logistic scale the two differ fivefold
		near(t, "the lead", measured.Value(), lead+4, 6)             // a test that stops leans towards its verdict
	}
}

func TestSPRTEndsBetweenIdenticalEngines(t *testing.T) {
	test := SPRT{0, 0.01, 0.05, 0.05, 0.5}
	var sample Ratio
	for sample.N() < 1000 && test.Verdict(&sample) == Undecided {
		sample.Add(0, 2)
	}
	if test.Verdict(&sample) != AcceptH0 || sample.N() < 100 {
		t.Errorf("the verdict is %s after %d pairs", test.Verdict(&sample), sample.N())
	}
}
