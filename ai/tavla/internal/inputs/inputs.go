// Package inputs turns a board into what the networks read: a short list
// of the inputs that are not zero.
//
// Each checker is one input, named by its side, its place and its height there,
// so a step changes two of them. The features say what a small network cannot
// easily work out from those: shots, blockades, the race. Each variant has its own.
package inputs

import (
	"zar/ai/internal/kernel"
	"zar/engine/tavla"
)

// Entry is an input that is not zero. Its value is from -One to One.
type Entry = kernel.Entry

// One is the largest value of an input.
const One = 1<<15 - 1

// Side is the side to move or its opponent.
type Side int

// The sides.
const (
	Mover Side = iota
	Opponent
)

// The layout of the rows.
const (
	// Bias is the row that is always One.
	Bias = 0
	// Heights is how many checkers on a point have rows of their own. Higher ones share the last.
	Heights = 5
	// BoardRows counts the bias and the checkers' rows, with padding. They come first.
	BoardRows = 256
	// FeatureRows counts those and the features' rows. The stakes' rows follow.
	FeatureRows = 384
	// Most is the longest list of entries that a board can give.
	Most = 128

	sideRows = 2 + 24*Heights
)

// Checker returns the row of the checker that stands on so many others at a place.
// All checkers on the bar share a row, as do all that are off.
func Checker(side Side, place, below int) uint16 {
	row := 1 + int(side)*sideRows + place
	if height := min(below, Heights-1); height > 0 && tavla.Points.Has(place) {
		row += 1 + height*24
	}
	return uint16(row)
}

// List has room for the entries of any board. The methods that fill it take
// the number of entries in it, and return the new number.
type List [Most]Entry

// Encoder makes the entries of boards. It never changes, so goroutines may share one.
type Encoder struct {
	// stacks has the entry of each checker by side, place and height.
	stacks  [2][32][16]Entry
	escapes escapeTable
	_       escapes // vector code reads one entry past the table
	vector  *vector // nil if the CPU has no vector code
	set     Set
}

// NewEncoder builds the tables of the set's encoder.
func (s Set) NewEncoder() *Encoder {
	e := Encoder{set: s}
	for side := range e.stacks {
		for place := range tavla.Bar + 1 {
			for below := range tavla.CheckersPerSide {
				e.stacks[side][place][below] = Entry{Row: Checker(Side(side), place, below), Value: One}
			}
		}
	}
	e.escapes.fill()
	e.vector = newVector(&e)
	return &e
}

// Set returns the input set whose entries the encoder makes.
func (e *Encoder) Set() Set { return e.set }

// All fills the list with every entry of an unfinished game, and returns them.
func (e *Encoder) All(list *List, b *tavla.Board) []Entry {
	return list[:e.Features(list, e.Board(list, b), b)]
}

// Board starts the list with the bias and the checkers.
func (e *Encoder) Board(list *List, b *tavla.Board) int {
	list[0] = Entry{Row: Bias, Value: One}
	n := 1
	for side, checkers := range [...]*tavla.Checkers{&b.Mover, &b.Opponent} {
		for places := checkers.AtLeast(1) | 1<<tavla.Off; places != 0; places &= places - 1 {
			// A whole stack is copied, and the next overwrites what was too much.
			place := places.Lowest()
			stack := e.stacks[side][place&31]
			*(*[16]Entry)(list[n&31:]) = stack
			n += int(checkers[place])
		}
	}
	return n
}

// Play adds what turns the entries of the flipped board into those of the board after the play.
func (e *Encoder) Play(list *List, n int, b *tavla.Board, play tavla.Play) int {
	own, enemy, hits := b.Mover, b.Opponent, b.Variant.Hits()
	move := func(side Side, checkers *tavla.Checkers, from, to uint8) {
		checkers[from]--
		list[n] = Entry{Row: e.stacks[side][from&31][checkers[from]&15].Row, Value: -One}
		list[n+1] = e.stacks[side][to&31][checkers[to]&15]
		checkers[to]++
		n += 2
	}
	for _, step := range &play {
		if step.From == tavla.Off {
			break
		}
		move(Opponent, &own, step.From, step.To)
		if step.To != tavla.Off && enemy[tavla.Bar-step.To] != 0 && hits {
			move(Mover, &enemy, tavla.Bar-step.To, tavla.Bar)
		}
	}
	return n
}
