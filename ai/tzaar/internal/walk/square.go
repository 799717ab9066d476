package walk

import (
	"zar/ai/tzaar/internal/policy"
	"zar/ai/tzaar/net"
	"zar/engine/game"
	"zar/engine/tzaar"
)

// ChainLimit bounds the time and memory of one node. Real games stay far below it.
const ChainLimit = 1024

type squareFrame struct {
	board     tzaar.Board
	generator tzaar.Generator
	changes   []tzaar.Change
	steps     []Step
	// reversible is the number of turns that led here and could be repeated.
	reversible int
}

type squareWalker struct {
	stack[squareFrame]
	evaluator *net.SquareEvaluator
	cache     cache
	outlook   squareOutlook
	cues      []policy.Cues
	// keys holds the positions of the game since its last capture, and then those of the stack.
	keys []uint64
}

func (w *squareWalker) Start(history *game.History) {
	w.moveTo(0)
	w.top.board = history.Position().(tzaar.Position).Board()
	w.top.reversible = min(w.top.board.Quiet(), history.Len())
	w.keys = w.keys[:0]
	for turn := history.Len() - w.top.reversible; turn <= history.Len(); turn++ {
		board := history.At(turn).(tzaar.Position).Board()
		w.keys = append(w.keys, board.Key())
	}
}

func (w *squareWalker) Rebase() {
	current := w.top
	w.moveTo(0)
	w.top.board, w.top.reversible = current.board, current.reversible
}

func (w *squareWalker) Traits() Traits { return Traits{StepsPerTurn: 1, TurnsLeft: 24} }

func (w *squareWalker) Turn() game.Side { return w.top.board.Turn() }

// Key takes in the count of quiet turns once a search could reach its limit.
func (w *squareWalker) Key() uint64 {
	key := w.keys[len(w.keys)-1]
	if quiet := w.top.board.Quiet(); quiet > tzaar.QuietLimit-24 {
		key ^= uint64(quiet) * 0x9e3779b97f4a7c15
	}
	return key
}

func (w *squareWalker) Status() Status {
	if result := w.top.board.Result(); result.Over() {
		return statusOf(result, w.Turn())
	}
	last, repeats := len(w.keys)-1, 0
	for back := 4; back <= w.top.reversible; back += 2 {
		if w.keys[last-back] == w.keys[last] {
			if repeats++; repeats == 2 || back < w.height {
				return Drawn
			}
		}
	}
	return Open
}

func (w *squareWalker) Evaluate() net.Evaluation {
	key := w.keys[len(w.keys)-1]
	slot := w.cache.slot(key)
	if slot.key != key {
		*slot = cached{key, w.evaluateAfresh()}
	}
	eval := slot.eval
	eval.Quiet = uint8(min(w.top.board.Quiet(), tzaar.QuietLimit))
	return eval
}

// evaluateAfresh scores a draw if the side that is behind has a fortress.
func (w *squareWalker) evaluateAfresh() net.Evaluation {
	board := &w.top.board
	eval, behind := w.evaluator.Evaluate(board), board.Turn()
	if eval.Score > 0 {
		behind = behind.Other()
	}
	if board.Fortress(behind) {
		eval.Score = 0
	}
	return eval
}

// Material counts a strong piece as one and a half.
func (w *squareWalker) Material() (own, enemy int) {
	board := &w.top.board
	halves := func(side tzaar.Set) int { return 2*side.Len() + side.And(board.Strong()).Len() }
	return halves(board.Side(w.Turn())), halves(board.Side(w.Turn().Other()))
}

func (w *squareWalker) Features(list []net.Feature) ([]net.Feature, net.Evaluation) {
	return net.SquareFeatures(list, &w.top.board)
}

func (w *squareWalker) Steps() ([]Step, bool) {
	frame := w.top
	frame.changes = frame.generator.Generate(&frame.board, ChainLimit)
	return frame.describe(false), !frame.generator.Cut()
}

func (w *squareWalker) ForcingSteps() []Step {
	frame := w.top
	frame.changes = frame.generator.Captures(&frame.board, ChainLimit)
	return frame.describe(true)
}

func (w *squareWalker) Play(step Step) { w.apply(w.top.changes[step.index()]) }

func (w *squareWalker) PlayMove(move game.Move) { w.apply(move.(tzaar.Move).Change()) }

func (w *squareWalker) NullMove() bool {
	w.apply(tzaar.Change{})
	w.top.reversible = 0
	return true
}

func (w *squareWalker) apply(change tzaar.Change) {
	parent := w.top
	w.moveTo(w.height + 1)
	w.top.board = parent.board
	w.top.board.Apply(change)
	w.top.reversible = min(parent.reversible+1, w.top.board.Quiet())
	w.keys = append(w.keys, w.top.board.Key())
}

func (w *squareWalker) Undo() {
	w.moveTo(w.height - 1)
	w.keys = w.keys[:len(w.keys)-1]
}

func (w *squareWalker) Moves(line []Step) []game.Move {
	var moves []game.Move
	var generator tzaar.Generator
	board := w.top.board
	for _, step := range line {
		change := generator.Generate(&board, ChainLimit)[step.index()]
		// MoveFor looks at more chains than ChainLimit, so it finds this one.
		move, _ := board.Position().MoveFor(change)
		moves = append(moves, move)
		board.Apply(change)
	}
	return moves
}
