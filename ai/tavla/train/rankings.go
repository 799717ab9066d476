package train

import (
	"math"
	"math/rand/v2"

	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/internal/odds"
	"zar/ai/tavla/train/internal/lesson"
	"zar/ai/tavla/train/internal/model"
)

// rankingSoftness is the loss, in points, that makes a play e times less the one for the pruner to pick.
const rankingSoftness = 0.012

// rankingCourse teaches the pruner. Its loss is the cross entropy of the choice among the plays of a roll.
type rankingCourse struct {
	window[lesson.Ranking]
	fresh   bool
	encoder *inputs.Encoder
}

func (c *rankingCourse) study(pass *model.Pass, rng *rand.Rand) int {
	var drawn [16]lesson.Ranking
	var entries inputs.List
	c.draw(drawn[:], rng, c.fresh)
	lessons := drawn[:0]
	for i := 0; i < len(drawn) && int(drawn[i].Len) <= pass.Room(); i++ {
		ranking := &drawn[i]
		flipped := ranking.Board.Flipped()
		board := c.encoder.Board(&entries, &flipped)
		for _, play := range ranking.Plays[:ranking.Len] {
			pass.Add(entries[:c.encoder.Play(&entries, board, &ranking.Board, play)])
		}
		lessons = drawn[:i+1]
	}
	outputs := pass.Forward()
	for i := range lessons {
		n := int(lessons[i].Len)
		var scores, wanted [lesson.MostPlays]float64
		for play := range n {
			scores[play] = float64(outputs.Row(play)[0])
			wanted[play] = -odds.Worth(lessons[i].Losses[play]).Float() / rankingSoftness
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
	return len(lessons)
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
