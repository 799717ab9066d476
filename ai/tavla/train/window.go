package train

import "math/rand/v2"

// window keeps the latest samples of one kind.
type window[T any] struct {
	ring  []T
	added int64 // ever
}

// add takes in new samples, and drops the oldest beyond so many.
func (w *window[T]) add(samples []T, most int) {
	if w.ring == nil {
		w.ring = make([]T, most)
	}
	for i := range samples {
		w.ring[w.added%int64(len(w.ring))] = samples[i]
		w.added++
	}
}

// draw fills samples with random ones of the latest. An untrained network improves
// fast, so at first it draws from just the later part of all that it has seen.
func (w *window[T]) draw(samples []T, rng *rand.Rand, fresh bool) {
	span := min(w.added, int64(len(w.ring)))
	if fresh {
		span = min(span, w.added/3+1)
	}
	for i := range samples {
		samples[i] = w.ring[(w.added-1-rng.Int64N(span))%int64(len(w.ring))]
	}
}
