package tavla

import (
	"slices"

	"zar/engine/game"
)

// ParseMove reads a [Move] as [Position.Resolve] does, or a [game.CubeAction]:
// "double", "take", "drop" or "beaver".
func (p Position) ParseMove(text string) (game.Move, error) {
	if action, ok := parseCubeAction(text); ok {
		if err := p.Check(action); err != nil {
			return nil, err
		}
		return action, nil
	}
	move, err := p.Resolve(text)
	if err != nil {
		return nil, err
	}
	return move, nil
}

// Resolve reads any spelling of a whole turn: "31:8/5,6/5", "6/5 8/5", "24/13",
// "Bar/20*/14", "8/5(2)" or "pass". The dice may be left out once the position
// has its roll. The error is a [*RuleError].
//
// A step of two dice takes the route that hits nothing, if it has a choice and no "*" asks for a hit.
func (p Position) Resolve(text string) (Move, error) {
	move, err := readMove(text)
	if err != nil {
		return Move{}, err
	}
	if roll := move.roll.Sorted(); !roll.IsZero() {
		if !p.roll.IsZero() && p.roll != roll {
			return Move{}, breaks(RuleWrongDice, "the roll is %s, not %s", p.roll, roll)
		}
		p.roll = roll
	}
	if err := p.checkTurn(); err != nil {
		return Move{}, err
	}
	for _, leg := range move.legs[:move.count] {
		if leg.From <= leg.To {
			return Move{}, stepError(RuleDirection, leg.Step, leg.Step)
		}
	}
	r := resolver{position: p, legal: p.Plays()}
	r.follow(newPartial(p.board, p.roll), move)
	if len(r.routes) == 0 && r.failure.rule == RuleBlock && p.roll.Double() {
		// The ban on blocks may call for the second half of a leg first, by another checker.
		failure := r.failure
		r.follow(newPartial(p.board, p.roll), move.split(p.roll.High()))
		r.failure = failure
	}
	switch len(r.routes) {
	case 0:
		return Move{}, r.refusal(move)
	case 1:
		return r.routes[0], nil
	default:
		return r.choose(move.legs[0])
	}
}

// resolver looks for the legal plays that a written move can mean.
type resolver struct {
	position Position
	legal    []Play
	routes   []Move
	failure  failure // of the attempt that came furthest
}

type failure struct {
	steps int // how many were played before it
	rule  Rule
	leg   int
	step  Step // zero if the turn fails as a whole
}

// follow tries each order of the legs that are left, with each die. It reports whether the search is over.
func (r *resolver) follow(turn partial, left written) bool {
	finished := true
	for n, leg := range left.legs[:left.count] {
		if leg.From == leg.To {
			continue
		}
		finished = false
		for _, die := range turn.playable() {
			step := stepBy(int(leg.From), die)
			if die == 0 || step.To < leg.To {
				continue
			}
			if rule := turn.barrier(int(leg.From), die); rule != "" {
				r.fail(failure{turn.steps, rule, n, step})
				continue
			}
			rest := left
			rest.legs[n].From = step.To
			if r.follow(turn.with(int(leg.From), die), rest) {
				return true
			}
		}
	}
	// Only a lone leg of two different dice can have a second route.
	return finished && r.finish(turn.play) && (left.count != 1 || r.position.roll.Double())
}

func (r *resolver) finish(play Play) bool {
	listed, rule := r.position.judge(r.legal, play)
	if rule != "" {
		r.fail(failure{steps: len(play), rule: rule})
		return false
	}
	if move := newMove(r.position.board, r.position.roll, listed); !slices.Contains(r.routes, move) {
		r.routes = append(r.routes, move)
	}
	return true
}

// fail keeps the most telling failure: the latest in the turn, and of those not a mere missing checker.
func (r *resolver) fail(f failure) {
	if kept := r.failure; kept.rule == "" || f.steps > kept.steps || f.steps == kept.steps && kept.rule == RuleNoChecker && f.rule != RuleNoChecker {
		r.failure = f
	}
}

// choose picks one of the two routes of a leg. They differ in what they hit on the way.
func (r *resolver) choose(l leg) (Move, error) {
	first, second := r.routes[0], r.routes[1]
	if first.hitsShortOf(l.To) && second.hitsShortOf(l.To) {
		return Move{}, breaks(RuleAmbiguous, "%s is ambiguous: write %s or %s", l.Step, first.Notation(), second.Notation())
	}
	wantsHit := l.starred && (l.To == Off || r.position.board.Opponent[Bar-l.To] == 0)
	if first.hitsShortOf(l.To) == wantsHit {
		return first, nil
	}
	return second, nil
}

// hitsShortOf reports whether the move hits anywhere but on a place.
func (m Move) hitsShortOf(place uint8) bool {
	for step, hit := range m.Steps() {
		if hit && step.To != place {
			return true
		}
	}
	return false
}

// refusal words why no legal play fits the written move.
func (r *resolver) refusal(move written) error {
	roll := r.position.roll
	switch {
	case !fitsDice(newPartial(Board{}, roll).dice, move.legs[:move.count]):
		var play Play
		for n, leg := range move.legs {
			play[n] = leg.Step
		}
		return breaks(RuleWrongDice, "%s cannot be played with a roll of %s", play, roll)
	case r.failure.step != Step{}:
		return stepError(r.failure.rule, move.legs[r.failure.leg].Step, r.failure.step)
	case r.failure.rule == RuleLargerDie:
		return breaks(RuleLargerDie, largerDieText)
	case r.failure.rule == RuleHitAndRun:
		return breaks(RuleHitAndRun, hitAndRunText)
	default:
		example := newMove(r.position.board, roll, r.legal[0])
		return breaks(RuleAllDice, "as many dice as possible must be played, as in %s", example)
	}
}

// fitsDice reports whether the legs can be made of the dice on an empty board.
func fitsDice(dice [4]uint8, legs []leg) bool {
	if len(legs) == 0 {
		return true
	}
	if legs[0].From == legs[0].To {
		return fitsDice(dice, legs[1:])
	}
	for n, die := range dice {
		if step := stepBy(int(legs[0].From), int(die)); die != 0 && step.To >= legs[0].To {
			others, rest := dice, slices.Clone(legs)
			others[n], rest[0].From = 0, step.To
			if fitsDice(others, rest) {
				return true
			}
		}
	}
	return false
}
