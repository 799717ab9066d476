package walk

import (
	"slices"

	"zar/engine/pieces"
	"zar/engine/tzaarhex"
)

// points returns the two points that a capture or a stacking move changes, or none for a pass.
func (s Step) points() uint64 {
	if action := s.action(); action.Verb != pieces.Pass {
		return 1<<action.From | 1<<action.To
	}
	return 0
}

// Pass declines, as the square boards have none.
func (w *squareWalker) Pass() (Step, bool) { return 0, false }

func (w *squareWalker) Parries(steps, _ []Step) ([]Step, int) { return steps, 0 }

func (w *hexWalker) Pass() (Step, bool) {
	return verbID(pieces.Pass) | stateOf(&w.top.board), w.top.board.Phase() == tzaarhex.Second
}

// Parries rests on this: no action fills an empty point, so none blocks a line. A threat can therefore still
// be played unless one of its own points changes, or its maker loses a type first. If it takes the last of a
// type it then wins. If it leaves no capture, that has to be tried.
func (w *hexWalker) Parries(steps, threat []Step) (parries []Step, tries int) {
	board, side := &w.top.board, w.Turn()
	var zone uint64
	for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
		if board.Count(side.Other(), kind) == 1 {
			zone |= board.Stacks(side.Other(), kind)
		}
	}
	for _, step := range threat {
		zone |= step.points()
	}
	var end tzaarhex.Board
	// wins plays a step outside the zone, and then the threat.
	wins := func(step Step) bool {
		end, tries = *board, tries+1
		end.Apply(step.action())
		if over := end.Result(); over.Over() {
			return statusOf(over, side) == Lost
		}
		for _, step := range threat {
			end.Apply(step.action())
		}
		return statusOf(end.Result(), side) == Lost
	}
	wins(verbID(pieces.Pass))
	takesType := end.Lacks(side)
	parries = slices.DeleteFunc(steps, func(step Step) bool { return step.points()&zone == 0 && (takesType || wins(step)) })
	return parries, tries
}
