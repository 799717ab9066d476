package walk

import (
	"math/bits"

	"zar/ai/tzaar/internal/policy"
	"zar/ai/tzaar/net"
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
	evaluator *net.HexEvaluator
	cache     cache
	outlook   hexOutlook
	cues      []policy.Cues
	finishing [2]Step
	actions   []tzaarhex.Action
}

func (w *hexWalker) Start(history *game.History) {
	w.moveTo(0)
	w.top.board, w.finishing = history.Position().(tzaarhex.Position).Board(), [2]Step{}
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

func (w *hexWalker) Evaluate() net.Evaluation {
	key := w.Key()
	slot := w.cache.slot(key)
	switch {
	case slot.key == key:
	case w.top.board.Phase() == tzaarhex.Placing:
		*slot = cached{key, net.Evaluation{Score: int16(w.judgePlacement())}}
	default:
		*slot = cached{key, w.evaluator.Evaluate(&w.top.board)}
	}
	return slot.eval
}

func (w *hexWalker) Material() (own, enemy int) {
	board := &w.top.board
	return 2 * bits.OnesCount64(board.Side(w.Turn())), 2 * bits.OnesCount64(board.Side(w.Turn().Other()))
}

func (w *hexWalker) Features(list []net.Feature) ([]net.Feature, net.Evaluation) {
	return net.HexFeatures(list, &w.top.board)
}

// The ID of an action holds, from the top, two bits of verb, the side, whether
// it is the turn's second, the point that it leaves or the type that it places, and its target.
func verbID(verb pieces.Verb) Step { return Step(verb-pieces.Put) << 14 }

func (s Step) action() tzaarhex.Action {
	verb, from, to := pieces.Put+pieces.Verb(s.ID()>>14), tzaarhex.Point(s>>6&63), tzaarhex.Point(s&63)
	if verb == pieces.Put {
		return tzaarhex.Action{Verb: verb, To: to, Kind: pieces.Kind(from)}
	}
	return tzaarhex.Action{Verb: verb, From: from, To: to}
}

// stackClass sorts a stack into five bits: its height up to 4, its side and its type.
func stackClass(cell tzaarhex.Cell) Step { return Step(min(cell.Height(), 4)&3)<<3 | Step(cell&7) }

func (w *hexWalker) Steps() ([]Step, bool) {
	frame := w.top
	if frame.board.Phase() == tzaarhex.Placing {
		frame.steps, w.actions = frame.steps[:0], frame.board.AppendActions(w.actions[:0])
		for _, action := range w.actions {
			frame.steps = append(frame.steps, Step(w.Turn())<<13|Step(action.Kind)<<6|Step(action.To))
		}
		return frame.steps, true
	}
	return frame.list(false), true
}

// ForcingSteps lists the captures that could end the game in this turn.
func (w *hexWalker) ForcingSteps() []Step { return w.top.list(true) }

// list makes each step as the sum of a part for its mover and a part for its target.
func (f *hexFrame) list(forcingOnly bool) []Step {
	board, turn := &f.board, f.board.Turn()
	second := Step(board.Phase() & tzaarhex.Second)
	var parts [8]Step // by the target's side and type
	var wanted uint64
	for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
		own, enemy := min(board.Count(turn, kind), 7), min(board.Count(turn.Other(), kind), 7)
		parts[(4*int(turn)+int(kind))&7] = verbID(pieces.Stack) | (200-min(scarcity[own], 400)/2)<<gainShift
		capture := verbID(pieces.Capture) | scarcity[enemy]<<gainShift
		if enemy+int(second) <= 2 {
			capture |= forcing
			wanted |= board.Stacks(turn.Other(), kind)
		}
		parts[(4*int(turn.Other())+int(kind))&7] = capture
	}
	if !forcingOnly {
		wanted = board.Occupied()
	}
	steps, state := f.steps[:0], stateOf(board)
	for movers := board.Side(turn); movers != 0; movers &= movers - 1 {
		from := tzaarhex.Point(bits.TrailingZeros64(movers))
		mover := state | Step(from)<<6 | stackClass(board.At(from))<<(classShift+5)
		for targets := board.Targets(from) & wanted; targets != 0; targets &= targets - 1 {
			to := tzaarhex.Point(bits.TrailingZeros64(targets))
			cell := board.At(to)
			steps = append(steps, mover+parts[cell&7]+targetParts[cell]+Step(to))
		}
	}
	if board.Phase() == tzaarhex.Second && !forcingOnly {
		steps = append(steps, verbID(pieces.Pass)|state)
	}
	f.steps = steps
	return steps
}

// stateOf is the part of a step that tells the side and which action of the turn it is.
func stateOf(board *tzaarhex.Board) Step {
	state := Step(board.Turn())<<1 | Step(board.Phase()&tzaarhex.Second)
	return state<<12 | state<<(classShift+10)
}

// targetParts holds what a step takes from the stack that it lands on: the taller, the more it gains.
var targetParts = func() (parts [256]Step) {
	for cell := range parts {
		height := max(tzaarhex.Cell(cell).Height(), 1)
		parts[cell] = stackClass(tzaarhex.Cell(cell))<<classShift | Step(100*(height-1))<<gainShift
	}
	return parts
}()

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

// NullMove declines: captures are forced and run out, so a free turn is often a gift.
func (w *hexWalker) NullMove() bool { return false }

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
