package tavla

import (
	"iter"

	"zar/engine/dice"
)

// partial is the first steps of a turn. Each was possible when it was played,
// but together they may not be the start of a legal turn.
type partial struct {
	board Board
	play  Play
	steps int
	dice  [4]uint8 // the die of each step, then the dice that are left, then zeros
	hits  [4]bool
	// fromHead is how many checkers may still leave the head, in long nardy.
	fromHead int
}

func newPartial(board Board, roll dice.Roll) partial {
	high, low := uint8(roll.High()), uint8(roll.Low())
	turn := partial{board: board, dice: [4]uint8{high, low}, fromHead: headAllowance(&board.Mover, roll)}
	if roll.Double() {
		turn.dice = [4]uint8{high, high, high, high}
	}
	return turn
}

// barrier returns the rule that stops a checker from playing a die now, or "" if none does.
func (t *partial) barrier(from, die int) Rule {
	rule := t.board.barrier(from, die)
	if rule == "" && t.board.Variant == Nardy {
		return t.board.nardyBarrier(stepBy(from, die), t.fromHead)
	}
	return rule
}

// playable returns the different dice that are left, the higher first, with zeros for none.
func (t *partial) playable() [2]int {
	switch {
	case t.steps == len(t.dice):
		return [2]int{}
	case t.steps == 0 && t.dice[0] != t.dice[1]:
		return [2]int{int(t.dice[0]), int(t.dice[1])}
	default:
		return [2]int{int(t.dice[t.steps])}
	}
}

// with returns the turn after a step that no barrier stops.
func (t *partial) with(from, die int) partial {
	next := *t
	if int(t.dice[t.steps]) != die {
		next.dice[0], next.dice[1] = t.dice[1], t.dice[0]
	}
	next.play[t.steps] = stepBy(from, die)
	next.hits[t.steps] = next.board.Step(next.play[t.steps])
	next.steps++
	if from == Head {
		next.fromHead--
	}
	return next
}

// successors yields the turn after each step that no barrier stops.
func (t *partial) successors() iter.Seq[partial] {
	return func(yield func(partial) bool) {
		for from := Bar; from > Off; from-- {
			for _, die := range t.playable() {
				if die != 0 && t.barrier(from, die) == "" && !yield(t.with(from, die)) {
					return
				}
			}
		}
	}
}

func (t *partial) canStep() bool {
	for range t.successors() {
		return true
	}
	return false
}

func (t *partial) last() Step { return t.play[t.steps-1] }

// justRan reports whether the last step moved on with a checker that had hit at home.
func (t *partial) justRan() bool {
	last := t.last()
	if last.From > HomePoints || last.To == Off || t.board.Mover[last.From] > 0 {
		return false
	}
	for n, step := range t.play {
		if t.hits[n] && step.To == last.From {
			return true
		}
	}
	return false
}

// judge returns the one of the legal plays that gives the same board as a
// series of possible steps, or else the rule that the series breaks.
func (p *Position) judge(legal []Play, play Play) (Play, Rule) {
	if listed, ok := p.board.find(legal, play); ok {
		return listed, ""
	}
	switch {
	case play.Len() < legal[0].Len():
		return Play{}, RuleAllDice
	case play.Len() == 1:
		return Play{}, RuleLargerDie
	default:
		return Play{}, RuleHitAndRun
	}
}
