package tavla

import (
	"slices"

	"zar/engine/game"
)

// Draft is a turn that is being played by hand, one step at a time. It takes
// only steps that can still complete a legal turn, so it never reaches a dead
// end. It is immutable: [Draft.Step] and [Draft.Undo] return another.
type Draft struct {
	start Position
	legal []Play
	partial
}

// Draft returns the turn with no step played. The dice must be rolled.
func (p Position) Draft() (Draft, error) {
	if err := p.checkTurn(); err != nil {
		return Draft{}, err
	}
	return Draft{start: p, legal: p.Plays(), partial: newPartial(p.board, p.roll)}, nil
}

// checkTurn returns why no move can be made, or nil.
func (p Position) checkTurn() error {
	switch {
	case p.Result().Over():
		return breaks(RuleGameOver, "the game is over")
	case p.cube.offered:
		return p.cubeError(RuleReplyFirst)
	case p.roll.IsZero():
		return breaks(RuleRollFirst, "the dice have not been rolled")
	default:
		return nil
	}
}

// Board returns the checkers as they stand now, still seen by the mover.
func (d Draft) Board() Board { return d.board }

// Checkers returns one side's checkers as they stand now, in its own numbering.
func (d Draft) Checkers(side game.Side) Checkers {
	return Position{board: d.board, turn: d.start.turn}.Checkers(side)
}

// Played returns the steps so far, in the order in which they were played.
func (d Draft) Played() Play { return d.play }

// Hit reports whether step n of those played, from 0, hit a checker.
func (d Draft) Hit(n int) bool { return n >= 0 && n < d.steps && d.hits[n] }

// Dice returns the dice that are not played yet, the higher first. A double counts four times.
func (d Draft) Dice() []int {
	var left []int
	for _, die := range d.dice[d.steps:] {
		if die != 0 {
			left = append(left, int(die))
		}
	}
	return left
}

// Steps returns the steps that may come next, those of the rearmost checker first.
// There are none once the turn is complete.
func (d Draft) Steps() []Step {
	var steps []Step
	for next := range d.successors() {
		if step := next.last(); !slices.Contains(steps, step) && d.deadEnd(next) == "" {
			steps = append(steps, step)
		}
	}
	return steps
}

// Step plays one die, from one place to another. The error names the rule that the step breaks.
func (d Draft) Step(from, to int) (Draft, error) {
	if min(from, to) < Off || max(from, to) > Bar {
		return d, breaks(RuleNotation, "%d/%d: the places are 1 to 24, %d for the bar and %d for off", from, to, Bar, Off)
	}
	step, rule := Step{uint8(from), uint8(to)}, RuleWrongDice
	switch {
	case from <= to:
		return d, stepError(RuleDirection, step, step)
	case d.board.Mover[from] == 0:
		rule = RuleNoChecker
	case to == Off && d.board.Mover.Rearmost() > HomePoints:
		rule = RuleAllHome
	}
	for _, die := range d.playable() {
		if die == 0 || stepBy(from, die) != step {
			continue
		}
		if rule = d.barrier(from, die); rule != "" {
			continue
		}
		next := d.with(from, die)
		if rule = d.deadEnd(next); rule == "" {
			d.partial = next
			return d, nil
		}
	}
	return d, stepError(rule, step, step)
}

// Undo takes back the last step. It reports false if there is none.
func (d Draft) Undo() (Draft, bool) {
	if d.steps == 0 {
		return d, false
	}
	earlier := newPartial(d.start.board, d.start.roll)
	for n, step := range d.play[:d.steps-1] {
		earlier = earlier.with(int(step.From), int(d.dice[n]))
	}
	d.partial = earlier
	return d, true
}

// Move returns the whole turn, or an error while a die must still be played.
func (d Draft) Move() (Move, error) {
	if d.canStep() {
		return Move{}, breaks(RuleAllDice, "as many dice as possible must be played, and one still can be")
	}
	return d.start.MoveOf(d.play), nil
}

// deadEnd returns the rule that keeps a partial turn from becoming a legal one, or "".
func (d *Draft) deadEnd(turn partial) Rule {
	if d.bansHitAndRun() && turn.justRan() {
		return RuleHitAndRun
	}
	if !turn.canStep() {
		_, rule := d.start.judge(d.legal, turn.play)
		return rule
	}
	var rule Rule
	for next := range turn.successors() {
		if rule = d.deadEnd(next); rule == "" {
			break
		}
	}
	return rule
}

// bansHitAndRun reports whether the house rule is on, and this roll has a play that keeps it.
func (d *Draft) bansHitAndRun() bool {
	return d.start.rules.NoHitAndRun && !hitsAndRuns(d.legal[0], d.start.board.homeBlots())
}
