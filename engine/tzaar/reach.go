package tzaar

import "zar/engine/game"

// Reach returns the pieces, of both sides, that one side could jump if it were
// to move, and the squares where it could land. It works on all pieces at once,
// far faster than listing the turns. It leaves captured pieces standing, so a
// chain that would cross its own path can make it say too much.
func (b *Board) Reach(side game.Side) (jumped, landings Set) {
	occupied, vacant := b.occupied(), b.Vacant()
	jumped, landings = b.flood(b.Side(side).Without(b.strong), vacant)
	for strong := b.Side(side).And(b.strong); !strong.Empty(); strong = strong.Rest() {
		from := strong.First()
		for next := around[from].And(occupied); !next.Empty(); next = next.Rest() {
			if to, line := leap(from, int(next.First())-int(from), occupied); vacant.Has(to) {
				jumped, landings = jumped.Or(line), landings.Or(only(to))
			}
		}
	}
	return jumped, landings
}

// hunters returns a set that holds each piece of the mover's that can capture.
// It finds them by following chains backwards from the last square before a capture.
func (b *Board) hunters() Set {
	vacant, last := b.Vacant(), takeoffs(b.Side(b.turn.Other()), b.Vacant())
	_, earlier := b.flood(last.And(vacant), vacant.Or(b.Side(b.turn)))
	return last.Or(earlier).Or(b.strong)
}

// Takeoffs returns the squares from which a plain piece could jump one of the hurdles.
func (b *Board) Takeoffs(hurdles Set) Set { return takeoffs(hurdles, b.Vacant()).And(b.squares) }

// Exposed returns the squares on which a piece could be jumped by a plain one from a square of the set.
func (b *Board) Exposed(from Set) (exposed Set) {
	vacant := b.Vacant()
	for _, step := range [...]uint{1, stride - 1, stride, stride + 1} {
		exposed = exposed.Or(from.up(step).And(vacant.down(step))).Or(from.down(step).And(vacant.up(step)))
	}
	return exposed.And(b.squares)
}

// takeoffs returns the squares from which one of the hurdles can be jumped.
func takeoffs(hurdles, vacant Set) (from Set) {
	for _, step := range [...]uint{1, stride - 1, stride, stride + 1} {
		from = from.Or(hurdles.And(vacant.down(step)).down(step)).Or(hurdles.And(vacant.up(step)).up(step))
	}
	return from
}

// flood follows every chain of the pieces in front, one jump at a time.
func (b *Board) flood(front, vacant Set) (jumped, landings Set) {
	occupied := b.occupied()
	if b.squares.hi == 0 {
		jumped.lo, landings.lo = floodWord(front.lo, occupied.lo, vacant.lo)
		return jumped, landings
	}
	// The four lines are written out, so that each shift is by a constant.
	const a, c, d = stride - 1, stride, stride + 1
	for !front.Empty() {
		rising, falling := front.up(1).And(occupied).And(vacant.down(1)), front.down(1).And(occupied).And(vacant.up(1))
		to, over := rising.up(1).Or(falling.down(1)), rising.Or(falling)

		rising, falling = front.up(a).And(occupied).And(vacant.down(a)), front.down(a).And(occupied).And(vacant.up(a))
		to, over = to.Or(rising.up(a)).Or(falling.down(a)), over.Or(rising).Or(falling)

		rising, falling = front.up(c).And(occupied).And(vacant.down(c)), front.down(c).And(occupied).And(vacant.up(c))
		to, over = to.Or(rising.up(c)).Or(falling.down(c)), over.Or(rising).Or(falling)

		rising, falling = front.up(d).And(occupied).And(vacant.down(d)), front.down(d).And(occupied).And(vacant.up(d))
		to, over = to.Or(rising.up(d)).Or(falling.down(d)), over.Or(rising).Or(falling)

		front = to.Without(landings)
		jumped, landings = jumped.Or(over), landings.Or(front)
	}
	return jumped, landings
}

// floodWord is flood for the small board, which fits one word and so is several times as fast.
func floodWord(front, occupied, vacant uint64) (jumped, landings uint64) {
	hop := func(front uint64, step uint) uint64 {
		rising, falling := front<<step&occupied&(vacant>>step), front>>step&occupied&(vacant<<step)
		jumped |= rising | falling
		return rising<<step | falling>>step
	}
	for front != 0 {
		front = (hop(front, 1) | hop(front, stride-1) | hop(front, stride) | hop(front, stride+1)) &^ landings
		landings |= front
	}
	return jumped, landings
}

// leap follows an unbroken line of pieces, and returns the place behind it.
func leap(from Square, direction int, occupied Set) (to Square, line Set) {
	for to = from.plus(direction); occupied.Has(to); to = to.plus(direction) {
		line = line.Or(only(to))
	}
	return to, line
}

// around holds the neighbours of each square.
var around = func() (table [128]Set) {
	for square := range Square(9 * stride) {
		table[square] = only(square).Spread().Without(only(square))
	}
	return table
}()
