package analyze

import (
	"cmp"
	"errors"
	"fmt"

	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
)

// Board is a position on Tavla's board, as arrays.
type Board struct {
	// P1 counts p1's checkers at 26 places, in its own numbering: 0 is off, 1 to 24 are the points, and 25 is the bar. Off may be left at 0.
	P1 []int `json:"p1"`
	// P2 is the same for p2.
	P2 []int `json:"p2"`
	// Turn is the side to move, or to reply to a double: "p1", the default, or "p2".
	Turn string `json:"turn,omitempty"`
	// Score is the points of p1 and of p2 before this game.
	Score []int `json:"score,omitempty"`
	// Length is the points that win the match. Without it, it is points play.
	Length int `json:"length,omitempty"`
	// Cube is there if the cube is in play. It means "backgammon+Cube", unless the request has other rules.
	Cube *BoardCube `json:"cube,omitempty"`
}

// BoardCube is the state of the doubling cube.
type BoardCube struct {
	// Value is by default 1. While a double is offered, it is the value before the double.
	Value int `json:"value,omitempty"`
	// Owner is "p1" or "p2". Without it the cube is in the middle.
	Owner string `json:"owner,omitempty"`
	// Offered tells that the side to move has been doubled.
	Offered bool `json:"offered,omitempty"`
	// Crawford tells that this is the Crawford game.
	Crawford bool `json:"crawford,omitempty"`
}

var errNoArrays = errors.New("only a game on Tavla's board has arrays")

// boardOf returns a position as arrays, or nil in a game that has none.
func boardOf(position game.Position) *Board {
	p, ok := position.(tavla.Position)
	if !ok {
		return nil
	}
	counts := func(side game.Side) []int {
		places := make([]int, tavla.Bar+1)
		for place, count := range p.Checkers(side) {
			places[place] = int(count)
		}
		return places
	}
	score := p.Score()
	board := &Board{P1: counts(game.P1), P2: counts(game.P2), Turn: p.Turn().String(), Score: score[:], Length: p.Rules().MatchLength}
	if cube := p.Cube(); p.Rules().Cube {
		board.Cube = &BoardCube{Value: cube.Value, Offered: cube.Offered, Crawford: cube.Crawford}
		if cube.Owned {
			board.Cube.Owner = cube.Owner.String()
		}
	}
	return board
}

// position settles the rules as for an ID that says as much as the board.
func (b *Board) position(terms games.Terms) (game.Position, error) {
	start, err := terms.Parse("startpos", games.Source{Backgammon: b.Cube != nil})
	if err != nil {
		return nil, Blame("rules", err)
	}
	usual, ok := start.(tavla.Position)
	if !ok {
		return nil, errNoArrays
	}
	if b.Length > 0 && b.Cube == nil && !terms.Settled && !terms.GameNamed {
		return nil, errUndecided
	}
	p1, errP1 := checkers(b.P1)
	p2, errP2 := checkers(b.P2)
	turn, errTurn := side(cmp.Or(b.Turn, game.P1.String()))
	cube, errCube := b.Cube.state()
	if err := cmp.Or(Blame("board.p1", errP1), Blame("board.p2", errP2), Blame("board.turn", errTurn), Blame("board.cube", errCube)); err != nil {
		return nil, err
	}
	var score [2]int
	if b.Score != nil && len(b.Score) != len(score) {
		return nil, Failf(BadValue, "board.score", "the score is two numbers, not %d", len(b.Score))
	}
	copy(score[:], b.Score)

	onRoll := turn
	if cube.Offered {
		onRoll = turn.Other()
	}
	board, rules := usual.Board(), usual.Rules()
	board.Mover, board.Opponent = p1, p2
	if onRoll == game.P2 {
		board = board.Flipped()
	}
	rules.MatchLength = cmp.Or(b.Length, rules.MatchLength)
	position, err := tavla.NewPosition(board, onRoll, score, rules)
	if err != nil {
		return nil, err
	}
	position, err = position.WithCube(cube)
	return position, Blame("board.cube", err)
}

func checkers(counts []int) (tavla.Checkers, error) {
	var side tavla.Checkers
	if len(counts) != len(side) {
		return side, fmt.Errorf("a side has %d places, from off to the bar, not %d", len(side), len(counts))
	}
	total := 0
	for place, count := range counts {
		if count < 0 || count > tavla.CheckersPerSide {
			return side, fmt.Errorf("place %d has %d checkers, not 0 to %d", place, count, tavla.CheckersPerSide)
		}
		side[place] = uint8(count)
		total += count
	}
	if total > tavla.CheckersPerSide || total < tavla.CheckersPerSide && side[tavla.Off] != 0 {
		return side, fmt.Errorf("a side has %d checkers, not %d", total, tavla.CheckersPerSide)
	}
	side[tavla.Off] += uint8(tavla.CheckersPerSide - total)
	return side, nil
}

func side(name string) (game.Side, error) {
	for side := range game.P2 + 1 {
		if side.String() == name {
			return side, nil
		}
	}
	return 0, fmt.Errorf(`a side is "p1" or "p2", not %.20q`, name)
}

func (c *BoardCube) state() (game.Cube, error) {
	if c == nil {
		return game.Cube{Value: 1}, nil
	}
	owner, err := side(cmp.Or(c.Owner, game.P1.String()))
	return game.Cube{Value: cmp.Or(c.Value, 1), Owned: c.Owner != "", Owner: owner, Offered: c.Offered, Crawford: c.Crawford}, err
}

// stepsOf returns a move's steps, or nil if it is not made of any.
func stepsOf(move game.Move) [][2]int {
	play, ok := move.(tavla.Move)
	if !ok {
		return nil
	}
	steps := [][2]int{}
	for step := range play.Steps() {
		steps = append(steps, [2]int{int(step.From), int(step.To)})
	}
	return steps
}
