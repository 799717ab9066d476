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
	workers  []*worker
	cancel   func()
	tally    *report.Tally
	file     *ledger.File // nil without a record
	recalled *ledger.Run  // the terms of the last game of a resumed record
}

// newTournament makes a run with its workers, whose engines die when the context ends.
func newTournament(ctx context.Context, config Config) (t *tournament, err error) {
	if len(config.Openings) == 0 && config.RandomTurns == AutoTurns {
		// From random turns, strong engines would draw nearly every game that has a book.
		if err := config.UseBook(); err != nil {
			return nil, err
		}
		config.bookByDefault = config.fromBook
	}
	t = &tournament{config: config, run: config.terms(), log: &wireLog{out: config.Log, start: time.Now()}, tally: new(report.Tally)}
	ctx, t.cancel = context.WithCancel(ctx)
	for number := range max(min(config.Concurrency, scheduled(t.run, config.Pairs, config.Shard)), 1) {
		w := &worker{tournament: t, ctx: ctx, number: number + 1, running: map[int]*peer.Engine{}}
		if t.run.Luck {
			if w.judge, err = newJudge(config.Game, config.Judge); err != nil {
				t.cancel()
				return nil, err
			}
			t.run.Luck = w.judge != nil
		}
		t.workers = append(t.workers, w)
	}
	return t, nil
}

// end stops the engines that were started before any game, and all else.
func (t *tournament) end() {
	t.workers[0].stopEngines()
	t.cancel()
}

// Run plays a tournament whose Config has passed its Check. It returns the
// tally of the games played, those of a resumed record included, also with an
// error that cut the run short. The tally is nil if the run never began.
func Run(ctx context.Context, config Config) (*report.Tally, error) {
	t, err := newTournament(ctx, config)
	if err != nil {
		return nil, err
	}
	defer t.end()
	if err := t.introduce(t.workers[0]); err != nil {
		return nil, causeOr(ctx, err)
	}
	if err := t.open(func(path string) (*ledger.File, error) { return ledger.Resume(path, t.recall) }); err != nil {
		return nil, err
	}
	if err = t.tally.Begin(t.run); err == nil {
		err = t.work(ctx, lookahead*len(t.workers), t.dispatch)
	}
	return t.tally, errors.Join(err, t.closeRecord())
}

// IsUsage reports whether a run's error is in what it was asked, although only an engine's handshake could show that.
func IsUsage(err error) bool {
	_, unfit := errors.AsType[peer.Unfit](err)
	return unfit
}

// causeOr blames an error on the end of the context, if that has come.
func causeOr(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return err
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
		t.note(i, engine, digests)
	}
	if t.config.RandomTurns == 0 && !t.run.Dice && t.repeatsOpenings() {
		t.config.Notice("with --random-turns 0 the openings will repeat, and repeated games make the intervals too narrow")
	}
	return nil
}

// note adds to the run's terms what an engine's handshake has shown, and passes on its warnings.
func (t *tournament) note(index int, engine *peer.Engine, digests dial.Digests) {
	terms := &t.run.Engines[index]
	terms.ID, terms.Digest, terms.Options = engine.ID, digests.Of(*terms), slices.Clone(terms.Options)
	for n, option := range terms.Options {
		offer, _ := engine.Offers.Find(option.Name)
		terms.Options[n].Minor = offer.Minor
	}
	for _, warning := range engine.Warnings {
		t.config.Notice(fmt.Sprintf("engine %s %s", terms.Name, warning))
	}
}

func (t *tournament) repeatsOpenings() bool {
	if len(t.config.Openings) > 0 {
		return t.config.Pairs > len(t.config.Openings)
	}
	return t.config.Pairs > 1 && !hasRandomSetups(t.config.Game)
}

// open starts the record or has it resumed, and settles the seed.
func (t *tournament) open(resume func(path string) (*ledger.File, error)) (err error) {
	switch path := t.config.Record; {
	case t.config.Resume:
		t.file, err = resume(path)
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
	if t.config.fromBook {
		t.config.Openings = shuffled(t.config.Openings, t.run.Seed)
	}
	if t.noticeChanges(); t.config.Begun == nil {
		return nil
	}
	if err := t.config.Begun(t.run.Seed); err != nil {
		return errors.Join(err, t.closeRecord())
	}
	return nil
}

func (t *tournament) closeRecord() error {
	if t.file == nil {
		return nil
	}
	return t.file.Close()
}

// noticeChanges warns of programs that are not those with which a resumed record left off.
func (t *tournament) noticeChanges() {
	if t.recalled == nil {
		return
	}
	for i, was := range t.recalled.Engines {
		if was.Digest != "" && was.Digest != t.run.Engines[i].Digest {
			t.config.Notice(fmt.Sprintf("engine %s has changed since it played in the record, in its program or in a file that it is given: the result will mix both", was.Name))
		}
	}
}

// adopt takes from a resumed record the terms that the command left open: the seed, and whether to open from the book.
func (t *tournament) adopt(recorded *ledger.Run) {
	if t.run.Seed == "" {
		t.run.Seed = recorded.Seed
	}
	if t.config.bookByDefault && recorded.Openings == "" {
		t.config.Openings = nil
		t.run.Openings = ""
		t.run.RandomTurns = recorded.RandomTurns
	}
	t.config.bookByDefault = false
}

// recall takes in a game of a resumed record.
func (t *tournament) recall(game *ledger.Game) error {
	t.adopt(game.Run)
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
