package hand

import (
	"slices"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tavla"
	"zar/engine/tzaar"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// firstStage is nil for a game that has no turn by hand.
func firstStage(position game.Position) stage {
	switch position := position.(type) {
	case tavla.Position:
		return firstTavlaStage(position)
	case pieces.Position:
		return firstTzaarStage(position)
	default:
		return nil
	}
}

// ShapeOf is the shape of a game's board. It refuses a game that has no turn by hand, which nothing else in this package may be given.
func ShapeOf(g game.Game) (schema.Shape, error) {
	start, err := g.Start(game.Setup{})
	if err != nil {
		return "", err
	}
	first := firstStage(start)
	if first == nil {
		return "", words.Refuse(schema.Unsupported, "%s cannot be played at the table: it has no turn by hand", g.Name())
	}
	return first.board(game.P1).Shape, nil
}

// Faces returns the two dice in the roll's order, or nil before the roll.
func Faces(roll dice.Roll) []int {
	if roll.IsZero() {
		return nil
	}
	return []int{roll.First(), roll.Second()}
}

// RollOf is a position's roll. It is zero before the roll, and in a game without dice.
func RollOf(position game.Position) dice.Roll {
	if diced, ok := position.(game.Diced); ok {
		return diced.Roll()
	}
	return dice.Roll{}
}

// CubeOf is a position's cube, or nil if its rules have none.
func CubeOf(position game.Position) *schema.Cube {
	cubed, hasCube := position.(game.Cubed)
	if scored, ok := position.(game.Scored); !ok || !hasCube || !scored.Rules().Cube {
		return nil
	}
	cube := cubed.Cube()
	view := &schema.Cube{Value: cube.Value, Offered: cube.Offered, Crawford: cube.Crawford}
	if cube.Owned {
		view.Owner = schema.SideOf(cube.Owner)
	}
	return view
}

// InRace reports whether the game is one in which the sides pass each other, and they have.
func InRace(position game.Position) bool {
	tavlaPosition, ok := position.(tavla.Position)
	board := tavlaPosition.Board()
	return ok && !board.Contact()
}

// WorstLoss is the most that the side to move can still lose, before the cube: 1, 2 for a mars, or 3.
func WorstLoss(position game.Position) int {
	tavlaPosition, ok := position.(tavla.Position)
	if !ok {
		return 1
	}
	board := tavlaPosition.Board()
	switch loss := board.Mover.Loss(); {
	case loss == tavla.PlainLoss:
		return 1
	case tavlaPosition.Rules().TripleMars && (loss == tavla.TripleLoss || board.Contact()):
		return 3
	}
	return 2
}

// Why tells why a game is over, if it can end in more than one way. A client may draw either colour light, so it names none.
func Why(history *game.History) (lang.Phrase, bool) {
	position, ok := history.Position().(pieces.Position)
	if !ok {
		return lang.Phrase{}, false
	}
	winner, won := history.Result().Winner()
	kind, lacks := lacking(position, winner.Other())
	_, otherLacks := lacking(position, winner)
	switch {
	case won && lacks:
		return lang.NewPhrase("the loser has no %s left", kind.String()), true
	case won && position.Hexagonal():
		return lang.NewPhrase("the loser cannot capture"), true
	case won:
		return lang.NewPhrase("the loser has no move"), true
	case !position.Result().Over():
		return lang.NewPhrase("the position stands for the third time"), true
	case lacks || otherLacks:
		return lang.NewPhrase("both sides have lost at once"), true
	}
	return lang.NewPhrase("the number of pieces has not fallen for %d turns", tzaar.QuietLimit), true
}

func lacking(position pieces.Position, side game.Side) (pieces.Kind, bool) {
	for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
		if !slices.ContainsFunc(position.Places(), func(place pieces.Place) bool {
			piece := position.At(place)
			return !piece.Empty() && piece.Side == side && piece.Kind == kind
		}) {
			return kind, true
		}
	}
	return 0, false
}
