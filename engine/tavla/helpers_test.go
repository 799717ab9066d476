package tavla

import (
	"errors"
	"testing"

	"zar/engine/dice"
	"zar/engine/game"
)

var (
	_ game.Game       = Game{}
	_ game.Diced      = Position{}
	_ game.Cubed      = Position{}
	_ game.Scored     = Position{}
	_ game.Raced      = Position{}
	_ game.Identified = Position{}
	_ game.Noticed    = Position{}
	_ game.DicedMove  = Move{}
)

const startID = "4HPwATDgc/ABMA"

func mustParse(t testing.TB, text string) Position {
	t.Helper()
	position, err := ParsePosition(text, game.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	return position
}

func rolled(t testing.TB, position Position, text string) Position {
	t.Helper()
	roll, err := dice.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return position.Rolled(roll)
}

// setUp returns p1's turn. Both sides are in p1's numbering, and the other checkers are off.
func setUp(t testing.TB, mover, enemy Checkers, rules game.Rules) Position {
	t.Helper()
	board := Board{Mover: mover}
	for place, count := range enemy {
		board.Opponent[Bar-place] = count
	}
	for _, side := range []*Checkers{&board.Mover, &board.Opponent} {
		side[Off] = CheckersPerSide
		for _, count := range side[1:] {
			side[Off] -= count
		}
	}
	position, err := NewPosition(board, game.P1, [2]int{}, rules)
	if err != nil {
		t.Fatal(err)
	}
	return position
}

// ruleOf returns the rule that an error names, or "" for nil.
func ruleOf(err error) Rule {
	var broken *RuleError
	switch {
	case err == nil:
		return ""
	case errors.As(err, &broken):
		return broken.Rule
	default:
		return Rule("not a RuleError: " + err.Error())
	}
}
