package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

// league simulates players of known strength.
type league struct {
	name     string
	scale    Scale
	truth    []float64 // with a mean of 0
	gauntlet bool
	pairs    int
	// shared is how much of a pair's luck every meeting has in common.
	shared float64
	// draws is the share of drawn games between equals.
	draws float64
}

func (l league) play(random *rand.Rand) (meetings []Meeting) {
	common := make([][2]float64, l.pairs)
	for pair := range common {
		common[pair] = [2]float64{random.NormFloat64(), random.NormFloat64()}
	}
	for first := range l.truth {
		for second := first + 1; second < len(l.truth) && (first == 0 || !l.gauntlet); second++ {
			m := Meeting{First: first, Second: second}
			for pair := range l.pairs {
				total := 0.0
				for _, dice := range common[pair] {
					total += l.game(l.truth[first]-l.truth[second], math.Sqrt(l.shared)*dice+math.Sqrt(1-l.shared)*random.NormFloat64())
				}
				if m.Results.Add(total, 2); l.shared > 0 {
					m.Shared = append(m.Shared, SharedSample{int64(pair), total, 2})
				}
			}
			meetings = append(meetings, m)
		}
	}
	return meetings
}

// game turns standard normal luck into a result.
func (l league) game(lead, luck float64) float64 {
	if l.scale == Linear {
		return lead + 0.3*luck
	}
	score, lot := Score(lead), math.Erfc(luck/math.Sqrt2)/2
	switch draws := l.draws * 4 * score * (1 - score); {
	case lot < score-draws/2:
		return 1
	case lot < score+draws/2:
		return 0.5
	}
	return 0
}

func TestRatingsCoverTheTruth(t *testing.T) {
	elos, points := []float64{40, 150, -10, -60, -120}, []float64{0.02, 0.3, -0.07, -0.25}
	for _, l := range []league{
		{name: "round robin", truth: elos, pairs: 30},
		{name: "round robin of 10 pairs", truth: elos, pairs: 10},
		{name: "round robin with draws", truth: elos, pairs: 30, draws: 0.5},
		{name: "gauntlet", truth: elos, pairs: 30, gauntlet: true},
		{name: "gauntlet on the same dice", truth: elos, pairs: 50, gauntlet: true, shared: 0.7},
		{name: "round robin for points", scale: Linear, truth: points, pairs: 30},
		{name: "gauntlet for points", scale: Linear, truth: points, pairs: 30, gauntlet: true},
		{name: "gauntlet for points on the same dice", scale: Linear, truth: points, pairs: 30, gauntlet: true, shared: 0.7},
	} {
		const runs = 2000
		random, covered := rand.New(rand.NewPCG(16, 2)), make([]float64, len(l.truth))
		for range runs {
			for i, rating := range Rate(len(l.truth), l.play(random), l.scale) {
				if rating.Low <= l.truth[i] && l.truth[i] <= rating.High {
					covered[i] += 100.0 / runs
				}
			}
		}
		t.Logf("%s: %.1f", l.name, covered)
		for i, share := range covered {
			if share < 93 || share > 97 {
				t.Errorf("%s: player %d is covered %.1f times in 100", l.name, i, share)
			}
		}
	}
}

func meeting(first, second, wins, losses int) Meeting {
	m := Meeting{First: first, Second: second}
	for n := range wins + losses {
		m.Results.Add(float64(min(max(wins-n, 0), 1)), 1)
	}
	return m
}

func TestAGauntletIsNotRankedByMeans(t *testing.T) {
	// The first has the best mean, since only it meets the two weak players.
	r := Rate(4, []Meeting{meeting(0, 1, 24, 36), meeting(0, 2, 55, 5), meeting(0, 3, 50, 10)}, Logistic)
	if lead := r[1].Value - r[0].Value; math.Abs(lead-Elo(0.6)) > 0.5 || math.Abs(r[0].Value+r[1].Value+r[2].Value+r[3].Value) > 1e-6 {
		t.Errorf("got %+v", r)
	}
}

func TestPointsMayBeAsLargeAsACubeMakesThem(t *testing.T) {
	m := Meeting{First: 0, Second: 1}
	m.Results.Add(8192, 2)
	if r := Rate(2, []Meeting{m}, Linear); math.Abs(r[0].Value-2048) > 1e-6 {
		t.Errorf("got %+v", r)
	}
}

func TestAPerfectScoreIsFiniteAndStrangersAreApart(t *testing.T) {
	r := Rate(5, []Meeting{meeting(0, 3, 50, 0), meeting(1, 2, 10, 10)}, Logistic)
	if lead := 2 * r[0].Value; lead < 600 || lead > 1500 || r[0].Low < 100 || r[0].Margin() < 150 {
		t.Errorf("50 wins of 50 give %+v", r[0])
	}
	if r[3].Group != 0 || r[1].Group != 1 || r[2].Group != 1 || r[4].Group != 2 || math.Abs(r[1].Value) > 1e-6 || !math.IsInf(r[4].High, 1) {
		t.Errorf("got %+v", r)
	}
}
