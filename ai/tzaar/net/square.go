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

	// Those above are pieces-1. The rest, which pieces-2 adds, tell how near each side is to a fortress.
	squareNarrowRows = squareLead + 33

	// For each type: whose, type, plenty, and how many are anchored.
	squareAnchors = squareNarrowRows
	// For each side: whose, how many of its types are anchored, and its number of pieces.
	squareWall = squareAnchors + 2*3*6*3
	// For each side: whose, how many of its types are anchored, and how many of its pieces are not.
	squareLoose = squareWall + 2*4*24
	// For each side: whose, its number of strong pieces, and its number of corners.
	squareStrong = squareLoose + 2*4*16
	squareBias   = squareStrong + 2*8*5

	squareWallRows = squareBias + 1
)

// edgeDistances returns how far a square is from the edge along its file and its rank, the lesser first. Off the board, that is negative.
func edgeDistances(square tzaar.Square, size int) (near, far int) {
	x, y := min(square.File(), size-1-square.File()), min(square.Rank(), size-1-square.Rank())
	return min(x, y), max(x, y)
}

// Place numbers the squares of a board up to symmetry, from 0 for a corner to at most 14.
func Place(square tzaar.Square, size int) Feature {
	near, far := edgeDistances(square, size)
	near, far = max(near, 0), max(far, 0)
	return Feature(far*(far+1)/2 + near)
}

// site is a square's share of the features squareWorth and squarePost.
type site struct {
	worth, post Feature
}

// sites holds the 6×6 board, and then the 9×9 one.
var sites = func() (tables [2][128]site) {
	for i, size := range [2]int{6, 9} {
		for square := range tzaar.Square(90) {
			near, far := edgeDistances(square, size)
			if near < 0 {
				continue
			}
			// A piece in a corner (zone 0) cannot be jumped, and one on the edge (1) only along it.
			zone := min(near, 1) + min(far, 1)
			tables[i][square] = site{worth: Feature(zone) * 2 * 4, post: Place(square, size) * 2 * 4}
		}
	}
	return tables
}()

// squareView is all that the features of the single pieces depend on. Arrays go by whose piece it is.
type squareView struct {
	// groups holds the pieces of each side and type.
	groups [2 * 3]tzaar.Set
	// high and low are the two bits of each piece's exposure.
	strong, high, low tzaar.Set
	// worths holds each group's first squareWorth feature, and posts each side's first squarePost one.
	worths [2 * 3]Feature
	posts  [2]Feature
	sites  *[128]site
	// reach holds the vacant squares to which each side can move.
	reach [2]tzaar.Set
}

// piece returns the two features of a piece of a group.
func (v *squareView) piece(group int, square tzaar.Square) [2]Feature {
	site := v.sites[square&127]
	state := Feature(v.strong.Bit(square)<<2 | v.high.Bit(square)<<1 | v.low.Bit(square))
	return [2]Feature{v.worths[group] + site.worth + state, v.posts[group/3] + site.post + state}
}

func (v *squareView) appendPieces(list []Feature) []Feature {
	for group, set := range &v.groups {
		for ; !set.Empty(); set = set.Rest() {
			pair := v.piece(group, set.First())
			list = append(list, pair[0], pair[1])
		}
	}
	return list
}

// look fills in the view of a board, and appends the features of pieces-1 that are not a single piece's.
func (v *squareView) look(list []Feature, b *tzaar.Board) ([]Feature, Evaluation) {
	var jumped, landings, touched [2]tzaar.Set
	sides := [2]game.Side{b.Turn(), b.Turn().Other()}
	vacant, corners := b.Vacant(), b.Corners()
	board := vacant.Or(b.Side(game.P1)).Or(b.Side(game.P2))
	for whose, side := range sides {
		jumped[whose], landings[whose] = b.Reach(side)
		touched[whose] = b.Side(side).Spread().And(board)
		v.reach[whose] = touched[whose].Or(landings[whose]).And(vacant)
	}
	sizes := [2]int{b.Side(sides[0]).Len(), b.Side(sides[1]).Len()}
	lead := sizes[0] - sizes[1]
	eval := Evaluation{Head: uint8(clamp((sizes[0]+sizes[1]-4)/(b.Size()-2), 0, 7)<<1 | clamp(lead, -1, 0))}
	v.sites, v.strong, v.high, v.low = &sites[b.Size()/9], b.Strong(), tzaar.Set{}, tzaar.Set{}
	for i, side := range sides {
		whose, own := Feature(i), b.Side(side)
		attacked := jumped[1-i].And(own)
		v.high = v.high.Or(touched[1-i].And(own)).Or(attacked)
		v.low = v.low.Or(touched[1-i].Spread().Without(touched[1-i]).And(own)).Or(attacked)
		v.posts[i] = squarePost + (whose*2+clamp(lead*(2*i-1), 0, 1))*15*2*4
		sheltered := Feature(0)
		for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
			set, group := own.And(b.Kind(kind)), whose*3+Feature(kind)
			count, threats, corner := set.Len(), set.And(attacked).Len(), clamp(set.And(corners).Len(), 0, 1)
			v.groups[group], v.worths[group] = set, squareWorth+(group*6+plenty(count))*3*2*4
			list = append(list, squareCount+((group*16+clamp(count, 0, 15))*3+clamp(threats, 0, 2))*2+corner)
			sheltered += corner
			eval.Endangered = eval.Endangered || i == 0 && count == 1 && threats == 1
		}
		list = append(list,
			squareForce+(whose*34+clamp(sizes[i], 0, 33))*4+sheltered,
			squareLandings+whose*32+clamp(landings[i].Len(), 0, 31),
			squareRoom+whose*32+clamp(touched[i].And(vacant).Len(), 0, 31),
			squareAttacked+whose*12+clamp(attacked.Len(), 0, 11))
	}
	eval.Sharp = !jumped[0].And(b.Side(sides[1])).Empty()
	return append(list, squareLead+clamp(lead, -16, 16)), eval
}

// appendWalls appends the features that pieces-2 adds, given each side's anchored pieces.
func (v *squareView) appendWalls(list []Feature, b *tzaar.Board, anchored *[2]tzaar.Set) []Feature {
	for whose := range Feature(2) {
		side := (b.Turn() ^ game.Side(whose)) & 1
		own, types := b.Side(side), Feature(0)
		for group := whose * 3; group < whose*3+3; group++ {
			held := v.groups[group].And(anchored[side]).Len()
			list = append(list, squareAnchors+(group*6+plenty(v.groups[group].Len()))*3+clamp(held, 0, 2))
			types += clamp(held, 0, 1)
		}
		list = append(list,
			squareWall+(whose*4+types)*24+clamp(own.Len(), 3, 26),
			squareLoose+(whose*4+types)*16+clamp(own.Without(anchored[side]).Len(), 0, 15),
			squareStrong+(whose*8+clamp(own.And(v.strong).Len(), 0, 7))*5+Feature(own.And(b.Corners()).Len()))
	}
	return append(list, squareBias)
}

// SquareFeatures appends the features of a board. The evaluation has no score.
func SquareFeatures(list []Feature, b *tzaar.Board) ([]Feature, Evaluation) {
	var view squareView
	list, eval := view.look(list, b)
	anchored := [2]tzaar.Set{b.Anchored(game.P1, tzaar.Set{}), b.Anchored(game.P2, tzaar.Set{})}
	list = view.appendPieces(view.appendFormation(view.appendWalls(list, b, &anchored), b))
	return list, eval
}
