package arena

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"zar/ai/stats"
	"zar/protocol/app/arena/internal/dial"
	"zar/protocol/app/arena/report"
	"zar/protocol/format/ledger"
)

// leastLag is how many pairs of a tuning run are under way at once. Up to so many workers change no result.
const leastLag = 8

// TuneConfig is a tuning run: an engine plays itself, with its options moved to opposite sides.
type TuneConfig struct {
	// Config has the two engines of [ParseTuned]. Its Progress and Stream are not used.
	Config
	Wishes []Wish
	// Rate is the learning rate, or 0 for one that suits the length of the run.
	Rate float64
	// Tuned hears of each pair, with the time that the rest should take. It may not be nil.
	Tuned func(course *report.Course, left time.Duration)
}

// ParseTuned reads the engine to tune, as [ParseEngines] does, and returns it twice: for the plus and the minus side.
func ParseTuned(spec string) ([]ledger.Engine, error) {
	engine, err := parseEngine(ledger.Engine{}, spec)
	if err == nil && engine.Protocol == dial.GNUBG {
		err = errors.New("proto=gnubg takes no options, so it cannot be tuned")
	}
	if err != nil {
		return nil, fmt.Errorf("--engine: %w", err)
	}
	if engine.Name == "" {
		engine.Name = programName(engine.Command)
	}
	plus, minus := engine, engine
	plus.Name, minus.Name = engine.Name+"+", engine.Name+"-"
	return []ledger.Engine{plus, minus}, nil
}

// tuner is a tuning run in progress.
type tuner struct {
	*tournament
	tuning *ledger.Tuning
	spsa   stats.SPSA
	course *report.Course
	// ahead are the pairs that are set up and not yet counted, and next is the number of the one after them.
	ahead []stats.Trial
	next  int
}

// Tune runs SPSA. It returns the course of the parameters, that of a resumed record included,
// also with an error that cut the run short. The course is nil if the run never began.
func Tune(ctx context.Context, config TuneConfig) (*report.Course, error) {
	config.tuned = true
	t, err := newTournament(ctx, config.Config)
	if err != nil {
		return nil, err
	}
	defer t.end()
	u := &tuner{tournament: t, next: 1}
	if err := u.settleTerms(t.workers[0], config); err != nil {
		return nil, causeOr(ctx, err)
	}
	if err := u.openRecord(); err != nil {
		return nil, err
	}
	err = t.work(ctx, 2*u.tuning.Lag, func(jobs chan<- *job) error { return u.dispatch(jobs, config.Tuned) })
	return u.course, errors.Join(err, t.closeRecord())
}

// settleTerms starts the engine, to learn what it declares of its options.
func (u *tuner) settleTerms(w *worker, config TuneConfig) error {
	engine, err := w.engine(0)
	if err != nil {
		return err
	}
	u.tuning = &ledger.Tuning{Run: u.run, Pairs: config.Pairs, Rate: config.Rate, Lag: max(leastLag, config.Concurrency)}
	if config.Rate == 0 {
		u.tuning.Rate = stats.DefaultRate(config.Pairs)
	}
	for _, wish := range config.Wishes {
		parameter, err := wish.resolve(engine)
		if err != nil {
			return err
		}
		u.tuning.Parameters = append(u.tuning.Parameters, parameter)
		u.spsa.Axes = append(u.spsa.Axes, stats.Axis{Min: parameter.Min, Max: parameter.Max, Step: parameter.Step, Whole: parameter.Whole})
		u.spsa.Values = append(u.spsa.Values, parameter.Start)
	}
	u.spsa.Trials, u.spsa.Rate, u.course = config.Pairs, u.tuning.Rate, report.NewCourse(u.tuning)
	u.note(0, engine, dial.Digests{})
	u.run.Engines[1].ID, u.run.Engines[1].Digest = u.run.Engines[0].ID, u.run.Engines[0].Digest
	return nil
}

// openRecord settles the seed, and goes through the pairs of a resumed record.
func (u *tuner) openRecord() error {
	err := u.open(func(path string) (*ledger.File, error) {
		return ledger.ResumeTuning(path, u.recallTerms, func(trial ledger.Trial) {
			u.setUpPairs()
			u.count(trial.Result)
			u.spsa.Values = trial.Values // another CPU may differ in the last digit
			u.course.Add(trial)
		})
	})
	if err == nil && u.file != nil {
		if err = u.file.BeginTuning(u.tuning); err != nil {
			err = errors.Join(err, u.closeRecord())
		}
	}
	return err
}

func (u *tuner) recallTerms(recorded *ledger.Tuning) error {
	u.tuning.Lag = recorded.Lag
	u.adopt(recorded.Run)
	if err := u.tuning.Match(recorded); err != nil || len(recorded.Run.Engines) != 2 {
		return fmt.Errorf("the record is of another run: its %w", cmp.Or(err, errors.New("engines are not two")))
	}
	u.recalled = &ledger.Run{Engines: recorded.Run.Engines[:1]}
	return nil
}

// setUpPairs keeps as many pairs ahead as the lag allows. A pair's lots follow from the seed and its number.
func (u *tuner) setUpPairs() {
	for ; len(u.ahead) < u.tuning.Lag && u.next <= u.tuning.Pairs; u.next++ {
		random := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%s/tune/%d", u.run.Seed, u.next))))
		u.ahead = append(u.ahead, u.spsa.Perturb(u.next, random))
	}
}

// count takes in the result of the oldest pair ahead.
func (u *tuner) count(result float64) {
	u.spsa.Update(u.ahead[0], result)
	u.ahead = u.ahead[1:]
}

func (u *tuner) dispatch(jobs chan<- *job, tuned func(*report.Course, time.Duration)) error {
	var queue [][2]*job // the legs of the pairs ahead
	begun, played := time.Now(), 0
	for u.setUpPairs(); len(u.ahead) > 0; u.setUpPairs() {
		for _, trial := range u.ahead[len(queue):] {
			var legs [2]*job
			for i := range legs {
				legs[i] = newJob(report.Leg{Pairing: report.Pairing{0, 1}, Pair: trial.Number, Number: i + 1})
				legs[i].trial = map[int][]ledger.Option{0: report.Options(u.tuning, trial.Plus), 1: report.Options(u.tuning, trial.Minus)}
				jobs <- legs[i]
			}
			queue = append(queue, legs)
		}
		if err := u.record(queue[0]); err != nil {
			return err
		}
		queue, played = queue[1:], played+1
		tuned(u.course, timeLeft(begun, played, u.tuning.Pairs-u.course.Pairs()))
	}
	return nil
}

// record waits for the oldest pair, and counts it.
func (u *tuner) record(legs [2]*job) error {
	trial := ledger.Trial{Pair: u.ahead[0].Number, Plus: u.ahead[0].Plus, Minus: u.ahead[0].Minus}
	for _, leg := range legs {
		if <-leg.done; leg.err != nil {
			return leg.err
		}
		trial.Result += report.Lead(leg.games)
		for _, game := range leg.games {
			if game.Forfeit == nil {
				continue
			}
			if trial.Forfeits++; u.course.Forfeits()+trial.Forfeits <= report.MaxListed {
				u.config.Notice(report.NewForfeit(game).String())
			}
		}
	}
	trial.Result = rounded(trial.Result)
	u.count(trial.Result)
	if trial.Values = u.spsa.Values; u.file != nil {
		if err := u.file.AppendTrial(trial); err != nil {
			return err
		}
	}
	u.course.Add(trial)
	return u.log.failure()
}
