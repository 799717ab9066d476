package tavla

import (
	"slices"

	"zar/engine/dice"
)

// nardyGenerator lists the plays of long nardy. The ban on blocks holds after
// each step, so a play may be possible in only one order of its steps.
type nardyGenerator struct {
	generator
	unreached Places // the opponent's, or none if no play of this roll can make a block there
	fromHead  int    // how many checkers may still leave the head
	// banned tells that the ban on blocks has stopped a step.
	banned bool
}

func (b *Board) appendNardyPlays(plays []Play, roll dice.Roll) []Play {
	g := nardyGenerator{
		generator: generator{own: b.Mover, open: Points &^ b.Opponent.AtLeast(1).halfTurned(), plays: plays, first: len(plays)},
		unreached: b.Opponent.Unreached(),
		fromHead:  headAllowance(&b.Mover, roll),
	}
	occupied, high, low := b.Mover.AtLeast(1), roll.High(), roll.Low()
	reach := occupied | occupied>>high | occupied>>low | occupied>>(high+low)
	if roll.Double() {
		reach |= reach >> (2 * high)
	}
	if bannedBlocks(reach&g.open, g.unreached) == 0 {
		g.unreached = 0
	}
	if !roll.Double() {
		g.mixed(occupied, high, low)
		return g.plays
	}
	g.double(occupied, high, Head, 0)
	if g.banned {
		g.plays, g.longest = g.plays[:g.first], 0
		g.doubleInAnyOrder(new(sourceSets), occupied, high, 0)
	}
	return g.plays
}

// sources returns the points from which a die can be played.
func (g *nardyGenerator) sources(occupied Places, die int) Places {
	sources := g.generator.sources(occupied, die)
	if g.fromHead == 0 {
		sources &^= 1 << Head
	}
	if g.unreached == 0 {
		return sources
	}
	for rest := sources; rest != 0; rest &= rest - 1 {
		from := rest.Lowest()
		if bannedBlocks(g.occupiedAfter(occupied, stepBy(from, die)), g.unreached) != 0 {
			sources &^= 1 << from
			g.banned = true
		}
	}
	return sources
}

// advance makes a step, and returns the occupied points after it.
func (g *nardyGenerator) advance(occupied Places, step Step) Places {
	occupied = g.occupiedAfter(occupied, step)
	g.own[step.From]--
	g.own[step.To]++
	g.fromHead -= int(step.From / Head)
	return occupied
}

func (g *nardyGenerator) takeBack(step Step) {
	g.own[step.From]++
	g.own[step.To]--
	g.fromHead += int(step.From / Head)
}

// keepPath lists the first steps of the path as a play, unless there is a longer one.
func (g *nardyGenerator) keepPath(steps int) {
	if g.keepLongest(steps) {
		clear(g.path[steps:])
		g.plays = append(g.plays, g.path)
	}
}

// double plays a die up to four times, each step from no higher than the one before.
// That finds every play once, unless the ban on blocks stops a step.
func (g *nardyGenerator) double(occupied Places, die, highest, done int) {
	sources := g.sources(occupied, die) & (2<<(highest&31) - 1)
	if sources == 0 {
		g.keepPath(done)
		return
	}
	if done == len(g.path)-1 {
		g.appendLastSteps(sources, die)
		return
	}
	for ; sources != 0; sources &= sources - 1 {
		step := stepBy(sources.Lowest(), die)
		g.path[done] = step
		g.double(g.advance(occupied, step), die, int(step.From), done+1)
		g.takeBack(step)
	}
}

// doubleInAnyOrder tries every order of the steps, and follows each set of them once.
func (g *nardyGenerator) doubleInAnyOrder(seen *sourceSets, occupied Places, die, done int) {
	var sources Places
	if done < len(g.path) {
		sources = g.sources(occupied, die)
	}
	if sources == 0 {
		g.keepPath(done)
		return
	}
	for ; sources != 0; sources &= sources - 1 {
		step := stepBy(sources.Lowest(), die)
		g.path[done] = step
		clear(g.path[done+1:])
		if seen.add(&g.path) {
			g.doubleInAnyOrder(seen, g.advance(occupied, step), die, done+1)
			g.takeBack(step)
		}
	}
}

