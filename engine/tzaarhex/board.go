package tzaarhex

import (
	"math/bits"

	"zar/engine/game"
	"zar/engine/pieces"
)

// Phase is what the side to move must do next.
type Phase uint8

// The phases.
const (
	First   Phase = iota // the capture that begins a turn
	Second               // a second capture, a stacking move or a pass
	Opening              // the single capture of White's first turn
	Placing              // putting a piece on the board
)

// supply is the number of pieces of each type that a side owns.
var supply = [3]int{pieces.Tott: 15, pieces.Tzarra: 9, pieces.Tzaar: 6}

// Supply is the number of pieces of a type that each side owns.
func Supply(kind pieces.Kind) int { return supply[kind] }

const piecesPerSide = Points / 2

// Cell is the content of a point: from the top bit down, five bits of height,
// one of side and two of type. The zero Cell is empty.
type Cell uint8

func newCell(side game.Side, kind pieces.Kind, height int) Cell {
	return Cell(height<<3) | Cell(side<<2) | Cell(kind)
}

// Height is the number of pieces in the stack.
func (c Cell) Height() int { return int(c >> 3) }

// Side is the stack's owner.
func (c Cell) Side() game.Side { return game.Side(c >> 2 & 1) }

// Kind is the type of the top piece.
func (c Cell) Kind() pieces.Kind { return pieces.Kind(c & 3) }

// Board is the state of a game between two actions. It is what a search works
// on: a plain value that is copied, then changed by [Board.Apply].
type Board struct {
	cells [64]Cell
	sides [2]uint64
	kinds [4]uint64 // the last is empty, and spares a bounds check
	tall  uint64
	key   uint64
	turn  game.Side
	phase Phase
}

// Action is one step of a turn, in a form that is cheap to play.
type Action struct {
	// Verb is Put, Capture, Stack or Pass.
	Verb     pieces.Verb
	From, To Point
	// Kind is the type that Put places.
	Kind pieces.Kind
}

// Turn is the side to act.
func (b *Board) Turn() game.Side { return b.turn }

// Phase is what that side must do.
func (b *Board) Phase() Phase { return b.phase }

// At returns the content of a point.
func (b *Board) At(p Point) Cell { return b.cells[p&63] }

// Cells returns the content of every point, to be read and not changed.
func (b *Board) Cells() *[64]Cell { return &b.cells }

// Tall returns the points of the stacks of two or more pieces, as a bitboard.
func (b *Board) Tall() uint64 { return b.tall }

// Side returns the points of one side's stacks, as a bitboard.
func (b *Board) Side(side game.Side) uint64 { return b.sides[side&1] }

// Stacks returns the points of one side's stacks of one type, as a bitboard.
func (b *Board) Stacks(side game.Side, kind pieces.Kind) uint64 {
	return b.sides[side&1] & b.kinds[kind&3]
}

// Count is the number of stacks of one side and type.
func (b *Board) Count(side game.Side, kind pieces.Kind) int {
	return bits.OnesCount64(b.Stacks(side, kind))
}

// Occupied returns the points of all stacks, as a bitboard.
func (b *Board) Occupied() uint64 { return b.sides[0] | b.sides[1] }

// Key is a hash of the stacks, the side to act and the phase.
func (b *Board) Key() uint64 { return b.key ^ mix(Nowhere, Cell(b.phase)<<1|Cell(b.turn)) }

func mix(p Point, cell Cell) uint64 {
	x := (uint64(p)<<8 | uint64(cell) + 1) * 0x9e3779b97f4a7c15
	x = (x ^ x>>31) * 0xbf58476d1ce4e5b9
	return x ^ x>>29
}

// toggle puts a stack on an empty point, or lifts that very stack off again.
func (b *Board) toggle(p Point, cell Cell) {
	b.cells[p&63] ^= cell
	b.sides[cell.Side()] ^= p.bit()
	b.kinds[cell.Kind()] ^= p.bit()
	b.tall ^= uint64(min(cell>>4, 1)) << (p & 63)
	b.key ^= mix(p, cell)
}

// Apply plays an action that [Board.AppendActions] gave. The side to act stays
// the same only after a first capture that does not win.
func (b *Board) Apply(action Action) {
	switch action.Verb {
	case pieces.Put:
		b.toggle(action.To, newCell(b.turn, action.Kind, 1))
		if b.turn = b.turn.Other(); b.Occupied() == allPoints {
			b.phase = Opening
		}
		return
	case pieces.Capture, pieces.Stack:
		mover, target := b.At(action.From), b.At(action.To)
		b.toggle(action.From, mover)
		b.toggle(action.To, target)
		if action.Verb == pieces.Stack {
			mover += target &^ 7
		}
		b.toggle(action.To, mover)
		if b.phase == First && b.Stacks(target.Side(), target.Kind()) != 0 {
			b.phase = Second
			return
		}
	}
	b.turn, b.phase = b.turn.Other(), First
}

// Lacks reports whether a side has no stack of some type.
func (b *Board) Lacks(side game.Side) bool {
	own := b.Side(side)
	return own&b.kinds[0] == 0 || own&b.kinds[1] == 0 || own&b.kinds[2] == 0
}

// Result tells whether the game is over.
func (b *Board) Result() game.Result {
	switch {
	case b.phase == Placing || b.phase == Second:
		return game.Result{}
	case b.Lacks(b.turn.Other()):
		return game.Win(b.turn, 1)
	case b.Lacks(b.turn) || !b.canCapture():
		return game.Win(b.turn.Other(), 1)
	}
	return game.Result{}
}
