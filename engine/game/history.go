package game

import (
	"slices"

	"zar/engine/dice"
)

// History is a game so far: its first position and each turn since.
type History struct {
	positions []Position
	moves     []Move
}

// NewHistory returns the history of a game that starts at a position.
func NewHistory(start Position) *History {
	return &History{positions: []Position{start}}
}

// Clone returns a copy that can be played on without changing the original.
func (h *History) Clone() *History { return h.Prefix(h.Len()) }

// Prefix returns a copy that holds the first n turns.
func (h *History) Prefix(n int) *History {
	return &History{positions: slices.Clone(h.positions[:n+1]), moves: slices.Clone(h.moves[:n])}
}

// Len is the number of turns played.
func (h *History) Len() int { return len(h.moves) }

// Position returns the current position.
func (h *History) Position() Position { return h.positions[len(h.moves)] }

// At returns the position in which turn n, from 0, was played, with its roll
// if it had one. At(Len()) is the current position.
func (h *History) At(n int) Position { return h.positions[n] }

// Move returns turn n, from 0.
func (h *History) Move(n int) Move { return h.moves[n] }

// SetRoll sets the roll of the side to move. It does nothing in a game without dice.
func (h *History) SetRoll(roll dice.Roll) {
	if diced, ok := h.Position().(Diced); ok {
		h.positions[len(h.moves)] = diced.WithRoll(roll)
	}
}

// Play adds a move that the current position gave.
func (h *History) Play(move Move) {
	if diced, ok := move.(DicedMove); ok {
		h.SetRoll(diced.Roll())
	}
	h.positions = append(h.positions, h.Position().Play(move))
	h.moves = append(h.moves, move)
}

// Result judges the game, repetition included.
func (h *History) Result() Result {
	result := h.Position().Result()
	if !result.Over() && h.occurrences() >= 3 {
		return Result{Outcome: Draw}
	}
	return result
}

// occurrences counts how often the current position has stood, this time included.
func (h *History) occurrences() int {
	count := 1
	if current, ok := h.Position().(Repeatable); ok {
		for back := 2; back <= min(current.Quiet(), h.Len()); back += 2 {
			if current.Repeats(h.positions[h.Len()-back]) {
				count++
			}
		}
	}
	return count
}