// sourceSets has a bit for each choice of up to four points, with repeats and in any order.
type sourceSets [28*27*26*25/24/64 + 1]uint64

// add notes the points from which a play's steps start, and reports whether they are new.
func (s *sourceSets) add(play *Play) bool {
	order := func(x, y uint) (uint, uint) { return min(x, y), max(x, y) }
	a, b := order(uint(play[0].From), uint(play[1].From))
	c, d := order(uint(play[2].From), uint(play[3].From))
	a, c = order(a, c)
	b, d = order(b, d)
	b, c = order(b, c)
	// This is the rank of the combination a, b+1, c+2, d+3.
	rank := a + b*(b+1)/2 + c*(c+1)*(c+2)/6 + d*(d+1)*(d+2)*(d+3)/24
	word, bit := &s[rank/64], uint64(1)<<(rank%64)
	isNew := *word&bit == 0
	*word |= bit
	return isNew
}

// mixed plays two different dice: both if it can, else the higher, else the lower.
func (g *nardyGenerator) mixed(occupied Places, high, low int) {
	byHigh, byLow := g.sources(occupied, high), g.sources(occupied, low)
	bearsOff := g.mayBearOff(occupied)
	g.pairs(occupied, byHigh, byLow, high&7, low&7, bearsOff)
	if bearsOff {
		g.dropEqualPairs()
	}
	if len(g.plays) == g.first {
		g.singles(byHigh, byLow, high, low)
	}
}

// pairs lists the plays of two steps. Those that bear nothing off give different boards.
func (g *nardyGenerator) pairs(occupied, byHigh, byLow Places, high, low int, bearsOff bool) {
	var listed [32]Places // by the source of the higher die, those of the lower
	var whole Places      // the points from which a listed play takes one checker by both dice
	for rest := byHigh; rest != 0; rest &= rest - 1 {
		first := stepBy(rest.Lowest(), high)
		from := Places(1) << (first.From & 31)
		seconds := g.sources(g.advance(occupied, first), low)
		g.takeBack(first)
		listed[first.From&31] = seconds
		// A step onto the point that was just left is as if one checker had gone the whole way.
		seconds &^= (whole & from) >> high
		whole |= seconds&(from<<low) | (seconds<<high)&from
		g.appendPairs(first, seconds, low)
	}
	for rest := byLow; rest != 0; rest &= rest - 1 {
		first := stepBy(rest.Lowest(), low)
		from := Places(1) << (first.From & 31)
		seconds := g.sources(g.advance(occupied, first), high)
		g.takeBack(first)
		seconds &^= (whole&from)>>low | whole&(from<<high)
		if g.unreached == 0 && !bearsOff {
			seconds &^= byHigh // the order does not matter, so the first loop had these
		}
		for others := seconds & byHigh; others != 0; others &= others - 1 {
			if listed[others.Lowest()&31]&from != 0 {
				seconds &^= others & -others
			}
		}
		whole |= seconds&(from<<high) | (seconds<<low)&from
		g.appendPairs(first, seconds, high)
	}
}

// dropEqualPairs keeps the first of the pairs that give one board. Near the bear-off a die may be worth less than it shows.
func (g *nardyGenerator) dropEqualPairs() {
	var seen [2 * (HomePoints + 1) * (HomePoints + 1)]uint64
	effects, kept := seen[:0], g.plays[:g.first]
	for _, play := range g.plays[g.first:] {
		effect := g.effect(play[0], play[1])
		if !slices.Contains(effects, effect) {
			effects, kept = append(effects, effect), append(kept, play)
		}
	}
	g.plays = kept
}
