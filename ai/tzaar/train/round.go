package train

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"zar/ai/tzaar/internal/fit"
	"zar/ai/tzaar/net"
	"zar/engine/game"
)

// playRound plays batches of games until they hold enough positions.
func (t Training) playRound(ctx context.Context, network *net.Network, openings []game.Position) (samples []fit.Sample, round Progress, err error) {
	wanted := cmp.Or(t.positions, roundPositions)
	players := make([]*selfPlayer, crew(t.Threads))
	for i := range players {
		if players[i], err = newSelfPlayer(t.Game, network, t.Steps, openings); err != nil {
			return nil, round, err
		}
	}
	for len(samples) < wanted && ctx.Err() == nil {
		batch := make([]struct {
			samples []fit.Sample
			decided bool
		}, min(batchGames, wanted/50))
		share(ctx, players, len(batch), func(player *selfPlayer, i int) {
			random := rand.New(rand.NewPCG(network.Seed, uint64(network.Round+1)<<32|uint64(round.Games+i)))
			batch[i].samples, batch[i].decided = player.play(random)
		})
		for _, played := range batch {
			samples, round.Games = append(samples, played.samples...), round.Games+1
			if played.decided {
				round.Decided++
			}
		}
	}
	round.Positions = len(samples)
	return samples, round, ctx.Err()
}

// crew returns the number of workers for a number of threads, where 0 means all cores.
func crew(threads int) int { return min(cmp.Or(max(threads, 0), runtime.GOMAXPROCS(0)), batchGames) }

// share hands the jobs from 0 up to n to some workers, each on a goroutine of its own, until ctx ends.
func share[Worker any](ctx context.Context, workers []Worker, n int, do func(worker Worker, job int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for _, worker := range workers {
		group.Go(func() {
			for job := int(next.Add(1) - 1); job < n && ctx.Err() == nil; job = int(next.Add(1) - 1) {
				do(worker, job)
			}
		})
	}
	group.Wait()
}
