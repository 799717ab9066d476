package train

import (
	"math/rand/v2"
	"sync"

	"zar/ai/tavla/train/internal/linalg"
	"zar/ai/tavla/train/internal/model"
	"zar/ai/tavla/train/internal/soap"
)

const (
	// warmUpSteps is how long the learning rate takes to rise while the optimiser finds its axes.
	warmUpSteps = 60
	// averagedSteps is about how many steps the average of the weights looks back.
	averagedSteps = 128
	// weightDecay, times the learning rate, is the share of each weight that a step takes away.
	weightDecay = 0.02
)

// objective is the samples of a model, and its loss on them.
type objective interface {
	// run runs one pass over samples drawn at random, and returns how many it drew.
	run(pass *model.Pass, rng *rand.Rand) int
}

// trainer is a model that learns.
type trainer struct {
	objective objective
	weights   model.Model
	// average follows the weights slowly. It is far less noisy, so it plays the games and is what is kept.
	average    model.Model
	optimisers []*soap.Optimiser
	passes     []*model.Pass
	unit       *linalg.Unit
	steps      int     // since the optimisers were made
	owed       float64 // samples that are due to be learnt from
}

func newTrainer(o objective, weights, average model.Model, threads int) *trainer {
	s := &trainer{objective: o, weights: weights, average: average, unit: linalg.NewUnit()}
	for _, layer := range weights {
		s.optimisers = append(s.optimisers, soap.New(layer.Rows, layer.Cols))
	}
	for range threads {
		s.passes = append(s.passes, model.NewPass(weights, linalg.NewRoughUnit()))
	}
	return s
}

// each runs a job n times at once, and waits for all.
func each(n int, job func(i int)) {
	var wait sync.WaitGroup
	for i := 1; i < n; i++ {
		wait.Go(func() { job(i) })
	}
	job(0)
	wait.Wait()
}

// step learns from a batch of about so many passes, and returns how many samples it held.
func (s *trainer) step(passes int, rate float32, seed uint64) int {
	drawn := make([]int, min(len(s.passes), passes))
	each(len(drawn), func(worker int) {
		rng := rand.New(rand.NewPCG(seed, uint64(s.steps)<<16|uint64(worker)))
		s.passes[worker].Begin()
		for n := worker; n < passes; n += len(drawn) {
			drawn[worker] += s.objective.run(s.passes[worker], rng)
		}
	})
	gradient := s.passes[0].Gradient(s.passes[1:len(drawn)])
	s.steps++
	rate *= min(float32(s.steps)/warmUpSteps, 1)
	follow := max(1.0/averagedSteps, 8/float32(s.steps+8))
	for depth, layer := range s.weights {
		s.optimisers[depth].Descend(gradient[depth])
		s.unit.AddScaled(layer.Data, layer.Data, -rate*weightDecay)
		s.unit.AddScaled(layer.Data, gradient[depth].Data, rate)
		s.weights.Constrain(s.unit, depth)
		average := s.average[depth].Data
		s.unit.AddScaled(average, average, -follow)
		s.unit.AddScaled(average, layer.Data, follow)
	}
	total := 0
	for _, n := range drawn {
		total += n
	}
	return total
}
