package tavla

import (
	"errors"

	"zar/engine/game"
)

// Game is Tavla as a [game.Game]. Its positions are of type [Position].
type Game struct{}

// Name returns "tavla".
func (Game) Name() string { return "tavla" }

// MaxMatchLength returns [MaxMatchLength], for [game.Matched].
func (Game) MaxMatchLength() int { return MaxMatchLength }

// Start returns the first position of a game, before the roll.
func (Game) Start(setup game.Setup) (game.Position, error) {
	if setup.Placement {
		return nil, errors.New("tavla has no placement phase")
	}
	start, err := NewPosition(StartBoard(), setup.Turn, setup.Score, setup.Rules)
	if err == nil && setup.Crawford && setup.Rules.Cube {
		start, err = start.WithCube(game.Cube{Value: 1, Crawford: true})
	}
	return orNil(start, err)
}

// Parse reads a position as [ParsePosition] does.
func (Game) Parse(text string, rules game.Rules) (game.Position, error) {
	return orNil(ParsePosition(text, rules))
}

func orNil(position Position, err error) (game.Position, error) {
	if err != nil {
		return nil, err
	}
	return position, nil
}
