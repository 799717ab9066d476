package tzaar

import (
	"zar/engine/game"
	"zar/engine/pieces"
)

// QuietLimit is the number of turns without a fall in the number of pieces that draws the game.
const QuietLimit = 100

// Board is the state of a game as bitboards. It is what a search works on: a
// plain value that is copied, then changed by [Board.Apply].
type Board struct {
	sides   [2]Set
	kinds   [3]Set
	strong  Set
	squares Set
	quiet   uint16
	size    uint8
	turn    game.Side
	opening bool
}

// Change is what a turn does to the board, whatever its route.
type Change struct {
	// Taken holds the enemy pieces that are captured or removed.
	Taken Set
	// From and To are the same for a chain that comes back to its start.
	From, To Square
	Combine  bool
}

// Normal returns the one value that all changes with the same effect share:
// it does not matter which piece made a chain that came back to its start.
func (c Change) Normal() Change {
	if c.From == c.To {
		return Change{Taken: c.Taken}
	}
	return c
}

// Size is the number of files, and of ranks.
func (b *Board) Size() int { return int(b.size) }

// Turn is the side to move.
func (b *Board) Turn() game.Side { return b.turn }

// Quiet is the number of turns since the number of pieces last fell.
func (b *Board) Quiet() int { return int(b.quiet) }

// Side returns the squares of one side's pieces.
func (b *Board) Side(side game.Side) Set { return b.sides[side&1] }

// Kind returns the squares of both sides' pieces of one type.
func (b *Board) Kind(kind pieces.Kind) Set { return b.kinds[kind] }

// Strong returns the squares of both sides' strong pieces.
func (b *Board) Strong() Set { return b.strong }

// Vacant returns the empty squares.
func (b *Board) Vacant() Set { return b.squares.Without(b.occupied()) }

func (b *Board) occupied() Set { return b.sides[0].Or(b.sides[1]) }

// KindAt returns the type of the piece on a square that is not empty.
func (b *Board) KindAt(square Square) pieces.Kind {
	switch {
	case b.kinds[pieces.Tzaar].Has(square):
		return pieces.Tzaar
	case b.kinds[pieces.Tzarra].Has(square):
		return pieces.Tzarra
	}
	return pieces.Tott
}

// Key is a hash of the pieces, the side to move and whether the removal is due.
func (b *Board) Key() uint64 {
	state := uint64(b.turn) + 1
	if b.opening {
		state += 2
	}
	return b.sides[0].Hash(b.sides[1].Hash(fold(state))) ^ b.kinds[0].Hash(b.kinds[1].Hash(b.strong.Hash(0)))
}

// Apply plays a change that a [Generator] gave for this board. The zero Change
// only passes the turn, which a search may try though the rules forbid it.
func (b *Board) Apply(change Change) {
	b.quiet++
	if change.Combine || !change.Taken.Empty() {
		b.quiet = 0
	}
	b.shift(change)
	b.turn, b.opening = b.turn.Other(), false
}

// shift moves the pieces, and leaves the turn where it is.
func (b *Board) shift(change Change) {
	if change.From == change.To {
		b.clear(change.Taken)
		return
	}
	kind, strong := b.KindAt(change.From), b.strong.Has(change.From)
	if change.Combine {
		kind, strong = min(kind, b.KindAt(change.To)), true
	}
	to := only(change.To)
	b.clear(change.Taken.Or(to).Or(only(change.From)))
	b.put(to, b.turn, kind, strong)
}

func (b *Board) put(at Set, side game.Side, kind pieces.Kind, strong bool) {
	b.sides[side&1] = b.sides[side&1].Or(at)
	b.kinds[kind] = b.kinds[kind].Or(at)
	if strong {
		b.strong = b.strong.Or(at)
	}
}

func (b *Board) clear(gone Set) {
	b.sides[0], b.sides[1] = b.sides[0].Without(gone), b.sides[1].Without(gone)
	b.kinds[0], b.kinds[1], b.kinds[2] = b.kinds[0].Without(gone), b.kinds[1].Without(gone), b.kinds[2].Without(gone)
	b.strong = b.strong.Without(gone)
}

// Lacks reports whether a side has no piece of some type.
func (b *Board) Lacks(side game.Side) bool {
	own := b.Side(side)
	return own.And(b.kinds[0]).Empty() || own.And(b.kinds[1]).Empty() || own.And(b.kinds[2]).Empty()
}

// Result judges the board by every rule but repetition.
func (b *Board) Result() game.Result {
	if b.Lacks(b.turn) || !b.canMove() {
		if b.Lacks(b.turn.Other()) {
			return game.Result{Outcome: game.Draw}
		}
		return game.Win(b.turn.Other(), 1)
	}
	if b.quiet >= QuietLimit {
		return game.Result{Outcome: game.Draw}
	}
	return game.Result{}
}

func (b *Board) canMove() bool {
	canStep := !b.Side(b.turn).Spread().And(b.Vacant()).Empty()
	if canStep && !b.opening {
		return true
	}
	var generator Generator
	return len(generator.Generate(b, 0)) > 0
}

// absorbers returns the neighbours that a piece could combine with and leave
// as they are. Whichever it goes on, the board is the same.
func (b *Board) absorbers(from Square) Set {
	partners := around[from].And(b.Side(b.turn)).And(b.strong)
	for kind := b.KindAt(from) + 1; kind <= pieces.Tzaar; kind++ {
		partners = partners.Without(b.kinds[kind])
	}
	return partners
}

func (b *Board) mayCombine() bool { return b.Side(b.turn).Len() < b.Side(b.turn.Other()).Len() }
