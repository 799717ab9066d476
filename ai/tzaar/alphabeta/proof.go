package alphabeta

import (
	"math/bits"

	"zar/ai/tzaar/internal/walk"
)

// The proof search asks one question: can the attacker force a win within so many turns?
//
// It tries every step of the defender, and cuts nothing by a score. The attacker's steps are a limited
// discrepancy search: the one in place i of the order costs about log2(i) of an effort, which each
// pass raises by one. So likely wins are found first, and in the end none is missed.

const (
	// maxProofTurns bounds the turns of a proof, of both sides. The keys of a square board tell the quiet turns apart so far ahead.
	maxProofTurns = 23
	// shortcutDiscount is the effort that is saved in the look for a shorter win than the limit asks for.
	shortcutDiscount = 4
	// extraEffort is the most that is added against a late defence.
	extraEffort = 3
	// proofBonus is what a step that wins or holds adds to its history.
	proofBonus = 100
)

// answer is what a proof search found. A positive one is a win: the game ends within so many turns of the root.
type answer int

const (
	// unproven means that the effort did not suffice, and disproven that no effort would.
	unproven  answer = -1
	disproven answer = -2
)

// prove searches for a win of the worker's attacker that ends the game within limit turns of the root.
func (w *worker) prove(ply, limit, effort int) answer {
	here := &w.frames[ply]
	here.line = here.line[:0]
	if !w.visitForProof() {
		return unproven
	}
	attacking, left := w.walker.Turn() == w.attacker, limit-here.turns
	switch status := w.walker.Status(); {
	case status == walk.Won && attacking, status == walk.Lost && !attacking:
		return answer(here.turns)
	case status != walk.Open, left <= 0:
		return disproven
	case left == 1 && attacking:
		return w.finish(ply)
	}
	key := w.walker.Key()
	known := w.probeProof(key)
	switch {
	case known.wins > 0 && known.wins-1 <= left && here.turns > 0: // the root's own turn must yield a line
		return answer(here.turns + known.wins - 1)
	case known.turns >= left && known.complete:
		return disproven
	case known.turns >= left && known.effort >= effort:
		return unproven
	}
	if known.step == 0 {
		searched, _ := w.table.probe(key)
		known.step = searched.step
	}
	found := w.expandProof(ply, limit, effort, attacking, &known.step)
	if found > 0 {
		known.wins = int(found) - here.turns + 1
	} else {
		known.turns, known.effort, known.complete = left, effort, found == disproven
	}
	if found > 0 || !w.proofStopped() {
		w.storeProof(key, known)
	}
	return found
}

func (w *worker) expandProof(ply, limit, effort int, attacking bool, best *uint16) answer {
	if !attacking {
		return w.defend(ply, limit, effort, best)
	}
	// A short win has a far smaller proof than a long one, and most defences allow one.
	found := w.finish(ply)
	for end := w.frames[ply].turns + 3; end <= limit && found < 0 && !w.proofStopped(); end += 2 {
		if end+1 < limit {
			found = w.attack(ply, end, max(effort-shortcutDiscount, 0), *best)
		} else {
			found = w.attack(ply, end, effort, *best)
		}
	}
	if found > 0 {
		*best = w.frames[ply].line[0].ID()
	} else if w.proofStopped() {
		return unproven
	}
	return found
}

// triesPerNode is how many of the steps that a walker plays by itself take the time of one node, and so count as one.
const triesPerNode = 8

func (w *worker) countTries(tries int) {
	for range (tries + triesPerNode/2) / triesPerNode {
		w.visitForProof()
	}
}

// finish looks for a win in this very turn.
func (w *worker) finish(ply int) answer {
	here, finish := &w.frames[ply], w.walker.Finish()
	w.countTries(finish.Tries)
	switch here.line = append(here.line[:0], finish.Line...); {
	case len(finish.Line) > 0:
		return answer(here.turns + 1)
	case finish.Cut:
		return unproven
	}
	return disproven
}

// attack tries as many of the attacker's steps as the effort pays for.
func (w *worker) attack(ply, limit, effort int, hint uint16) answer {
	steps, complete := w.walker.Steps()
	w.charge(steps)
	found := disproven
	if !complete || len(steps) > 1<<min(effort, 16) {
		found = unproven
	}
	picker := picker{steps: steps, hints: [3]uint16{hint}, ply: ply, byEval: true}
	if here := &w.frames[ply]; limit-here.turns <= 3 { // further from the end, killers would only use up the effort
		copy(picker.hints[1:], here.proofKillers[:])
	}
	for i := 0; i < len(steps) && bits.Len(uint(i)) <= effort && !w.proofStopped(); i++ {
		step := picker.next(w)
		got := w.proveAfter(step, ply, limit, effort-bits.Len(uint(i)))
		if got > 0 {
			w.adoptLine(ply, step)
			w.rememberProof(step, ply)
			return got
		}
		found = max(found, got)
	}
	return found
}

// defend tries every step of the defender's, until one holds. Its line is the longest defence.
func (w *worker) defend(ply, limit, effort int, best *uint16) answer {
	steps, complete := w.walker.Steps()
	w.charge(steps)
	var longest answer
	if pass, ok := w.walker.Pass(); ok {
		// If the attacker threatens to win at once, only the steps that meet the threat need a search.
		if got := w.proveAfter(pass, ply, min(limit, w.frames[ply].turns+2), 0); got > 0 {
			var tries int
			steps, tries = w.walker.Parries(steps, w.frames[ply+1].line)
			longest = got
			w.countTries(tries)
			w.adoptLine(ply, pass)
		} else if limit <= w.frames[ply].turns+2 {
			return got
		}
	}
	picker := picker{steps: steps, hints: [3]uint16{*best}, ply: ply, byEval: limit-w.frames[ply].turns >= 4}
	copy(picker.hints[1:], w.frames[ply].proofKillers[:])
	for i := range steps {
		step := picker.next(w)
		got := w.proveAfter(step, ply, limit, effort)
		// Each defence that has failed makes the win likelier, so one that holds out gets a harder look.
		for extra := 1; got == unproven && extra <= min(bits.Len(uint(i)), extraEffort) && !w.proofStopped(); extra++ {
			got = w.proveAfter(step, ply, limit, min(effort+extra, maxEffort))
		}
		if got < 0 {
			*best = step.ID()
			w.rememberProof(step, ply)
			return got
		}
		if got > longest {
			longest, *best = got, step.ID()
			w.adoptLine(ply, step)
		}
	}
	if !complete {
		return unproven
	}
	return longest
}

func (w *worker) proveAfter(step walk.Step, ply, limit, effort int) answer {
	w.play(step, ply)
	found := w.prove(ply+1, limit, effort)
	w.walker.Undo()
	return found
}

func (w *worker) visitForProof() bool {
	w.proofNodes--
	return w.proofNodes > 0 && w.visit()
}

func (w *worker) proofStopped() bool { return w.stopped || w.proofNodes <= 0 }
