package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"zar/ai/tzaar/internal/policy"
)

// learn lowers the cross-entropy of the lessons by AdaGrad.
func learn(lessons []lesson, random *rand.Rand) *policy.Weights {
	const (
		passes, rate = 4, 0.25
		// damping keeps the weights of rare cues small.
		damping = 1.0
	)
	var weights, squares [policy.Rows]float32
	var odds []float32
	for pass := range passes {
		step := rate * float32(passes-pass) / passes
		for _, n := range random.Perm(len(lessons)) {
			l := &lessons[n]
			odds = oddsOf(odds[:0], &weights, l.cues)
			for i := range l.cues {
				miss := odds[i] - l.chances[i]
				for _, cue := range &l.cues[i] {
					squares[cue] += miss * miss
					weights[cue] -= step * miss / float32(math.Sqrt(float64(squares[cue]+damping)))
				}
			}
			weights[0] = 0
		}
	}
	rounded := new(policy.Weights)
	for cue, weight := range weights {
		rounded[cue] = int8(min(max(math.Round(float64(weight*policy.Unit)), -math.MaxInt8), math.MaxInt8))
	}
	return rounded
}

// oddsOf appends the chance that the weights give each step.
func oddsOf(odds []float32, weights *[policy.Rows]float32, steps []policy.Cues) []float32 {
	for i := range steps {
		logit := float32(0)
		for _, cue := range &steps[i] {
			logit += weights[cue]
		}
		odds = append(odds, logit)
	}
	return softmax(odds)
}

// softmax turns logits into chances, in place.
func softmax(logits []float32) []float32 {
	top, sum := slices.Max(logits), float32(0)
	for i, logit := range logits {
		logits[i] = float32(math.Exp(float64(logit - top)))
		sum += logits[i]
	}
	for i := range logits {
		logits[i] /= sum
	}
	return logits
}

// shareAmongFirst returns the share of the lessons whose best step is among the policy's first few.
func shareAmongFirst(few int, weights *policy.Weights, lessons []lesson) float64 {
	hits := 0
	for _, l := range lessons {
		best := weights.Logit(&l.cues[slices.Index(l.chances, slices.Max(l.chances))])
		place := 0
		for i := range l.cues {
			if weights.Logit(&l.cues[i]) >= best {
				place++
			}
		}
		if place <= few {
			hits++
		}
	}
	return float64(hits) / float64(len(lessons))
}
