package tavla

import (
	"fmt"

	"zar/engine/game"
)

// Game is a [Variant] as a [game.Game], and the zero value is Tavla. Its positions are of type [Position].
type Game struct {
	Variant Variant
}

// Name returns "tavla" or "nardy".
func (g Game) Name() string { return g.Variant.String() }

// MaxMatchLength returns [MaxMatchLength], for [game.Matched].
func (Game) MaxMatchLength() int { return MaxMatchLength }

// Has reports whether a position is one of this variant's, for [game.Recognizer].
func (g Game) Has(position game.Position) bool {
	p, ok := position.(Position)
	return ok && p.board.Variant == g.Variant
}

// Start returns the first position of a game, before the roll.
func (g Game) Start(setup game.Setup) (game.Position, error) {
	if !g.Variant.known() {
		return nil, fmt.Errorf("there is no %s", g.Variant)
	}
	if setup.Placement {
		return nil, fmt.Errorf("%s has no placement phase", g.Name())
	}
	start, err := NewPosition(g.Variant.Start(setup.Rules), setup.Turn, setup.Score, setup.Rules)
	if err == nil && setup.Crawford && setup.Rules.Cube {
		start, err = start.WithCube(game.Cube{Value: 1, Crawford: true})
	}
	return orNil(start, err)
}

// Parse reads a position as [Variant.ParsePosition] does.
func (g Game) Parse(text string, rules game.Rules) (game.Position, error) {
	return orNil(g.Variant.ParsePosition(text, rules))
}

func orNil(position Position, err error) (game.Position, error) {
	if err != nil {
		return nil, err
	}
	return position, nil
}
