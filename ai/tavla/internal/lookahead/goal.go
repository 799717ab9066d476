package lookahead

import (
	"zar/ai/tavla/cube"
	"zar/ai/tavla/internal/eval"
)

// Goal is what the side to move plays for.
type Goal struct {
	// Stakes are told to the network. Without a cube they also rank the moves.
	Stakes eval.Stakes
	// Cube, if not nil, ranks the moves by their cubeful equity.
	Cube *cube.State
}

// GoalOf returns the goal of a state of the cube.
func GoalOf(state *cube.State) Goal { return Goal{state.Prices, state} }

// Flipped returns the goal of the other side.
func (g Goal) Flipped() Goal {
	if g.Cube != nil {
		return GoalOf(g.Cube.Flipped())
	}
	return Goal{Stakes: g.Stakes.Flipped()}
}

// Size picks one of a network's two models of contact. A network that has only one uses it for both.
type Size uint8

// The sizes.
const (
	Fast Size = iota
	Large
)
