package hand

import (
	"cmp"

	"zar/engine/game"
	"zar/engine/tavla"
)

// InMatch puts a position under a match's rules. Without the rule
// Cube it loses its cube, and from points play or a match of another length its Crawford game.
// The score of points play counts for nothing, and a double on offer is taken back.
func InMatch(position game.Position, rules game.Rules) (game.Position, error) {
	was, ok := position.(tavla.Position)
	if !ok {
		return position, nil
	}
	before, score, cube := was.BeforeDouble(), was.Score(), was.Cube()
	if was.Rules().MatchLength == 0 {
		score = [2]int{}
	}
	cube.Crawford = cube.Crawford && was.Rules().MatchLength == rules.MatchLength
	if !rules.Cube {
		cube = game.Cube{Value: 1}
	}
	now, err := tavla.NewPosition(before.Board(), before.Turn(), score, rules)
	cubed, cubeErr := now.WithCube(cube)
	return cubed.BeforeDouble().Rolled(was.Roll()), cmp.Or(err, cubeErr)
}
