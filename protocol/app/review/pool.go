package review

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"slices"

	"zar/engine/games"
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
	// resigned asks for the resignation after that turn, and not for the turn.
	resigned bool
	// done and all count the match's jobs.
	done, all int

	decisions []Decision
	err       error
}

// Judge judges the matches, and hands them to the receiver. It reports whether the input was free of problems.
func (o *Judging) Judge(ctx context.Context, matches iter.Seq[record.Found], to Receiver) (clean bool, err error) {
	return o.judge(ctx, unjudged(matches), to)
}

// judge hands on a saved review as it is.
func (o *Judging) judge(ctx context.Context, reports iter.Seq[*Report], to Receiver) (clean bool, err error) {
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
	err = ordered.Map(ctx, o.jobs(reports), workers, c.collect, func() error { return nil })
	return c.clean, err
}

func (o *Judging) jobs(reports iter.Seq[*Report]) iter.Seq[job] {
	return func(yield func(job) bool) {
		for r := range reports {
			if !o.prepare(r) {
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

// prepare checks a report's match, and reports whether it is wanted.
func (o *Judging) prepare(r *Report) bool {
	switch {
	case r.Err != nil:
	case r.saved:
		r.Err = o.CheckSaved(r)
	default:
		r.Err = o.check(r.Match)
		r.Identify()
		r.effort, r.remarks = effort(o.limitsFor(r.Match.Game)), r.Match.Remarks()
	}
	if r.Err != nil || o.SideOf == nil {
		return true
	}
	r.Side, r.Studied = o.SideOf(r.Found)
	return r.Studied
}

// CheckSaved refuses a saved review that was made under other rules than the settings ask for.
func (o *Judging) CheckSaved(r *Report) error {
	terms, m := o.Settings.Terms(), r.Match
	g, wanted := m.Game, m.Rules
	if terms.GameNamed {
		g = terms.Game
	}
	if terms.Settled && terms.Game == g {
		wanted = terms.Rules
		// A file's stakes come with any rules that have the cube.
		wanted.Jacoby, wanted.Beaver, wanted.NoCrawford = wanted.Jacoby || m.Rules.Jacoby, wanted.Beaver || m.Rules.Beaver, wanted.NoCrawford || m.Rules.NoCrawford
	}
	wanted.MatchLength = m.Rules.MatchLength
	if name := games.RulesName(g, terms.Amend(wanted)); name != m.RulesName() {
		return fmt.Errorf("its review was made under %s, not under %s: give the match file in place of that", m.RulesName(), name)
	}
	return nil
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
		if r.Err != nil || r.saved {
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
			_, resigned := r.Match.ResignedAt(g)
			if resigned && !o.OneSide && !yield(job{report: r, game: g, index: len(g.Turns) - 1, resigned: true}) {
				return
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
	r, found := j.report, j.report.Found
	if r.saved && r.Err == nil { // its faults were reported when it was made
		for _, remark := range found.Place(slices.Concat(r.Match.Faults, r.remarks)...) {
			Remark(c.Display, remark)
		}
		if r.notice != "" {
			Remark(c.Display, r.notice)
		}
		return c.to.Expect(r.turns())
	}
	for _, problem := range found.Problems() {
		c.clean = false
		c.Display.Notice(problem)
	}
	if found.Err != nil {
		return c.to.Refused(found)
	}
	for _, remark := range found.Place(r.remarks...) {
		Remark(c.Display, remark)
	}
	return c.to.Expect(j.all)
}

func (c *collector) status(j job) string {
	r, files := j.report, max(c.Files, j.report.File)
	bar := progress.Bar(int64((r.File-1)*j.all+j.done), int64(files*j.all))
	return fmt.Sprintf("%s file %d of %d, turn %d of %d: %s", bar, r.File, files, j.done+1, j.all, filepath.Base(plaintext.FileName(r.Path)))
}
