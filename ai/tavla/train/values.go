package train

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"zar/ai/internal/cpu"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/dataset"
	"zar/ai/tavla/train/internal/model"
)

// The loss of a model of probabilities is the cross entropy of the outcomes, plus these weights times half
// the squared error of the equity, and of the difference in equity between rival boards.
// Only that difference decides a move.
const (
	equityWeight = 1
	// A choice goes wrong only between boards that are close, so a difference weighs more the smaller it is:
	// the first weight at none, half of it at closeGap, and the second weight besides at any.
	closeWeight, farWeight = 144, 6
	closeGap               = 0.025
	// Past this error the loss of a difference grows only in a straight line, so that a few wild boards do not steer a step.
	differenceKnee = 0.03
)

// valueObjective is that of the models that give probabilities.
type valueObjective struct {
	window[dataset.Sample]
	role    net.Role // Contact or Race
	fresh   bool
	encoder *inputs.Encoder
	batches sync.Pool
}

func (o *valueObjective) run(pass *model.Pass, rng *rand.Rand) int {
	var drawn [model.PassRows / 2]dataset.Sample
	o.draw(drawn[:], rng, o.fresh)
	// With the pairs first, each takes an even row and the next.
	slices.SortStableFunc(drawn[:], func(a, b dataset.Sample) int { return int(b.Len) - int(a.Len) })
	o.encode(drawn[:], pass.Add)
	outputs := pass.Forward()
	for i := range drawn {
		sample := &drawn[i]
		var guesses [2]guess
		points := pointsAt(sample.Stakes)
		for n := range sample.Len {
			guesses[n].make(outputs.Row(int(n)), net.Possible(&sample.Boards[n], o.role), sample.Probabilities[n], &points)
		}
		for n := range sample.Len {
			pull := equityWeight * guesses[n].excess
			if sample.Len == 2 {
				pull += differencePull(&guesses[n], &guesses[1-n], sample.Apart > 0)
			}
			guesses[n].gradient(outputs.Row(int(n)), pull, &points)
		}
		outputs = outputs.Slice(int(sample.Len), outputs.Rows)
	}
	pass.Backward()
	return len(drawn)
}

// differencePull is the slope of the loss of a difference, by the equity of one of its boards.
// Rivals that have been played on since they parted count half, as they are less like the boards of one choice.
func differencePull(board, rival *guess, playedOn bool) float32 {
	miss := board.excess - rival.excess
	// The mean of the guess and the target. Either alone would favour the errors of one sign.
	gap := (board.equity - rival.equity - miss/2) / closeGap
	weight := closeWeight/(1+gap*gap) + farWeight
	if playedOn {
		weight /= 2
	}
	return weight * min(max(miss, -differenceKnee), differenceKnee)
}

// encode hands over the entries of each board of the samples.
func (o *valueObjective) encode(samples []dataset.Sample, add func(board, stakes []inputs.Entry)) {
	batch, ok := o.batches.Get().(*inputs.Batch)
	if !ok {
		batch = o.encoder.NewBatch(!cpu.Use.AVX2 && !cpu.Use.NEON)
	}
	defer o.batches.Put(batch)
	var stakes []inputs.Entry
	set := o.encoder.Set()
	for some := range slices.Chunk(samples, inputs.BatchSize/2) {
		batch.Clear()
		for i := range some {
			for n := range some[i].Len {
				batch.AddCheckers(&some[i].Boards[n])
			}
		}
		batch.AddFeatures(o.role == net.Contact)
		board := 0
		for i := range some {
			stakes = set.Tell(some[i].Stakes.Values()).Append(stakes[:0], set.Rows())
			for range some[i].Len {
				add(batch.Entries(board), stakes)
				board++
			}
		}
	}
}

// someBoards returns the entries of some boards of the window.
func (o *valueObjective) someBoards(rng *rand.Rand) (boards [][]inputs.Entry) {
	drawn := make([]dataset.Sample, min(o.added, 2048))
	o.draw(drawn, rng, false)
	o.encode(drawn, func(board, stakes []inputs.Entry) { boards = append(boards, slices.Concat(board, stakes)) })
	return boards
}

type chances [net.Outcomes]float32

// pointsAt returns what each outcome scores.
func pointsAt(s dataset.Stakes) chances {
	points := func(mars, triple uint8) float32 { return 1 + (float32(mars)+float32(triple))/dataset.StakeUnit }
	return chances{1, points(s[0], 0), points(s[0], s[1]), -1, -points(s[2], 0), -points(s[2], s[3])}
}

// guess is a model's chances for one board beside the right ones.
type guess struct {
	chances, target chances
	equity, excess  float32 // the excess is over the target's equity
}

func (g *guess) make(logits []float32, possible net.OutcomeSet, o eval.Probabilities, points *chances) {
	g.target = chances{
		float32(o.Win - o.WinMars), float32(o.WinMars - o.WinTriple), float32(o.WinTriple),
		float32(eval.Certain - o.Win - o.LoseMars), float32(o.LoseMars - o.LoseTriple), float32(o.LoseTriple),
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
	for outcome, payoff := range points {
		g.chances[outcome] /= sum
		g.target[outcome] /= eval.Certain
		g.equity += payoff * g.chances[outcome]
		g.excess += payoff * (g.chances[outcome] - g.target[outcome])
	}
}

// gradient replaces the logits by the gradient of the loss, given its slope by the equity.
func (g *guess) gradient(logits []float32, pull float32, points *chances) {
	clear(logits)
	for outcome, payoff := range points {
		logits[outcome] = g.chances[outcome] - g.target[outcome] + pull*g.chances[outcome]*(payoff-g.equity)
	}
}
