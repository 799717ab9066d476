package hand

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tavla"
	"zar/protocol/app/table/schema"
)

func firstStage(position game.Position) stage {
	switch position := position.(type) {
	case tavla.Position:
		return firstTavlaStage(position)
	case pieces.Position:
		return firstTzaarStage(position)
	}
	panic(fmt.Sprintf("the table has no stage for %T", position)) // a test begins a turn of every game
}

// Faces returns the two dice in the roll's order.
func Faces(roll dice.Roll) []int { return []int{roll.First(), roll.Second()} }

// InRace reports whether the game is one in which the sides pass each other, and they have.
func InRace(position game.Position) bool {
	tavlaPosition, ok := position.(tavla.Position)
	board := tavlaPosition.Board()
	return ok && !board.Contact()
}

// Why tells why a game of Tzaar is over. It is "" for Tavla, which ends in one way only.
func Why(history *game.History) string {
	position, ok := history.Position().(pieces.Position)
	if !ok {
		return ""
	}
	if winner, won := history.Result().Winner(); won {
		// A client may draw either colour light, so the text names none.
		return strings.ReplaceAll(position.Ending(), pieces.Colour(winner.Other()), "the loser")
	}
	return cmp.Or(position.Ending(), "the position stands for the third time")
}

// Parse reads a whole turn, or refuses it with the rule that it breaks.
func Parse(position game.Position, text string) (game.Move, error) {
	move, err := position.ParseMove(text)
	if err != nil {
		return nil, refusal(err)
	}
	played, isDiced := move.(game.DicedMove)
	if diced, ok := position.(game.Diced); ok && isDiced && played.Roll().Sorted() != diced.Roll().Sorted() {
		return nil, schema.Refuse(schema.Code(tavla.RuleWrongDice), "the roll is %v, not %v", diced.Roll(), played.Roll())
	}
	return move, nil
}

// refusal gives a broken rule its code, which is the engine's name for the rule.
func refusal(err error) error {
	if broken, ok := errors.AsType[*tavla.RuleError](err); ok {
		return schema.Refuse(schema.Code(broken.Rule), "%v", err)
	}
	if broken, ok := errors.AsType[*pieces.RuleError](err); ok {
		return schema.Refuse(schema.Code(broken.Rule), "%v", err)
	}
	return err
}
