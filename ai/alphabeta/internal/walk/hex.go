package walk

import (
	"math/bits"

	"zar/ai/alphabeta/internal/eval"
	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tzaarhex"
)

type hexFrame struct {
	board tzaarhex.Board
	steps []Step
}

type hexWalker struct {
	stack[hexFrame]
	network  *eval.Network
	actions  []tzaarhex.Action
	features []eval.Feature
}

func (w *hexWalker) Start(history *game.History) {
	w.moveTo(0)
	w.top.board = history.Position().(tzaarhex.Position).Board()
}

func (w *hexWalker) Rebase() {
	current := w.top
	w.moveTo(0)
	w.top.board = current.board
}

func (w *hexWalker) Traits() Traits {
	stacks := bits.OnesCount64(w.top.board.Occupied())
	if w.top.board.Phase() == tzaarhex.Placing {
		// The worth of a placement is a mean over guesses, and a deeper search would only fit their noise.
		return Traits{StepsPerTurn: 1, TurnsLeft: 40, Horizon: 2}
	}
	// Each round takes four stacks, and a game is mostly settled with twenty left.
	return Traits{StepsPerTurn: 2, TurnsLeft: max((stacks-12)/4, 4)}
}

func (w *hexWalker) Turn() game.Side { return w.top.board.Turn() }

func (w *hexWalker) Key() uint64 { return w.top.board.Key() }

func (w *hexWalker) Status() Status { return statusOf(w.top.board.Result(), w.Turn()) }

func (w *hexWalker) Evaluate() eval.Verdict {
	if w.top.board.Phase() == tzaarhex.Placing {
		return eval.Verdict{Score: w.judgePlacement()}
	}
	var verdict eval.Verdict
	w.features, verdict = eval.HexFeatures(w.features[:0], &w.top.board)
	verdict.Score = w.network.Score(w.features)
	return verdict
}

func (w *hexWalker) Features(list []eval.Feature) []eval.Feature {
	list, _ = eval.HexFeatures(list, &w.top.board)
	return list
}

func (w *hexWalker) Steps() ([]Step, bool) {
	board := &w.top.board
	var counts [8]uint8 // by the low bits of a Cell
	for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
		counts[kind], counts[4+kind] = uint8(min(board.Count(game.P1, kind), 7)), uint8(min(board.Count(game.P2, kind), 7))
	}
	second := uint16(board.Phase() & 1)
	state := uint16(board.Turn())<<1 | second
	steps := w.top.steps[:0]
	w.actions = board.AppendActions(w.actions[:0])
	for _, action := range w.actions {
		mover, target := board.At(action.From), board.At(action.To)
		id := uint16(action.Verb-pieces.Put)<<14 | uint16(action.Kind)<<12 | uint16(action.From)<<6 | uint16(action.To)
		step := Step{ID: id, Route: state<<13 | id&(1<<12-1), Class: state<<10 | stackClass(mover)<<5 | stackClass(target)}
		left := counts[target&7]
		switch action.Verb {
		case pieces.Capture:
			step.Gain = scarcity[left&7] + 150*int16(target.Height()-1)
			step.Forcing = uint16(left)+second <= 2
		case pieces.Stack:
			step.Gain = (scarcity[counts[mover&7]&7] - scarcity[left&7]) / 2
			step.Gain = 100 + min(step.Gain, 200)
		case pieces.Put:
			step.Route, step.Class = state<<13|1<<12|uint16(action.Kind)<<6|uint16(action.To), 0
		default:
			step.Class = 0
		}
		steps = append(steps, step)
	}
	w.top.steps = steps
	return steps, true
}

// stackClass sorts a stack into five bits: its height up to 4, its side and its type.
func stackClass(cell tzaarhex.Cell) uint16 {
	return uint16(min(cell.Height(), 4)&3)<<3 | uint16(cell&7)
}

// ForcingSteps lists the captures that could end the game in this turn.
func (w *hexWalker) ForcingSteps() []Step {
	steps, _ := w.Steps()
	forcing := steps[:0]
	for _, step := range steps {
		if step.Forcing {
			forcing = append(forcing, step)
		}
	}
	return forcing
}

func (s Step) action() tzaarhex.Action {
	return tzaarhex.Action{
		Verb: pieces.Put + pieces.Verb(s.ID>>14), Kind: pieces.Kind(s.ID >> 12 & 3),
		From: tzaarhex.Point(s.ID >> 6 & 63), To: tzaarhex.Point(s.ID & 63),
	}
}

func (w *hexWalker) push() {
	parent := w.top
	w.moveTo(w.height + 1)
	w.top.board = parent.board
}

func (w *hexWalker) Play(step Step) {
	w.push()
	w.top.board.Apply(step.action())
}

func (w *hexWalker) PlayMove(move game.Move) {
	w.push()
	for _, action := range move.(tzaarhex.Move).Steps() {
		w.top.board.Apply(action)
	}
}

// Skip declines: captures are forced and run out, so a free turn is often a gift.
func (w *hexWalker) Skip() bool { return false }

func (w *hexWalker) Undo() { w.moveTo(w.height - 1) }

func (w *hexWalker) Moves(line []Step) []game.Move {
	actions := make([]tzaarhex.Action, len(line))
	for i, step := range line {
		actions[i] = step.action()
	}
	var moves []game.Move
	for position, ok := w.top.board.Position(); ok; {
		var move tzaarhex.Move
		if move, ok = position.MoveFor(actions); ok {
			moves, actions = append(moves, move), actions[len(move.Steps()):]
			position = position.Play(move).(tzaarhex.Position)
		}
	}
	return moves
}
