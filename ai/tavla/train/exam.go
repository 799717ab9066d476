package train

import (
	"math"

	"zar/ai/tavla/internal/odds"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/lesson"
)

// Marks are a network's errors on lessons that it has not studied, in points.
type Marks struct {
	// Contact and Race are the root mean square errors of the equity.
	Contact, Race float64
	// Rivals is the same for the difference between two plays of a roll, with contact.
	Rivals float64
	// Pruner is what its first choice loses on average against that of the large models.
	Pruner float64
}

// exam adds up errors.
type exam struct{ contact, race, rivals, pruner mean }

type mean struct{ sum, n float64 }

func (m *mean) add(x float64) { m.sum, m.n = m.sum+x, m.n+1 }

func (m *mean) value() float64 { return m.sum / max(m.n, 1) }

func (e *exam) marks() Marks {
	return Marks{math.Sqrt(e.contact.value()), math.Sqrt(e.race.value()), math.Sqrt(e.rivals.value()), e.pruner.value()}
}

// sit tests the network on the lessons.
func (e *exam) sit(evaluator *net.Evaluator, lessons *lesson.Set) {
	stakes := odds.PointsPlay(false)
	for role, squares := range [...]*mean{net.Contact: &e.contact, net.Race: &e.race} {
		for i := range lessons.Values[role] {
			value := &lessons.Values[role][i]
			var excess [2]float64
			for n := range value.Len {
				excess[n] = (stakes.Worth(evaluator.Evaluate(&value.Boards[n])) - stakes.Worth(value.Odds[n])).Float()
				squares.add(excess[n] * excess[n])
			}
			if gap := excess[0] - excess[1]; value.Len == 2 && net.Role(role) == net.Contact {
				e.rivals.add(gap * gap)
			}
		}
	}
	for i := range lessons.Rankings {
		ranking := &lessons.Rankings[i]
		var scores [lesson.MostPlays]int32
		evaluator.Focus(&ranking.Board)
		evaluator.Rank(scores[:], ranking.Plays[:ranking.Len])
		best := 0
		for play, score := range scores[:ranking.Len] {
			if score > scores[best] {
				best = play
			}
		}
		e.pruner.add(odds.Worth(ranking.Losses[best]).Float())
	}
}
