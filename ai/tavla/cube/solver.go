package cube

import (
	"math"

	"zar/ai/tavla/bearoff"
	"zar/ai/tavla/internal/eval"
	"zar/engine/dice"
	"zar/engine/tavla"
)

const (
	// SolvedCheckers is the most that each side may have left in a bear-off that is solved exactly.
	SolvedCheckers = 4
	// shortBoards counts the home boards with so many checkers or fewer.
	shortBoards = 210
	unsolved    = math.MinInt32
)

func short(c *tavla.Checkers) bool {
	return c[tavla.Off] >= tavla.CheckersPerSide-SolvedCheckers && bearoff.AtHome(c)
}

// pair is a short bear-off, by each side's [bearoff.Index].
type pair struct{ mover, opponent uint8 }

// solver solves short bear-offs with the cube, at any score. A table of them all would be needed for
// each score, so it solves only those that are asked for, and remembers them while the game lasts.
type solver struct {
	// next has the boards that each roll can lead to.
	next *[shortBoards]*[21][]uint8
	// rolling has the equities of not doubling, by state, mover and opponent.
	rolling [stateCount]*[shortBoards]*[shortBoards]eval.Equity
}

func (v *solver) pairOf(b *tavla.Board) pair { return pair{v.learn(b.Mover), v.learn(b.Opponent)} }

// learn lists the moves of a board and of all that follow it, and returns its index.
func (v *solver) learn(c tavla.Checkers) uint8 {
	if v.next == nil {
		v.next = new([shortBoards]*[21][]uint8)
	}
	at := bearoff.Index(&c)
	if at == 0 || v.next[at] != nil {
		return uint8(at)
	}
	board, next := tavla.Board{Mover: c}, new([21][]uint8)
	for i, roll := range dice.Distinct() {
		for _, play := range board.AppendPlays(nil, roll) {
			next[i] = append(next[i], v.learn(board.After(play).Opponent))
		}
	}
	v.next[at] = next
	return uint8(at)
}

// equity is that of rolling, in a game that is not over.
func (v *solver) equity(p pair, s *State) eval.Equity {
	known := v.slot(p, s)
	if *known != unsolved {
		return *known
	}
	var sum eval.Sum36
	for i, roll := range dice.Distinct() {
		best := eval.Equity(unsolved)
		for _, next := range v.next[p.mover][i] {
			best = max(best, -v.decided(pair{p.opponent, next}, s.flipped))
		}
		sum.Add(best, roll.Ways())
	}
	*known = sum.Mean()
	return *known
}

// decided is the equity before the cube decision. Both sides have borne off, so there is no mars.
func (v *solver) decided(p pair, s *State) eval.Equity {
	if p.opponent == 0 {
		return -eval.Point
	}
	rolling := v.equity(p, s)
	if s.doubled == nil || rolling == eval.Point {
		return rolling
	}
	return s.Decide(rolling, v.equity(p, s.doubled)).Equity()
}

func (v *solver) slot(p pair, s *State) *eval.Equity {
	if v.rolling[s.id] == nil {
		v.rolling[s.id] = new([shortBoards]*[shortBoards]eval.Equity)
	}
	row := &v.rolling[s.id][p.mover]
	if *row == nil {
		*row = new([shortBoards]eval.Equity)
		for i := range *row {
			(*row)[i] = unsolved
		}
	}
	return &(*row)[p.opponent]
}
