package train

import (
	"math"
	"math/rand/v2"

	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/internal/odds"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/lesson"
	"zar/ai/tavla/train/internal/model"
)

// The loss of a judge is the cross entropy of the outcomes, plus these weights times half
// the squared error of the equity, and of the difference in equity between rival boards.
// Only that difference decides a move.
const (
	equityWeight     = 1
	differenceWeight = 24
	// Past this error the loss of a difference grows only in a straight line, so that a few wild boards do not steer a step.
	differenceKnee = 0.012
)

// valueCourse teaches the contact or the race model.
type valueCourse struct {
	window[lesson.Value]
	role    net.Role
	fresh   bool
	encoder *inputs.Encoder
}

func (c *valueCourse) study(pass *model.Pass, rng *rand.Rand) int {
	var drawn [model.PassRows/2 + 8]lesson.Value
	var entries inputs.List
	c.draw(drawn[:], rng, c.fresh)
	lessons := drawn[:0]
	for i := 0; i < len(drawn) && int(drawn[i].Len) <= pass.Room(); i++ {
		for n := range drawn[i].Len {
			pass.Add(c.encoder.All(&entries, &drawn[i].Boards[n]))
		}
		lessons = drawn[:i+1]
	}
	outputs, row := pass.Forward(), 0
	for i := range lessons {
		value := &lessons[i]
		var guesses [2]guess
		for n := range value.Len {
			guesses[n].make(outputs.Row(row+int(n)), net.Possible(&value.Boards[n], c.role), value.Odds[n])
		}
		for n := range value.Len {
			pull := equityWeight * guesses[n].excess
			if value.Len == 2 {
				pull += differenceWeight * min(max(guesses[n].excess-guesses[1-n].excess, -differenceKnee), differenceKnee)
			}
			guesses[n].gradient(outputs.Row(row+int(n)), pull)
		}
		row += int(value.Len)
	}
	pass.Backward()
	return len(lessons)
}

// sample returns the entries of some boards of the window.
func (c *valueCourse) sample(rng *rand.Rand) [][]inputs.Entry {
	drawn := make([]lesson.Value, min(c.added, 4096))
	c.draw(drawn, rng, false)
	boards := make([][]inputs.Entry, len(drawn))
	for i := range drawn {
		boards[i] = c.encoder.All(new(inputs.List), &drawn[i].Boards[0])
	}
	return boards
}

type chances [net.Outcomes]float32

// points are what each outcome scores in Tavla.
func points() chances { return chances{1, 2, 2, -1, -2, -2} }

// guess is a model's chances for one board beside the right ones.
type guess struct {
	chances, target chances
	equity, excess  float32 // the excess is over the target's equity
}

func (g *guess) make(logits []float32, possible net.OutcomeSet, o odds.Odds) {
	g.target = chances{
		float32(o.Win - o.WinMars), float32(o.WinMars - o.WinTriple), float32(o.WinTriple),
		float32(odds.Certain - o.Win - o.LoseMars), float32(o.LoseMars - o.LoseTriple), float32(o.LoseTriple),
	}
	// A mars that can no longer be is a plain result.
	for _, outcome := range [...]int{net.WinTriple, net.WinMars, net.LoseTriple, net.LoseMars} {
		if !possible.Has(outcome) {
			g.target[outcome-1] += g.target[outcome]
			g.target[outcome], logits[outcome] = 0, -math.MaxFloat32
		}
	}
	top, sum := logits[0], float32(0)
	for _, logit := range logits[1:net.Outcomes] {
		top = max(top, logit)
	}
	for outcome := range g.chances {
		g.chances[outcome] = float32(math.Exp(float64(max(logits[outcome]-top, -40))))
		sum += g.chances[outcome]
	}
	for outcome, worth := range points() {
		g.chances[outcome] /= sum
		g.target[outcome] /= odds.Certain
		g.equity += worth * g.chances[outcome]
		g.excess += worth * (g.chances[outcome] - g.target[outcome])
	}
}

// gradient replaces the logits by the gradient of the loss, given its slope by the equity.
func (g *guess) gradient(logits []float32, pull float32) {
	clear(logits)
	for outcome, worth := range points() {
		logits[outcome] = g.chances[outcome] - g.target[outcome] + pull*g.chances[outcome]*(worth-g.equity)
	}
}
