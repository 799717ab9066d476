package tavla

import (
	"zar/engine/dice"
	"zar/engine/game"
)

// AtScore returns the same board and roll in a match of another length, or with 0 in points play.
// If the cube is offered where nobody may double, the double is taken back.
func (p Position) AtScore(score [2]int, length int, cube game.Cube) (Position, error) {
	p = p.BeforeDouble()
	rules := p.rules
	rules.MatchLength = length
	moved, err := NewPosition(p.board, p.turn, score, rules)
	if err != nil {
		return Position{}, err
	}
	offered := cube.Offered
	cube.Offered = false
	moved, err = moved.WithCube(cube)
	if err != nil {
		return Position{}, err
	}
	moved.roll, moved.recurred = p.roll, p.recurred && !cube.Owned
	if offered && moved.Allows(game.Double) {
		return moved.Decide(game.Double), nil
	}
	return moved, nil
}

// Shots counts the rolls out of 36 with which the side to move can hit: anywhere, and outside its own home.
func (p Position) Shots() (anywhere, outside int) {
	lone := p.board.Opponent.AtLeast(1) &^ p.board.Opponent.AtLeast(2)
	blots := lone.Mirrored() & Points
	if blots == 0 || !p.Variant().Hits() || !p.board.Contact() {
		return 0, 0
	}
	var plays []Play
	for _, roll := range dice.Distinct() {
		plays = p.board.AppendPlays(plays[:0], roll)
		if p.rules.NoHitAndRun {
			plays = p.board.WithoutHitAndRun(plays)
		}
		var hit Places
		for _, play := range plays {
			for _, step := range play {
				hit |= blots & (1 << step.To)
			}
		}
		if hit != 0 {
			anywhere += roll.Ways()
		}
		if hit&^Home != 0 {
			outside += roll.Ways()
		}
	}
	return anywhere, outside
}
