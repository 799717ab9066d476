package train

import (
	"math"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/dataset"
)

// Metrics are a network's errors on samples that it has not learnt from, in points.
type Metrics struct {
	// Contact and Race are the root mean square errors of the equity.
	Contact, Race float64
	// Rivals is the same for the difference between two plays of a roll, with contact.
	Rivals float64
	// Pruner is what its first choice loses on average against that of the other models.
	Pruner float64
}

// validation adds up errors.
type validation struct{ contact, race, rivals, pruner mean }

type mean struct{ sum, n float64 }

func (m *mean) add(x float64) { m.sum, m.n = m.sum+x, m.n+1 }

func (m *mean) value() float64 { return m.sum / max(m.n, 1) }

func (v *validation) metrics() Metrics {
	return Metrics{math.Sqrt(v.contact.value()), math.Sqrt(v.race.value()), math.Sqrt(v.rivals.value()), v.pruner.value()}
}

// add takes in the errors of a network on samples.
func (v *validation) add(evaluator *net.Evaluator, samples *dataset.Set) {
	for role, squares := range [...]*mean{net.Contact: &v.contact, net.Race: &v.race} {
		for i := range samples.Samples[role] {
			sample := &samples.Samples[role][i]
			stakes := sample.Stakes.Values()
			evaluator.SetStakes(stakes)
			var excess [2]float64
			for n := range sample.Len {
				excess[n] = (stakes.Equity(evaluator.Evaluate(&sample.Boards[n])) - stakes.Equity(sample.Probabilities[n])).Float()
				squares.add(excess[n] * excess[n])
			}
			if gap := excess[0] - excess[1]; sample.Len == 2 && sample.Apart == 0 && net.Role(role) == net.Contact {
				v.rivals.add(gap * gap)
			}
		}
	}
	for i := range samples.Rankings {
		ranking := &samples.Rankings[i]
		var scores [dataset.MostPlays]int32
		evaluator.SetStakes(ranking.Stakes.Values())
		evaluator.Focus(&ranking.Board)
		evaluator.Rank(scores[:], ranking.Plays[:ranking.Len])
		best := 0
		for play, score := range scores[:ranking.Len] {
			if score > scores[best] {
				best = play
			}
		}
		v.pruner.add(eval.Equity(ranking.Losses[best]).Float())
	}
}
