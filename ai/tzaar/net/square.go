package net

import (
	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tzaar"
)

// The features of the square boards, block by block. "Whose" is 0 for the side
// to move. A piece's exposure is one of: far from the enemy, two squares from
// one, next to one, and attacked.
const (
	// For each piece: whose, type, plenty of the type, zone, strength, exposure.
	squareWorth = 0
	// For each piece: whose, whether it has fewer pieces, its square up to symmetry, strength, exposure.
	squarePost = squareWorth + 2*3*6*3*2*4
	// For each type: whose, type, count, how many are attacked, whether one is in a corner.
	squareCount = squarePost + 2*2*15*2*4
	// For each side: whose, its number of pieces, and how many of its types are in a corner.
	squareForce = squareCount + 2*3*16*3*2
	// For each side: whose, and the number of squares that its jumps reach.
	squareLandings = squareForce + 2*34*4
	// For each side: whose, and the number of squares that its steps reach.
	squareRoom = squareLandings + 2*32
	// For each side: whose, and the number of its pieces that are attacked.
	squareAttacked = squareRoom + 2*32
	// The mover's lead in pieces, which decides who may combine.
	squareLead = squareAttacked + 2*12

	squareRows = squareLead + 33
)

// site is a square's share of the features squareWorth and squarePost.
type site struct {
	worth, post Feature
	corner      uint8
}

// sites holds the 6×6 board, and then the 9×9 one.
var sites = func() (tables [2][128]site) {
	for i, size := range [2]int{6, 9} {
		for square := range tzaar.Square(90) {
			x, y := min(square.File(), size-1-square.File()), min(square.Rank(), size-1-square.Rank())
			near, far := min(x, y), max(x, y)
			if near < 0 {
				continue
			}
			// A piece in a corner (zone 0) cannot be jumped, and one on the edge (1) only along it.
			zone := min(near, 1) + min(far, 1)
			tables[i][square] = site{worth: Feature(zone) * 2 * 4, post: Feature(far*(far+1)/2+near) * 2 * 4}
			if zone == 0 {
				tables[i][square].corner = 1
			}
		}
	}
	return tables
}()

// SquareFeatures appends the features of a board. The eval has no score yet.
func SquareFeatures(list []Feature, b *tzaar.Board) ([]Feature, Evaluation) {
	var eval Evaluation
	var jumped, landings, touched [2]tzaar.Set
	sides := [2]game.Side{b.Turn(), b.Turn().Other()}
	vacant, sites := b.Vacant(), &sites[b.Size()/9]
	board := vacant.Or(b.Side(game.P1)).Or(b.Side(game.P2))
	for whose, side := range sides {
		jumped[whose], landings[whose] = b.Reach(side)
		touched[whose] = b.Side(side).Spread().And(board)
	}
	lead := b.Side(sides[0]).Len() - b.Side(sides[1]).Len()
	for i, side := range sides {
		whose, own := Feature(i), b.Side(side)
		attacked := jumped[1-i].And(own)
		// The two bits of each piece's exposure.
		high := touched[1-i].Or(attacked)
		low := touched[1-i].Spread().Without(high).Or(attacked)
		post := squarePost + (whose*2+clamp(lead*(2*i-1), 0, 1))*15*2*4
		sheltered := Feature(0)
		for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
			set := own.And(b.Kind(kind))
			count, threats, group := set.Len(), set.And(attacked).Len(), whose*3+Feature(kind)
			worth := squareWorth + (group*6+plenty(count))*3*2*4
			var corner uint8
			for ; !set.Empty(); set = set.Rest() {
				square := set.First()
				site := &sites[square&127]
				state := Feature(b.Strong().Bit(square)<<2 | high.Bit(square)<<1 | low.Bit(square))
				list = append(list, worth+site.worth+state, post+site.post+state)
				corner |= site.corner
			}
			list = append(list, squareCount+((group*16+clamp(count, 0, 15))*3+clamp(threats, 0, 2))*2+Feature(corner))
			sheltered += Feature(corner)
			eval.Deadly = eval.Deadly || i == 1 && count == threats
			eval.Endangered = eval.Endangered || i == 0 && count == 1 && threats == 1
		}
		list = append(list,
			squareForce+(whose*34+clamp(own.Len(), 0, 33))*4+sheltered,
			squareLandings+whose*32+clamp(landings[i].Len(), 0, 31),
			squareRoom+whose*32+clamp(touched[i].And(vacant).Len(), 0, 31),
			squareAttacked+whose*12+clamp(attacked.Len(), 0, 11))
	}
	eval.Sharp = !jumped[0].And(b.Side(sides[1])).Empty()
	return append(list, squareLead+clamp(lead, -16, 16)), eval
}
