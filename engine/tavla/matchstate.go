package tavla

import (
	"zar/engine/dice"
	"zar/engine/game"
)

// matchState is what an ID says besides the board.
type matchState struct {
	turn   game.Side // the side on roll
	roll   dice.Roll
	score  [2]int
	length int

	cube      game.Cube
	cubeFault error // why no game has such a cube, which matters only under the rule Cube
	dropped   bool
	jacoby    bool
	beaver    bool
	limit     int // 0 leaves that of the rules
}

// position returns the position on a board whose Mover is the side on roll.
func (s matchState) position(board Board, rules game.Rules) (Position, error) {
	position, err := NewPosition(board, s.turn, s.score, s.rules(rules))
	if err != nil {
		return Position{}, err
	}
	position = position.Rolled(s.roll)
	if !rules.Cube {
		position.cubeIgnored = s.cube.Value != 1 || s.cube.Owned || s.cube.Offered || s.cubeFault != nil
		return position, nil
	}
	if s.cubeFault != nil {
		return Position{}, s.cubeFault
	}
	s.cube.Offered = s.cube.Offered || s.dropped
	if position, err = position.WithCube(s.cube); err == nil && s.dropped {
		position = position.Decide(game.Drop)
	}
	return position, err
}

// rules returns the given rules with what the ID says of them.
func (s matchState) rules(rules game.Rules) game.Rules {
	rules.MatchLength = s.length
	if !rules.Cube {
		return rules
	}
	if s.length == 0 {
		rules.Jacoby, rules.Beaver = s.jacoby, rules.Beaver || s.beaver
	}
	rules.NoCrawford = rules.NoCrawford && !s.cube.Crawford
	if s.limit != 0 && s.limit != rules.HighestCube() {
		rules.CubeLimit = s.limit
	}
	return rules
}

// accept turns the cube so many times, and gives it to the side that is not on roll.
func (s *matchState) accept(turns int) {
	s.cube.Value <<= turns
	s.cube.Owned, s.cube.Owner, s.cube.Offered = true, s.turn.Other(), false
}

func oneIf(set bool) int {
	if set {
		return 1
	}
	return 0
}
