package net

import (
	"zar/engine/game"
	"zar/engine/tzaar"
)

// The features that pieces-3 adds to pieces-2. They tell how well a side's pieces cover one another.
// A line through a piece is open if an enemy could come to jump it there. A piece is threatened if one move brings an enemy to that.
const (
	// For each side: whose, and the pairs of its pieces that stand side by side, against its number of pieces.
	squareBonds = squareWallRows
	// For each side: whose, its pieces with an open line, and those with two.
	squareOpen = squareBonds + 2*16*4
	// For each side: whose, its threatened pieces, and the squares in the enemy's reach from which two can be jumped.
	squareThreats = squareOpen + 2*16*8
	// For each side: whose, and the squares that its steps reach where it cannot be jumped.
	squareHavens = squareThreats + 2*10*4
	// For each type: whose, plenty, how many have no open line, and how many are threatened.
	squareCover = squareHavens + 2*24
	// For each corner: who holds it, both sides' pieces around it, and the types of the side that has more of them.
	squareCorner = squareCover + 2*6*4*3

	squareRows = squareCorner + 3*7*7*4
)

// corner is a corner square, with the three by three squares that it is the corner of.
type corner struct {
	square tzaar.Square
	block  tzaar.Set
}

// cornersOf holds those of the 6×6 board, and then of the 9×9 one.
var cornersOf = func() (corners [2][4]corner) {
	for i, rules := range [...]tzaar.Game{tzaar.Small, tzaar.Large} {
		start, _ := rules.Start(game.Setup{}) // the plain set-up is always there
		board := start.(tzaar.Position).Board()
		squares := board.Vacant().Or(board.Side(game.P1)).Or(board.Side(game.P2))
		for n, rest := 0, board.Corners(); !rest.Empty(); n, rest = n+1, rest.Rest() {
			corners[i][n] = corner{rest.First(), rest.First().Neighbours().And(squares).Spread().And(squares)}
		}
	}
	return corners
}()

// appendFormation appends the features that pieces-3 adds. The view must be of the board.
func (v *squareView) appendFormation(list []Feature, b *tzaar.Board) []Feature {
	sides, vacant := [2]tzaar.Set{b.Side(b.Turn()), b.Side(b.Turn().Other())}, b.Vacant()
	for i, own := range sides {
		whose, enemy, reach := Feature(i), sides[1-i], v.reach[1-i]
		lines := own.Lines(enemy, vacant)
		exposed := b.Exposed(reach.Or(enemy))
		threatened, size := exposed.And(own), own.Len()
		list = append(list,
			squareBonds+(whose*16+clamp(6*lines.Bonds/max(size, 1), 0, 15))*4+clamp(size/6, 0, 3),
			squareOpen+(whose*16+clamp(lines.Open.Len(), 0, 15))*8+clamp(lines.Wide.Len(), 0, 7),
			squareThreats+(whose*10+clamp(threatened.Len(), 0, 9))*4+clamp(lines.Forks.And(reach).Len(), 0, 3),
			squareHavens+whose*24+clamp(v.reach[i].Without(exposed).Len(), 0, 23))
		for _, set := range v.groups[3*i:][:3] {
			list = append(list, squareCover+((whose*6+plenty(set.Len()))*4+clamp(set.Without(lines.Open).Len(), 0, 3))*3+clamp(set.And(threatened).Len(), 0, 2))
		}
	}
	for _, c := range &cornersOf[b.Size()/9] {
		own, enemy := c.block.And(sides[0]).Len(), c.block.And(sides[1]).Len()
		holder, types := Feature(sides[0].Bit(c.square)+2*sides[1].Bit(c.square)), Feature(0)
		for _, set := range v.groups[3*clamp(enemy-own, 0, 1):][:3] {
			if !set.And(c.block).Empty() {
				types++
			}
		}
		list = append(list, squareCorner+((holder*7+clamp(own, 0, 6))*7+clamp(enemy, 0, 6))*4+types)
	}
	return list
}
