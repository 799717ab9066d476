package alphabeta

import (
	"zar/ai/tzaar/internal/walk"
	"zar/engine/game"
)

// proof is the proof search of one position at or below the root. It goes on from one iteration to the next.
type proof struct {
	// score, for the side to act there, and line are those of the shortest win so far, if there is one.
	score int
	line  []walk.Step
	// attacker is the side whose win the next pass looks for, with so much effort.
	attacker game.Side
	effort   int
	// shortest tells that there is no shorter win than that of score, or the main search's.
	shortest bool
}

// advance spends some nodes, if the main search's score of the position is decisive.
func (p *proof) advance(w *worker, ply, score int, nodes int64, proved func()) {
	score = p.over(score)
	size, attacker := max(score, -score), w.walker.Turn()
	if size < w.params.proofScore || w.walker.Status() != walk.Open {
		return
	}
	if score < 0 {
		attacker = attacker.Other()
	}
	if attacker != p.attacker {
		*p = proof{attacker: attacker}
	}
	// The attacker wins with a turn of its own, so the limits go in steps of two.
	first := w.frames[ply].turns + 1
	if score < 0 {
		first++
	}
	// The more decisive the score, the less there is for the main search to find.
	urge := int64(min(size, 4*w.params.proofScore) * 16 / w.params.proofScore)
	w.attacker, w.proofNodes = attacker, nodes*urge*urge/(16*16)
	for !p.shortest && !w.proofStopped() {
		// The limit grows with the effort, but is at once as far as a win that an earlier search has left in the table.
		bound := min(maxProofTurns, mate-size-1)
		limit := min(w.frames[ply].turns+max(firstLimit+p.effort&^1, w.probeProof(w.walker.Key()).wins-1), bound)
		bound, limit = bound-(bound-first)&1, limit-(limit-first)&1
		switch found := w.prove(ply, limit, p.effort); {
		case found > 0:
			size = mate - int(found)
			if p.score, p.line = size, append(p.line[:0], w.frames[ply].line...); score < 0 {
				p.score = -size
			}
			proved()
		case found == disproven && limit == bound:
			p.shortest = true
		case !w.proofStopped():
			p.effort = min(p.effort+1, maxEffort)
		}
	}
}

// firstLimit is the turns that the first pass looks ahead.
const firstLimit = 6

// maxEffort fits a table entry. No search comes near it but on a board of billions of chains.
const maxEffort = 200

// over returns the proof's score if that says more than the main search's.
func (p *proof) over(score int) int {
	if max(p.score, -p.score) > max(score, -score) {
		return p.score
	}
	return score
}

// settles reports whether there is a proven end, and no shorter one.
func (p *proof) settles(score int) bool { return p.shortest && isProven(p.over(score)) }
