package arena

import (
	"context"
	"fmt"
	"sync"
	"time"

	"zar/engine/game"
	"zar/protocol/app/arena/internal/dial"
	"zar/protocol/app/arena/report"
	"zar/protocol/format/ledger"
	"zar/protocol/internal/peer"
)

// maxIdle is how many engines a worker keeps running between legs.
const maxIdle = 8

// worker plays one leg at a time, with processes of its own.
type worker struct {
	*tournament
	ctx     context.Context
	number  int
	running map[int]*peer.Engine // by index of the run's engines
	judge   *judge               // nil if luck is not measured
	// trial holds options to set before each game, by index of the run's engines.
	trial map[int][]ledger.Option
}

// job is a leg on its way through a worker.
type job struct {
	leg   report.Leg
	trial map[int][]ledger.Option
	done  chan struct{}
	games []*ledger.Game
	err   error
}

func newJob(leg report.Leg) *job { return &job{leg: leg, done: make(chan struct{})} }

// work has the workers play the jobs that dispatch sends, of which so many may wait.
// Those left after a failure or a verdict are cancelled. It leaves no engine running.
func (t *tournament) work(ctx context.Context, waiting int, dispatch func(chan<- *job) error) error {
	jobs := make(chan *job, waiting)
	var working sync.WaitGroup
	for _, w := range t.workers {
		working.Go(func() {
			defer w.stopEngines()
			for job := range jobs {
				if w.trial, job.err = job.trial, ctx.Err(); job.err == nil {
					job.games, job.err = w.playLeg(job.leg)
				}
				close(job.done)
			}
		})
	}
	err := causeOr(ctx, dispatch(jobs))
	if err != nil || t.tally.Decided() {
		t.cancel()
	}
	close(jobs)
	working.Wait()
	return err
}

// engine returns a running engine, which it starts if need be.
func (w *worker) engine(index int) (*peer.Engine, error) {
	if engine := w.running[index]; engine != nil {
		return engine, nil
	}
	config := w.config.peer(w.run.Engines[index])
	config.Trace = w.log.tracer(fmt.Sprintf("%s#%d", config.Engine.Name, w.number))
	engine, err := dial.Start(w.ctx, config)
	if err != nil {
		return nil, fmt.Errorf("engine %s did not start: %w", config.Engine.Name, err)
	}
	engine.CPU() // the start is no part of any move
	w.running[index] = engine
	return engine, nil
}

// dismiss ends an engine that has forfeited. A signal that ends the run may reach
// the engines a moment before the manager, and then the forfeit must not count.
func (w *worker) dismiss(index int) error {
	if engine := w.running[index]; engine != nil {
		engine.Close()
		delete(w.running, index)
	}
	select {
	case <-w.ctx.Done():
	case <-time.After(20 * time.Millisecond):
	}
	return w.ctx.Err()
}

func (w *worker) stopEngines() {
	for _, engine := range w.running {
		engine.Leave()
	}
	clear(w.running)
}

// playLeg plays one game, or all the games of a match.
func (w *worker) playLeg(leg report.Leg) ([]*ledger.Game, error) {
	seats := [2]int(leg.Pairing)
	if leg.Number == 2 {
		seats[0], seats[1] = seats[1], seats[0]
	}
	if len(w.running) > maxIdle {
		w.stopEngines()
	}
	var games []*ledger.Game
	setup := game.Setup{Rules: w.config.Rules}
	for round := 1; ; round++ {
		record := &ledger.Game{
			Run: w.run, Players: [2]string{w.run.Engines[seats[0]].Name, w.run.Engines[seats[1]].Name},
			Pair: leg.Pair, Leg: leg.Number, Round: round,
		}
		setup.Seed = report.GameSeed(w.run, leg, round)
		if err := w.playGame(setup, seats, record); err != nil {
			return nil, err
		}
		games = append(games, record)
		var goesOn bool
		setup, goesOn = setup.Next(record.Outcome())
		if record.Last = !goesOn || record.Points == 0 || setup.Rules.MatchLength == 0; record.Last {
			return games, nil
		}
	}
}

func (w *worker) playGame(setup game.Setup, seats [2]int, record *ledger.Game) (err error) {
	r := referee{worker: w, seats: seats, record: record}
	r.deal, err = w.dealFor(setup, record)
	if err != nil {
		return err
	}
	if r.deal.thrown && w.judge != nil {
		if r.luck, err = w.judge.throw(w.config.Game, setup, r.deal.history.Position()); err != nil {
			return err
		}
	}
	r.deal.playRandom(w.randomTurns(record.Pair))
	if w.config.Restart {
		defer w.stopEngines()
	}
	return r.play()
}

// dealFor sets up a game, from its pair's opening if the run has any.
func (w *worker) dealFor(setup game.Setup, record *ledger.Game) (*deal, error) {
	openings := w.config.Openings
	if len(openings) == 0 {
		return newDeal(w.config.Game, setup, record.Round == 1)
	}
	opening := openings[(record.Pair-1)%len(openings)]
	start, err := w.config.Game.Start(game.Setup{Rules: setup.Rules})
	if err != nil {
		return nil, err
	}
	if setup.Rules.OpeningDice && opening.Position() == start {
		return newDeal(w.config.Game, setup, true) // the rule wants a throw for the start
	}
	return &deal{seed: setup.Seed, history: opening.Clone()}, nil
}

// randomTurns is how many random turns follow a pair's opening. Without dice,
// an opening that comes round again would give the same two games, and count them twice.
func (w *worker) randomTurns(pair int) int {
	repeated := len(w.config.Openings) > 0 && pair > len(w.config.Openings)
	if repeated && !w.run.Dice && w.config.RandomTurns == AutoTurns {
		return repeatRandomTurns
	}
	return w.run.RandomTurns
}
