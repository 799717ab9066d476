// Package train learns the Tzaar networks from their own play.
package train

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"zar/ai/safefile"
	"zar/ai/tzaar/internal/fit"
	"zar/ai/tzaar/net"
	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// Training describes a run of self-play learning.
type Training struct {
	Game game.Game
	// Path is the weights file. It is rewritten after each round, and is the run's checkpoint too.
	Path string
	// Resume goes on from the round that Path has reached. Without it, Path must not exist.
	Resume bool
	// Seed picks the first weights and the games. A resumed run keeps the seed that it has.
	Seed uint64
	// Rounds is the length of the whole run. 0 means [DefaultRounds], or what a resumed run began with.
	Rounds int
	// Threads is the number of games that are played at once. It changes no result. 0 means all cores.
	Threads int

	positions int // in each round; tests make it small
}

// DefaultRounds is the length of the run, from the seed 1, that a game's embedded network comes from.
func DefaultRounds(rules game.Game) int {
	switch rules {
	case tzaar.Small:
		return 48
	case tzaar.Large:
		return 13
	}
	return 240
}

// MaxRounds bounds the length of a run.
const MaxRounds = 1_000_000

// Progress tells of a round that is done and saved.
type Progress struct {
	Round, Rounds    int
	Games, Positions int
	// Miss is the root mean square of the network's error on the round's positions, before it learnt them.
	Miss    float64
	Elapsed time.Duration
}

const (
	roundPositions = 60_000
	roundEpochs    = 2
	// shallowShare is the part of a run that looks one step ahead. The rest looks two.
	shallowShare = 0.85
	// batchGames is the number of games that are begun together, whatever the number of threads.
	batchGames = 128
)

// Train learns a network from random weights. In each round the network plays
// itself with a small search, and is then fitted to what those searches and the
// games' results said. The searches grow and the steps shrink as the run goes on.
//
// If ctx ends, Train returns its error, and the file holds the last whole round.
// A resumed run starts from the rounded weights, so it differs a little from an unbroken one.
func Train(ctx context.Context, t Training, progress func(Progress)) error {
	start := time.Now()
	network, err := t.open()
	if err != nil {
		return err
	}
	model, header := fit.NewModel(network), network.Header
	for header.Round < header.Rounds {
		done := float64(header.Round) / float64(header.Rounds)
		samples, games := t.playRound(ctx, network, 1+int(done/shallowShare))
		random := rand.New(rand.NewPCG(header.Seed, uint64(header.Round)))
		var misses []float64
		for range roundEpochs {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
			misses = append(misses, model.Learn(samples, float32(0.002*math.Pow(0.05, done))))
		}
		header.Round++
		network = model.Network(header)
		if err := safefile.Replace(t.Path, safefile.Shared, safefile.Bytes(network.Encode())); err != nil {
			return err
		}
		if progress != nil {
			progress(Progress{header.Round, header.Rounds, games, len(samples), misses[0], time.Since(start)})
		}
	}
	return nil
}

// open returns the network to go on from. A new one is saved at once, so that a bad path fails early.
func (t Training) open() (*net.Network, error) {
	switch t.Game.(type) {
	case tzaar.Game, tzaarhex.Game:
	default:
		return nil, fmt.Errorf("%s is not a Tzaar game", t.Game.Name())
	}
	if t.Rounds < 0 || t.Rounds > MaxRounds {
		return nil, fmt.Errorf("a run has from 1 to %d rounds, not %d", MaxRounds, t.Rounds)
	}
	if t.Resume {
		network, err := net.ReadFile(t.Path, t.Game.Name())
		if err == nil && t.Rounds > 0 {
			network.Rounds = max(t.Rounds, network.Round)
		}
		return network, err
	}
	header := net.Header{Game: t.Game.Name(), Seed: t.Seed, Rounds: t.Rounds}
	if t.Rounds == 0 {
		header.Rounds = DefaultRounds(t.Game)
	}
	model := fit.NewModel(net.Blank(header))
	model.Randomise(rand.New(rand.NewPCG(t.Seed, math.MaxUint64)))
	network := model.Network(header)
	err := safefile.Create(t.Path, safefile.Shared, safefile.Bytes(network.Encode()))
	if errors.Is(err, fs.ErrExist) {
		err = fmt.Errorf("%w: resume that run, or name another file", err)
	}
	return network, err
}

// playRound plays batches of games until they hold enough positions.
func (t Training) playRound(ctx context.Context, network *net.Network, depth int) (samples []fit.Sample, games int) {
	threads, wanted := t.Threads, t.positions
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	if wanted == 0 {
		wanted = roundPositions
	}
	players := make([]*selfPlayer, min(threads, batchGames))
	for i := range players {
		players[i] = newSelfPlayer(t.Game, network, depth)
	}
	for len(samples) < wanted && ctx.Err() == nil {
		batch := make([][]fit.Sample, min(batchGames, wanted/50))
		var next atomic.Int64
		var group sync.WaitGroup
		for _, player := range players {
			group.Go(func() {
				for i := int(next.Add(1) - 1); i < len(batch) && ctx.Err() == nil; i = int(next.Add(1) - 1) {
					batch[i] = player.play(rand.New(rand.NewPCG(network.Seed, uint64(network.Round+1)<<32|uint64(games+i))))
				}
			})
		}
		group.Wait()
		for _, positions := range batch {
			samples, games = append(samples, positions...), games+1
		}
	}
	return samples, games
}
