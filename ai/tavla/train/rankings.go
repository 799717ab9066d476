package train

import (
	"math"
	"math/rand/v2"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/train/internal/dataset"
	"zar/ai/tavla/train/internal/model"
)

// rankingSoftness is the loss, in points, that makes a play e times less the one for the pruner to pick.
const rankingSoftness = 0.012

// rankingObjective is that of the pruner. Its loss is the cross entropy of the choice among the plays of a roll.
type rankingObjective struct {
	window[dataset.Ranking]
	fresh   bool
	encoder *inputs.Encoder
}

func (c *rankingObjective) run(pass *model.Pass, rng *rand.Rand) int {
	var drawn [model.PassRows / 8]dataset.Ranking
	var entries inputs.List
	var stakes []inputs.Entry
	set := c.encoder.Set()
	c.draw(drawn[:], rng, c.fresh)
	samples := drawn[:0]
	for i := 0; i < len(drawn) && int(drawn[i].Len) <= pass.Room(); i++ {
		ranking := &drawn[i]
		flipped := ranking.Board.Flipped()
		board := c.encoder.Board(&entries, &flipped)
		stakes = set.Tell(ranking.Stakes.Flipped().Values()).Append(stakes[:0], set.PrunerRows())
		for _, play := range ranking.Plays[:ranking.Len] {
			pass.Add(entries[:c.encoder.Play(&entries, board, &ranking.Board, play)], stakes)
		}
		samples = drawn[:i+1]
	}
	outputs := pass.Forward()
	for i := range samples {
		n := int(samples[i].Len)
		var scores, wanted [dataset.MostPlays]float64
		for play := range n {
			scores[play] = float64(outputs.Row(play)[0])
			wanted[play] = -eval.Equity(samples[i].Losses[play]).Float() / rankingSoftness
		}
		softmax(scores[:n])
		softmax(wanted[:n])
		clear(outputs.Slice(0, n).Data)
		for play := range n {
			outputs.Row(play)[0] = float32(scores[play] - wanted[play])
		}
		outputs = outputs.Slice(n, outputs.Rows)
	}
	pass.Backward()
	return len(samples)
}

func softmax(logits []float64) {
	top, sum := logits[0], 0.0
	for _, logit := range logits {
		top = max(top, logit)
	}
	for i, logit := range logits {
		logits[i] = math.Exp(max(logit-top, -40))
		sum += logits[i]
	}
	for i := range logits {
		logits[i] /= sum
	}
}
