package tzaar

import "math/bits"

// Generator lists the turns of a board. It keeps its memory between calls, so
// that a search allocates nothing. The zero value is ready to use.
//
// Chains are found breadth first, by the board that they give and not by their
// route. So each is found once, by its shortest route, and among those by the
// first in the order of the squares.
type Generator struct {
	changes []Change
	trails  []trail // one for each change
	seen    []int64 // an open hash table of chains, by their serial number
	serial  int64   // the serial number of changes[0]
	spare   int     // chains that may yet be extended
	cut     bool
}

// trail is how a change was reached.
type trail struct {
	parent  int32 // the chain that is one jump shorter, or -1
	removed Square
}

// filter narrows the turns to those that could give one wanted change.
type filter struct {
	movers, victims Set
	jumpsOnly       bool
}

// Generate returns the turns of a board, without asking whether the game is
// over. The slice is valid until the next call. A board may occur more than
// once where chains come back to their start, and in the opening turn:
// [Change.Normal] tells.
//
// A crafted board has billions of chains, so at most limit chains are extended
// by further jumps. The first jump of each piece is always there.
func (g *Generator) Generate(b *Board, limit int) []Change {
	return g.generate(b, limit, filter{movers: b.squares, victims: b.squares})
}

// Captures is like Generate, but leaves out most of the turns that capture nothing.
func (g *Generator) Captures(b *Board, limit int) []Change {
	want := filter{movers: b.squares, victims: b.squares, jumpsOnly: true}
	if !b.opening {
		want.movers = b.hunters()
	}
	return g.generate(b, limit, want)
}

// Cut reports whether the last call reached its limit, and so may have left out chains.
func (g *Generator) Cut() bool { return g.cut }

func (g *Generator) generate(b *Board, limit int, want filter) []Change {
	g.serial += int64(len(g.changes)) + 1
	g.changes, g.trails, g.spare, g.cut = g.changes[:0], g.trails[:0], limit, false
	if !b.opening {
		g.addMoves(b, want)
		return g.changes
	}
	for enemies := b.Side(b.turn.Other()).And(want.victims); !enemies.Empty(); enemies = enemies.Rest() {
		removed, after, start := enemies.First(), *b, len(g.changes)
		after.clear(only(removed))
		g.addMoves(&after, want)
		for i := start; i < len(g.changes); i++ {
			g.changes[i].Taken = g.changes[i].Taken.Or(only(removed))
			g.trails[i].removed = removed
		}
	}
	return g.changes
}

func (g *Generator) add(change Change, parent int) {
	g.changes = append(g.changes, change)
	g.trails = append(g.trails, trail{parent: int32(parent)})
}

func (g *Generator) addMoves(b *Board, want filter) {
	own, vacant, mayCombine := b.Side(b.turn), b.Vacant(), b.mayCombine()
	jumpers := takeoffs(b.occupied(), vacant)
	for movers := own.And(want.movers); !movers.Empty(); movers = movers.Rest() {
		from := movers.First()
		if b.strong.Has(from) {
			g.addStrongJumps(b, from)
		} else if jumpers.Has(from) {
			g.addChains(b, from, want.victims)
		}
		if want.jumpsOnly {
			continue
		}
		for to := vacant.window(from) & ring; to != 0; to &= to - 1 {
			g.add(Change{From: from, To: from.plus(bits.TrailingZeros64(to) - windowCentre)}, -1)
		}
		if !mayCombine {
			continue
		}
		for to := around[from].And(own).Without(b.absorbers(from).Rest()); !to.Empty(); to = to.Rest() {
			g.add(Change{From: from, To: to.First(), Combine: true}, -1)
		}
	}
}

func (g *Generator) addStrongJumps(b *Board, from Square) {
	occupied := b.occupied()
	for next := around[from].And(occupied); !next.Empty(); next = next.Rest() {
		if to, line := leap(from, int(next.First())-int(from), occupied); b.squares.Has(to) {
			g.add(Change{Taken: line.Without(b.Side(b.turn)), From: from, To: to}, -1)
		}
	}
}

// addChains uses the list of changes as the queue of its breadth-first search.
func (g *Generator) addChains(b *Board, from Square, victims Set) {
	enemies := b.Side(b.turn.Other())
	hurdles := b.Side(b.turn).Or(enemies.And(victims))
	vacant := b.Vacant().Or(only(from))
	start := len(g.changes)
	visited := only(from) // without a capture
	chain := Change{From: from, To: from}
	for parent, next := -1, start; ; parent, next = next, next+1 {
		if parent >= 0 {
			chain = g.changes[parent]
		}
		for overs := hurdles.Without(chain.Taken).window(chain.To) & halve(vacant.window(chain.To)); overs != 0; overs &= overs - 1 {
			direction := bits.TrailingZeros64(overs) - windowCentre
			to := chain.To.plus(2 * direction)
			longer := Change{Taken: chain.Taken.Or(only(chain.To.plus(direction)).And(enemies)), From: from, To: to}
			if longer.Taken.Empty() {
				if !visited.Has(to) {
					visited = visited.Or(only(to))
					g.add(longer, parent)
				}
			} else if g.isNew(longer, start) {
				g.add(longer, parent)
			}
		}
		if next == len(g.changes) {
			return
		}
		if g.spare--; g.spare < 0 {
			g.cut = true
			return
		}
	}
}

// isNew reports whether the piece whose chains begin at start lacks this one,
// and if so notes it as the next change. Older entries count as free slots, so
// the table is never cleared.
func (g *Generator) isNew(chain Change, start int) bool {
	if 2*(len(g.changes)-start) >= len(g.seen) {
		g.seen = make([]int64, max(64, 8*(len(g.changes)-start)))
		for i := start; i < len(g.changes); i++ {
			*g.slot(g.changes[i], start) = g.serial + int64(i)
		}
	}
	slot := g.slot(chain, start)
	if *slot >= g.serial+int64(start) {
		return false
	}
	*slot = g.serial + int64(len(g.changes))
	return true
}

func (g *Generator) slot(chain Change, start int) *int64 {
	for i := int(chain.Taken.Hash(uint64(chain.To)) >> 32 * uint64(len(g.seen)) >> 32); ; i++ {
		if i == len(g.seen) {
			i = 0
		}
		if at := g.seen[i] - g.serial; at < int64(start) || g.changes[at] == chain {
			return &g.seen[i]
		}
	}
}
