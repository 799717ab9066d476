package review

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"time"

	"zar/protocol/app/internal/analyst"
	"zar/protocol/app/internal/ordered"
	"zar/protocol/app/progress"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// job is one turn to judge. A job without a game ends its match.
type job struct {
	report *Report
	game   *record.Game
	// index is the turn's among the game's.
	index int
	// done and all count the match's jobs.
	done, all int

	decisions []Decision
	err       error
}

// Judge judges the matches, and hands them to the receiver. It reports whether the input was free of problems.
func (o *Judging) Judge(ctx context.Context, matches iter.Seq[record.Found], to Receiver) (clean bool, err error) {
	workers := make([]func(context.Context, job) job, max(o.Jobs, 1))
	for i := range workers {
		analyst := analyst.New(o.Settings)
		workers[i] = func(ctx context.Context, j job) job {
			if j.game != nil {
				j.decisions, j.err = o.judgeJob(ctx, analyst, &j)
			}
			return j
		}
	}
	defer o.Display.Clear()
	c := collector{Judging: o, to: to, clean: true}
	err = ordered.Map(ctx, o.jobs(matches), workers, c.collect, func() error { return nil })
	return c.clean, err
}

func (o *Judging) jobs(matches iter.Seq[record.Found]) iter.Seq[job] {
	return func(yield func(job) bool) {
		for found := range matches {
			r, wanted := o.newReport(found)
			if !wanted {
				continue
			}
			all, done := 0, 0
			for range o.turns(r) {
				all++
			}
			for j := range o.turns(r) {
				j.done, j.all = done, all
				if done++; !yield(j) {
					return
				}
			}
			if !yield(job{report: r, done: all, all: all}) {
				return
			}
		}
	}
}

func (o *Judging) newReport(found record.Found) (r *Report, wanted bool) {
	if found.Err == nil {
		found.Err = o.check(found.Match)
	}
	r = &Report{Found: found}
	if found.Err != nil {
		return r, true
	}
	if o.SideOf != nil {
		if r.Side, r.Studied = o.SideOf(found); !r.Studied {
			return nil, false
		}
	}
	r.ID, r.effort = Identify(found.Match), effort(o.limitsFor(found.Match.Game))
	if date, ok := found.Match.Date(); ok {
		r.Date = date.Format(time.DateOnly)
	}
	return r, true
}

// check refuses a match that contradicts the settings, and a position that asks nothing.
func (o *Judging) check(m *record.Match) error {
	terms := o.Settings.Terms()
	if terms.GameNamed && terms.Game != m.Game {
		return fmt.Errorf("it is a match of %s, and --game says %s", m.Game.Name(), terms.Game.Name())
	}
	if Asks(m) && asksNothing(m.Games[0].Turns[len(m.Games[0].Turns)-1].Position) {
		return errors.New("there is nothing to decide: the game is over, or the position has no dice and allows no double")
	}
	return nil
}

// turns yields a job for each turn that holds a decision.
func (o *Judging) turns(r *Report) iter.Seq[job] {
	return func(yield func(job) bool) {
		if r.Err != nil {
			return
		}
		if Asks(r.Match) {
			g := &r.Match.Games[0]
			yield(job{report: r, game: g, index: len(g.Turns) - 1})
			return
		}
		for i := range r.Match.Games {
			g := &r.Match.Games[i]
			for n, turn := range g.Turns {
				wanted := (turn.Move != nil || n > 0 && couldDouble(turn.Position)) && (!o.OneSide || !r.Studied || turn.Position.Turn() == r.Side)
				if wanted && !yield(job{report: r, game: g, index: n}) {
					return
				}
			}
		}
	}
}

// collector gathers the verdicts of the match in hand.
type collector struct {
	*Judging
	to    Receiver
	clean bool
}

func (c *collector) collect(j job) error {
	r := j.report
	if j.err != nil {
		return fmt.Errorf("%s: game %d, turn %d: %w", plaintext.FileName(r.Path), j.game.Number, j.game.Turns[j.index].Number, j.err)
	}
	if j.done == 0 {
		if err := c.begin(j); err != nil || r.Err != nil {
			return err
		}
	}
	for _, d := range j.decisions {
		r.add(d)
	}
	if c.Progress != nil {
		c.Progress(j.done, j.all)
	}
	if j.game != nil {
		c.Display.Update(func() string { return c.status(j) })
		return nil
	}
	const fewFiles = 100 // for which a log gets a line each
	if c.Display.Style() == progress.Plain && c.Files > 1 && c.Files <= fewFiles && r.Nth == 1 {
		c.Display.Show(fmt.Sprintf("file %d of %d: %s", r.File, c.Files, plaintext.FileName(r.Path)))
	}
	return c.to.Match(r)
}

// begin reports a match's problems and notices.
func (c *collector) begin(j job) error {
	found := j.report.Found
	for _, problem := range found.Problems() {
		c.clean = false
		c.Display.Notice(problem)
	}
	if found.Err != nil {
		return c.to.Refused(found)
	}
	for _, remark := range found.Place(found.Match.Remarks()...) {
		Remark(c.Display, remark)
	}
	return c.to.Expect(j.all)
}

func (c *collector) status(j job) string {
	r, files := j.report, max(c.Files, j.report.File)
	bar := progress.Bar(int64((r.File-1)*j.all+j.done), int64(files*j.all))
	return fmt.Sprintf("%s file %d of %d, turn %d of %d: %s", bar, r.File, files, j.done+1, j.all, filepath.Base(plaintext.FileName(r.Path)))
}
