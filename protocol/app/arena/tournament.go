package arena

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"zar/protocol/app/arena/internal/dial"
	"zar/protocol/app/arena/report"
	"zar/protocol/format/ledger"
	"zar/protocol/internal/peer"
)

// tournament is a run in progress. Workers only read config, run and log.
type tournament struct {
	config   Config
	run      *ledger.Run
	log      *wireLog
	tally    *report.Tally
	file     *ledger.File // nil without a record
	recalled *ledger.Run  // the terms of the last game of a resumed record
}

// Run plays a tournament whose Config has passed its Check. It returns the
// tally of the games played, those of a resumed record included, also with an
// error that cut the run short. The tally is nil if the run never began.
func Run(ctx context.Context, config Config) (_ *report.Tally, err error) {
	t := &tournament{config: config, log: &wireLog{out: config.Log, start: time.Now()}, tally: new(report.Tally)}
	if t.run, err = config.terms(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	workers := make([]*worker, max(min(config.Concurrency, scheduled(t.run, config.Pairs, config.Shard)), 1))
	for i := range workers {
		if workers[i], err = t.newWorker(ctx, i+1); err != nil {
			return nil, err
		}
	}
	defer workers[0].stopEngines()
	if err := t.introduce(workers[0]); err != nil {
		return nil, causeOr(ctx, err)
	}
	if err := t.openRecord(); err != nil {
		return nil, err
	}
	err = t.play(ctx, cancel, workers)
	if t.file != nil {
		err = errors.Join(err, t.file.Close())
	}
	return t.tally, err
}

// causeOr blames an error on the end of the context, if that has come.
func causeOr(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
}

func (t *tournament) newWorker(ctx context.Context, number int) (w *worker, err error) {
	w = &worker{tournament: t, ctx: ctx, number: number, running: map[int]*peer.Engine{}}
	if t.run.Luck {
		w.judge, err = newJudge(t.config.Game, t.config.Judge)
	}
	return w, err
}

// introduce starts each engine once, so that a mistyped command or option stops the run before it has a record.
func (t *tournament) introduce(w *worker) error {
	digests := dial.Digests{}
	for i := range t.run.Engines {
		if len(w.running) > maxIdle {
			w.stopEngines()
		}
		engine, err := w.engine(i)
		if err != nil {
			return err
		}
		terms := &t.run.Engines[i]
		terms.ID, terms.Digest, terms.Options = engine.ID, digests.Of(*terms), slices.Clone(terms.Options)
		for n, option := range terms.Options {
			offer, _ := engine.Offers.Find(option.Name)
			terms.Options[n].Minor = offer.Minor
		}
		for _, warning := range engine.Warnings {
			t.config.Notice(fmt.Sprintf("engine %s %s", terms.Name, warning))
		}
	}
	if varied := t.run.Dice || t.run.RandomTurns > 0; !varied && t.repeatsOpenings() {
		t.config.Notice("openings will repeat, and repeated games make the intervals too narrow: add openings or --random-turns")
	}
	return nil
}

func (t *tournament) repeatsOpenings() bool {
	if len(t.config.Openings) > 0 {
		return t.config.Pairs > len(t.config.Openings)
	}
	return t.config.Pairs > 1 && !hasRandomSetups(t.config.Game)
}

// openRecord settles the seed, and takes in the games of a resumed record.
func (t *tournament) openRecord() (err error) {
	switch path := t.config.Record; {
	case t.config.Resume:
		t.file, err = ledger.Resume(path, t.recall)
	case path != "":
		if t.file, err = ledger.Create(path); errors.Is(err, fs.ErrExist) {
			err = fmt.Errorf("%s exists: add --resume to go on with it, or name another file", path)
		}
	}
	if err != nil {
		return err
	}
	if t.run.Seed == "" {
		t.run.Seed = strings.ToLower(rand.Text()[:12])
	}
	if t.recalled != nil {
		t.noticeChanges(t.recalled)
	}
	if err = t.tally.Begin(t.run); err == nil && t.config.Begun != nil {
		err = t.config.Begun(t.run.Seed)
	}
	if err != nil && t.file != nil {
		err = errors.Join(err, t.file.Close())
	}
	return err
}

// noticeChanges warns of programs that are not those of an earlier part of the run.
func (t *tournament) noticeChanges(earlier *ledger.Run) {
	for i, was := range earlier.Engines {
		if was.Digest != "" && was.Digest != t.run.Engines[i].Digest {
			t.config.Notice(fmt.Sprintf("engine %s has changed since the record's last game, in its program or in a file that it is given: the result will mix both", was.Name))
		}
	}
}

func (t *tournament) recall(game *ledger.Game) error {
	if t.run.Seed == "" {
		t.run.Seed = game.Run.Seed
	}
	if game.Run != t.recalled {
		if err := t.run.Match(game.Run); err != nil {
			return fmt.Errorf("the record is of another run: its %w%s", err, orderHint(t.run, game.Run))
		}
		if extra := game.Run.Engines[min(len(t.run.Engines), len(game.Run.Engines)):]; len(extra) > 0 {
			return fmt.Errorf("the record is of another run: it also has the engine %.40q", extra[0].Name)
		}
		t.recalled = game.Run
	}
	return t.tally.Add(game)
}

func orderHint(run, recorded *ledger.Run) string {
	for i, engine := range recorded.Engines {
		if at := run.Index(engine.Name); at >= 0 && at != i {
			return " (keep the engines in their order, and name an added one last)"
		}
	}
	return ""
}

// IsUsage reports whether a run's error is in what it was asked, although only an engine's handshake could show that.
func IsUsage(err error) bool {
	_, unfit := errors.AsType[peer.Unfit](err)
	return unfit
}
