// Package train learns the Tzaar networks from their own play.
package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"time"

	"zar/ai/safefile"
	"zar/ai/tzaar/book"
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
	// Resume goes on from the round that Path has reached, if it exists. Without it, Path must not exist.
	Resume bool
	// Seed picks the first weights and the games. A resumed run keeps the seed that it has.
	Seed uint64
	// CheckSeed refuses to resume a run that has another seed.
	CheckSeed bool
	// Rounds is the length of the whole run. 0 means [DefaultRounds], or what a resumed run began with.
	Rounds int
	// From, if not "", is the weights file to start from, in place of random weights. A resumed run ignores it.
	From string
	// Steps is the depth of each search in the games.
	Steps int
	// Rate and FinalRate are the learning rates of the first and the last round.
	Rate, FinalRate float64
	// Threads is the number of games that are played at once. It changes no result. 0 means all cores.
	Threads int

	positions int // in each round; tests make it small
}

// DefaultTraining returns the usual numbers of a run.
func DefaultTraining() Training { return Training{Seed: 1, Steps: 1, Rate: 0.002, FinalRate: 0.0001} }

// DefaultRounds is the usual length of a run.
const DefaultRounds = 100

// MaxSteps bounds the depth of the games' searches.
const MaxSteps = 12

// MaxRounds bounds the length of a run.
const MaxRounds = 1_000_000

// Progress tells of a round that is done and saved.
type Progress struct {
	Round, Rounds             int
	Games, Decided, Positions int
	// RMSE is the root mean square of the network's error on some of the round's positions, before it learnt them.
	RMSE    float64
	Elapsed time.Duration
}

const (
	roundPositions = 60_000
	// windowRounds is the number of latest rounds that batches are drawn from, and reuse how often each position is drawn.
	windowRounds, reuse = 32, 4
	// batchGames is the number of games that are begun together, whatever the number of threads.
	batchGames = 128
	// finalGrain is what the weights of a finished run are multiples of.
	finalGrain = net.One / 128
)

// Train learns a network. In each round the network plays itself with a small search,
// and is then fitted to what the latest rounds' searches and results said.
//
// If ctx ends, Train returns its error, and the file holds the last whole round. A resumed
// run starts from the rounded weights and without the earlier games, so it differs from an unbroken one.
func Train(ctx context.Context, t Training, progress func(Progress)) error {
	start := time.Now()
	network, err := t.open()
	if err != nil {
		return err
	}
	openings, err := book.Positions(t.Game)
	if err != nil {
		return err
	}
	model, header := fit.NewModel(network), network.Header
	var window []fit.Sample
	for header.Round < header.Rounds {
		samples, round, err := t.playRound(ctx, network, openings)
		if err != nil {
			return err
		}
		round.RMSE = model.RMSE(samples[:(len(samples)+3)/4])
		window = append(window[max(len(window)-(windowRounds-1)*len(samples), 0):], samples...)
		if err := t.learn(ctx, model, header, window, min(reuse*len(samples), len(window))); err != nil {
			return err
		}
		grain := int16(1)
		if header.Round++; header.Round == header.Rounds {
			grain = finalGrain
		}
		network = model.Network(header, grain)
		if err := safefile.Replace(t.Path, safefile.Shared, safefile.Bytes(network.Encode())); err != nil {
			return err
		}
		if round.Round, round.Rounds, round.Elapsed = header.Round, header.Rounds, time.Since(start); progress != nil {
			progress(round)
		}
	}
	return nil
}

// learn draws so many samples from the window. The learning rate falls along a straight line.
func (t Training) learn(ctx context.Context, model *fit.Model, header net.Header, window []fit.Sample, draws int) error {
	rate := t.Rate + (t.FinalRate-t.Rate)*float64(header.Round)/float64(max(header.Rounds-1, 1))
	random := rand.New(rand.NewPCG(header.Seed, uint64(header.Round)))
	batch := make([]fit.Sample, min(fit.BatchSize, draws))
	for ; draws > 0 && ctx.Err() == nil; draws -= len(batch) {
		for i := range batch {
			batch[i] = window[random.IntN(len(window))]
		}
		model.Learn(batch, float32(rate))
	}
	model.Forget()
	return ctx.Err()
}

// Check finds what is wrong with a run's numbers.
func (t Training) Check() error {
	switch t.Game.(type) {
	case tzaar.Game, tzaarhex.Game:
	default:
		return fmt.Errorf("%s is not a Tzaar game", t.Game.Name())
	}
	switch {
	case t.Rounds < 0 || t.Rounds > MaxRounds:
		return fmt.Errorf("a run has from 1 to %d rounds, not %d", MaxRounds, t.Rounds)
	case t.Steps < 1 || t.Steps > MaxSteps:
		return fmt.Errorf("the games' searches are from 1 to %d steps deep, not %d", MaxSteps, t.Steps)
	case !(t.Rate >= 0 && t.Rate <= 1 && t.FinalRate >= 0 && t.FinalRate <= 1):
		return fmt.Errorf("the learning rates must be from 0 to 1, not %v and %v", t.Rate, t.FinalRate)
	}
	return nil
}

// open returns the network to go on from. A new one is saved at once, so that a bad path fails early.
func (t Training) open() (*net.Network, error) {
	if err := t.Check(); err != nil {
		return nil, err
	}
	if t.Resume {
		if network, err := t.reopen(); !errors.Is(err, fs.ErrNotExist) {
			return network, err
		}
	}
	header := net.Header{Game: t.Game.Name(), Seed: t.Seed, Rounds: cmp.Or(t.Rounds, DefaultRounds)}
	network, err := t.first(header)
	if err != nil {
		return nil, err
	}
	err = safefile.Create(t.Path, safefile.Shared, safefile.Bytes(network.Encode()))
	if errors.Is(err, fs.ErrExist) {
		err = fmt.Errorf("%w: resume that run, or name another file", err)
	}
	return network, err
}

// reopen returns the network of a stopped run.
func (t Training) reopen() (*net.Network, error) {
	network, err := net.Load(t.Game, t.Path)
	switch {
	case err != nil:
		return nil, err
	case t.CheckSeed && t.Seed != network.Seed:
		return nil, fmt.Errorf("%s is of a run with the seed %d, not %d", t.Path, network.Seed, t.Seed)
	case t.Rounds > 0 && t.Rounds < network.Round:
		return nil, fmt.Errorf("%s has had %d rounds already, which is more than %d", t.Path, network.Round, t.Rounds)
	}
	network.Rounds = cmp.Or(t.Rounds, network.Rounds)
	return network, nil
}

// first returns the weights that a new run starts with.
func (t Training) first(header net.Header) (*net.Network, error) {
	if t.From == "" {
		model := fit.NewModel(net.Blank(header))
		model.Randomise(rand.New(rand.NewPCG(t.Seed, math.MaxUint64)))
		return model.Network(header, 1), nil
	}
	network, err := net.Load(t.Game, t.From)
	if err == nil {
		network.Header = header
	}
	return network, err
}
