package walk

import (
	"math/bits"
	"slices"

	"zar/engine/pieces"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// Finish is the result of a look for a win in the present turn.
type Finish struct {
	// Line holds the steps that win, or none. It is valid until the next look.
	Line []Step
	// Tries is the number of steps that were played to find out.
	Tries int
	// Cut tells that there were too many chains to try them all.
	Cut bool
}

// Finish tries every capture, since one that spares each type can still take the last piece with a move.
// Any other turn fills just one square.
func (w *squareWalker) Finish() (finish Finish) {
	frame, side := w.top, w.Turn()
	var changes []tzaar.Change
	if board := &frame.board; board.Lacks(side.Other()) || board.Side(side.Other()).Spread().And(board.Vacant()).Len() <= 1 {
		changes = frame.generator.Generate(board, ChainLimit)
	} else {
		changes = frame.generator.Captures(board, ChainLimit)
	}
	finish.Cut = frame.generator.Cut()
	for _, change := range changes {
		next := frame.board
		next.Apply(change)
		if finish.Tries++; statusOf(next.Result(), side) != Won {
			continue
		}
		// A line's steps must come from the full list, which lacks this one only if it is cut.
		steps, _ := w.Steps()
		if at := slices.Index(frame.changes, change); at >= 0 {
			finish.Line = steps[at : at+1]
		}
		finish.Cut = finish.Line == nil
		break
	}
	return finish
}

func (w *hexWalker) Finish() (finish Finish) {
	if w.top.board.Phase() == tzaarhex.Placing {
		// Only the last placement can win, if it leaves White no capture.
		steps, _ := w.Steps()
		if next := w.top.board; len(steps) == 1 {
			if next.Apply(steps[0].action()); statusOf(next.Result(), w.Turn()) == Won {
				finish.Line = steps
			}
		}
		return finish
	}
	// What won the last time mostly wins again, and mostly stays legal.
	board, killer := &w.top.board, w.finishing[0]
	last := killer.action()
	finish.Line = w.finishing[:0]
	if legal := last.Verb == pieces.Capture && canCapture(board, last.From, last.To); legal && finish.try(board, last) {
		return finish
	}
	if !finish.search(board) {
		w.finishing[0] = killer
	}
	return finish
}

func canCapture(board *tzaarhex.Board, from, to tzaarhex.Point) bool {
	return board.Side(board.Turn())&(1<<from) != 0 && board.Side(board.Turn().Other())&board.Targets(from)&(1<<to) != 0
}

// search tries the actions that leave it possible to take a last type, or to leave the opponent no capture.
func (f *Finish) search(board *tzaarhex.Board) bool {
	later := 0 // the actions of the turn after this one
	if board.Phase() == tzaarhex.First {
		later = 1
	}
	// An action changes two points. A capture of the opponent's stays open unless one of its two is changed.
	var room [32]uint64
	threats, few := enemyCaptures(room[:0], board, 2*later+2)
	victims := lastStacks(board, later)
	if few && len(threats) == 0 && board.Phase() == tzaarhex.Second {
		return f.try(board, tzaarhex.Action{Verb: pieces.Pass})
	}
	for movers := board.Side(board.Turn()); movers != 0 && (few || victims != 0); movers &= movers - 1 {
		from := tzaarhex.Point(bits.TrailingZeros64(movers))
		for targets := board.Targets(from); targets != 0; targets &= targets - 1 {
			if changed := movers&-movers | targets&-targets; changed&victims == 0 && (!few || disjoint(threats, changed) > 2*later) {
				continue
			}
			action := tzaarhex.Action{Verb: pieces.Capture, From: from, To: tzaarhex.Point(bits.TrailingZeros64(targets))}
			if board.At(action.To).Side() == board.Turn() {
				action.Verb = pieces.Stack
			}
			if f.try(board, action) {
				return true
			}
		}
	}
	return false
}

func (f *Finish) try(board *tzaarhex.Board, action tzaarhex.Action) bool {
	next := *board
	next.Apply(action)
	f.Tries++
	f.Line = append(f.Line, verbID(action.Verb)|stateOf(board)|Step(action.From)<<6|Step(action.To))
	if next.Phase() == tzaarhex.Second && f.search(&next) || statusOf(next.Result(), board.Turn()) == Won {
		return true
	}
	f.Line = f.Line[:len(f.Line)-1]
	return false
}

// lastStacks returns the points of which an action must change one, if it and so many later ones are to take all of a type.
func lastStacks(board *tzaarhex.Board, later int) (points uint64) {
	for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
		switch stacks := board.Stacks(board.Turn().Other(), kind); {
		case bits.OnesCount64(stacks) <= later:
			// The first capture opens the way to the last of a type only if it leaves or reaches a point in sight of it.
			points |= stacks | tzaarhex.Point(bits.TrailingZeros64(stacks)).Sees(board.Occupied())
		case bits.OnesCount64(stacks) == later+1:
			points |= stacks
		}
	}
	return points
}

// enemyCaptures appends the two points of each capture that the opponent has. It gives up,
// and returns false, once it has found more than a number of them that share no point.
func enemyCaptures(list []uint64, board *tzaarhex.Board, most int) ([]uint64, bool) {
	var used uint64
	own := board.Side(board.Turn())
	for enemies := board.Side(board.Turn().Other()); enemies != 0; enemies &= enemies - 1 {
		from := tzaarhex.Point(bits.TrailingZeros64(enemies))
		for targets := from.Sees(board.Occupied()) & own; targets != 0; targets &= targets - 1 {
			if board.At(tzaarhex.Point(bits.TrailingZeros64(targets))).Height() > board.At(from).Height() {
				continue
			}
			pair := enemies&-enemies | targets&-targets
			if list = append(list, pair); pair&used == 0 {
				if used, most = used|pair, most-1; most < 0 {
					return nil, false
				}
			}
		}
	}
	return list, true
}

// disjoint counts pairs that share no point with one another, nor with a set. It may find fewer than there are.
func disjoint(pairs []uint64, used uint64) (count int) {
	for _, pair := range pairs {
		if pair&used == 0 {
			used, count = used|pair, count+1
		}
	}
	return count
}
