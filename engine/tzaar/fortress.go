package tzaar

import "zar/engine/game"

// Corners returns the four corners of the board, where no piece can be jumped.
func (b *Board) Corners() Set { return corners[b.size/9&1] }

var corners = func() (sets [2]Set) {
	for i, last := range [2]Square{5, 8} {
		sets[i] = only(0).Or(only(last)).Or(only(last * stride)).Or(only(last*stride + last))
	}
	return sets
}()

// Anchored returns the pieces of a side that no enemy can capture for as long as none of them moves.
// They grow from the corners: on each line through such a piece, own anchored pieces run on to the edge.
//
// If earlier is an earlier result on a board of this size, it can save time. It changes no result.
func (b *Board) Anchored(side game.Side, earlier Set) Set {
	own := b.Side(side)
	anchored := earlier
	if !earlier.Without(own).Empty() {
		anchored = Set{}
	}
	for anchored = anchored.Or(own.And(b.Corners())); ; {
		grown := own.Without(between(b.squares.Without(anchored)))
		if grown == anchored {
			return anchored
		}
		anchored = grown
	}
}

// between returns the squares that have a square of the set on both sides, along some line.
func between(s Set) Set {
	return s.up(1).And(s.down(1)).Or(s.up(stride - 1).And(s.down(stride - 1))).
		Or(s.up(stride).And(s.down(stride))).Or(s.up(stride + 1).And(s.down(stride + 1)))
}

// Fortress reports whether a side cannot lose, whatever its opponent does.
//
// That is so if it has pieces of each type in a wall that no plain piece can jump, and behind it an
// empty square that no enemy can reach, into which one piece steps to and fro. The opponent must have
// no strong piece and no fewer pieces, so that it can never get one. The side may not need so much
// to hold a draw: false proves nothing.
func (b *Board) Fortress(side game.Side) bool {
	own, enemy := b.Side(side), b.Side(side.Other())
	if !enemy.And(b.strong).Empty() || b.opening || enemy.Len() < own.Len() {
		return false
	}
	vacant := b.Vacant()
	holes := vacant.Without(enemy.Spread()).Without(neighbours(vacant))
	for ; !holes.Empty(); holes = holes.Rest() {
		if b.shelters(own, holes.First()) {
			return true
		}
	}
	return false
}

// shelters reports whether some of a side's pieces make a fortress around one empty square.
func (b *Board) shelters(own Set, hole Square) bool {
	// Give up each piece that can be jumped from outside to outside, until none is left.
	inside := own.Or(only(hole))
	for {
		weak := inside.And(between(b.squares.Without(inside)))
		if weak.Empty() {
			break
		}
		inside = inside.Without(weak)
	}
	// A step or a jump from outside ends at most two squares in.
	outside, deep := b.squares.Without(inside), inside
	for _, step := range [...]uint{1, stride - 1, stride, stride + 1} {
		next, previous := outside.up(step).And(b.squares), outside.down(step).And(b.squares)
		deep = deep.Without(next.Or(previous).Or(next.up(step)).Or(previous.down(step)))
	}
	return deep.Has(hole) && !around[hole].And(deep).Empty() &&
		!inside.And(b.kinds[0]).Empty() && !inside.And(b.kinds[1]).Empty() && !inside.And(b.kinds[2]).Empty()
}

// neighbours returns the squares that lie next to a square of the set.
func neighbours(s Set) Set {
	sides := s.up(stride).Or(s.down(stride))
	row := s.Or(sides)
	return sides.Or(row.up(1)).Or(row.down(1))
}
