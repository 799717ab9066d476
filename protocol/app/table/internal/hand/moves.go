package hand

import (
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// Parse reads a whole turn or a cube action, or refuses it with the rule that it breaks.
func Parse(position game.Position, text string) (game.Move, error) {
	move, err := position.ParseMove(text)
	if err != nil {
		return nil, refusal(err)
	}
	if played, ok := move.(game.DicedMove); ok && played.Roll().Sorted() != RollOf(position).Sorted() {
		return nil, words.Refuse(schema.Code(tavla.RuleWrongDice), "the roll is %v, not %v", RollOf(position), played.Roll())
	}
	return move, nil
}

// ParseChoice is [Parse] for what a side may choose, which is also "nodouble" where it could double.
func ParseChoice(position game.Position, text string) (game.Move, error) {
	if strings.EqualFold(text, game.NoDouble.String()) && MayDouble(position) {
		return game.NoDouble, nil
	}
	return Parse(position, text)
}

// MayDouble reports whether the side to move has the choice between a double and its roll.
func MayDouble(position game.Position) bool {
	return len(game.Decisions(position)) > 0 && !game.MustDecide(position)
}

// OnlyMove returns the legal move of a position that has just one.
func OnlyMove(position game.Position) (only game.Move, ok bool) {
	for move := range position.Moves() {
		if only != nil {
			return nil, false
		}
		only = move
	}
	return only, only != nil
}

// Spoken is a move as people write it, without its dice.
func Spoken(p *lang.Printer, move game.Move) string {
	switch move := move.(type) {
	case game.CubeAction:
		return p.Say([...]lang.Key{game.NoDouble: "no double", game.Double: "double", game.Take: "take", game.Drop: "drop", game.Beaver: "beaver"}[move])
	case tavla.Move:
		return move.Compact()
	default:
		return strings.ReplaceAll(move.String(), ",", " ")
	}
}

// Describe spells a legal move of the position out, step by step.
func Describe(p *lang.Printer, position game.Position, move game.Move) schema.Play {
	turn := Begin(position)
	if _, isCube := move.(game.CubeAction); !isCube {
		_, _ = turn.Replace(move) // every legal move can be spelt
	}
	return schema.Play{Move: move.String(), Steps: append([]schema.Step{}, turn.steps...), Text: Spoken(p, move)}
}
