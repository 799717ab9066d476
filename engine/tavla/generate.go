package tavla

import (
	"slices"

	"zar/engine/dice"
)

// AppendPlays appends the legal plays of a roll to plays: one for each board
// that can result, or the pass if no step is possible. It allocates only if
// plays is too small. No house rule is applied.
func (b *Board) AppendPlays(plays []Play, roll dice.Roll) []Play {
	if variants[b.Variant].landing == isBarred {
		return b.appendNardyPlays(plays, roll)
	}
	gates := b.Opponent.AtLeast(2).Mirrored()
	g := generator{
		own:   b.Mover,
		open:  Points &^ gates,
		blots: b.Opponent.AtLeast(1).Mirrored() &^ gates & Points,
		plays: plays,
		first: len(plays),
	}
	occupied := b.Mover.AtLeast(1)
	if roll.Double() {
		g.double(occupied, roll.High(), Bar, 0)
	} else {
		g.mixed(occupied, roll.High(), roll.Low())
	}
	return g.plays
}

// generator lists plays in an order that meets each resulting board once, so
// that only the bear-off needs to look for duplicates.
type generator struct {
	own     Checkers
	open    Places // where the mover may land
	blots   Places // where landing hits
	plays   []Play
	first   int  // the index of this roll's first play
	path    Play // the steps of a double so far
	longest int  // the most steps of a double that were possible
}

// sources returns the places from which a die can be played.
func (g *generator) sources(occupied Places, die int) Places {
	landing := g.open << (die & 7)
	switch {
	case occupied.Has(Bar):
		return landing & (1 << Bar)
	case occupied&^Home != 0 || occupied == 0:
		return occupied & landing
	case occupied>>(die&7) == 0:
		return 1 << occupied.Highest()
	default:
		return occupied & (landing | 1<<(die&7))
	}
}

func stepBy(from, die int) Step { return Step{uint8(from), uint8(max(from-die, Off))} }

// occupiedAfter returns the occupied places after a step from the current checkers.
func (g *generator) occupiedAfter(occupied Places, step Step) Places {
	if g.own[step.From] == 1 {
		occupied &^= 1 << (step.From & 31)
	}
	return (occupied | 1<<(step.To&31)) &^ (1 << Off)
}

// double plays a die up to four times. Each step starts no higher than the one
// before: any legal order can be rearranged so, and no two such orders give one board.
func (g *generator) double(occupied Places, die, highest, done int) {
	sources := g.sources(occupied, die) & (2<<(highest&31) - 1)
	if sources == 0 {
		if g.keepLongest(done) {
			clear(g.path[done:])
			g.plays = append(g.plays, g.path)
		}
		return
	}
	if done == len(g.path)-1 {
		g.appendLastSteps(sources, die)
		return
	}
	for ; sources != 0; sources &= sources - 1 {
		step := stepBy(sources.Lowest(), die)
		next := g.occupiedAfter(occupied, step)
		g.path[done] = step
		g.own[step.From]--
		g.own[step.To]++
		g.double(next, die, int(step.From), done+1)
		g.own[step.From]++
		g.own[step.To]--
	}
}

// appendLastSteps lists the path of three steps with a fourth from each of the sources.
func (g *generator) appendLastSteps(sources Places, die int) {
	g.keepLongest(len(g.path))
	for play := g.path; sources != 0; sources &= sources - 1 {
		play[len(play)-1] = stepBy(sources.Lowest(), die)
		g.plays = append(g.plays, play)
	}
}

// keepLongest drops the plays that are shorter than n steps, and reports whether one of n steps is wanted.
func (g *generator) keepLongest(n int) bool {
	if n > g.longest {
		g.longest, g.plays = n, g.plays[:g.first]
	}
	return n == g.longest
}

// mixed plays two different dice: both if it can, else the higher, else the lower.
func (g *generator) mixed(occupied Places, high, low int) {
	byHigh, byLow := g.sources(occupied, high), g.sources(occupied, low)
	if g.mayBearOff(occupied) {
		g.distinctPairs(occupied, high, low)
	} else {
		g.pairs(occupied, byHigh, byLow, high, low)
	}
	if len(g.plays) == g.first {
		g.singles(byHigh, byLow, high, low)
	}
}

// singles lists the plays of the higher die alone, or else those of the lower, or else the pass.
func (g *generator) singles(byHigh, byLow Places, high, low int) {
	sources, die := byHigh, high
	if sources == 0 {
		sources, die = byLow, low
	}
	if sources == 0 {
		g.plays = append(g.plays, Play{})
	}
	for ; sources != 0; sources &= sources - 1 {
		g.plays = append(g.plays, Play{stepBy(sources.Lowest(), die)})
	}
}

// mayBearOff reports whether two steps could take a checker off.
func (g *generator) mayBearOff(occupied Places) bool {
	outside := occupied &^ Home
	rearmost := outside.Highest()
	return outside == 0 || outside == 1<<rearmost && rearmost <= 2*HomePoints && g.own[rearmost] == 1
}

// pairs lists the plays of two steps that bear nothing off. Different pairs give
// one board only as the two routes of a checker that plays both dice and hits on neither.
func (g *generator) pairs(occupied, byHigh, byLow Places, high, low int) {
	high, low = high&7, low&7
	// From these places the route by way of the higher die stands for both.
	oneRoute := byHigh &^ (g.blots<<high | g.blots<<low)
	for rest := byHigh; rest != 0; rest &= rest - 1 {
		first := stepBy(rest.Lowest(), high)
		seconds := g.sources(g.occupiedAfter(occupied, first), low)
		g.appendPairs(first, seconds&^(oneRoute&(1<<(first.From&31)<<low)), low)
	}
	for rest := byLow; rest != 0; rest &= rest - 1 {
		first := stepBy(rest.Lowest(), low)
		seconds := g.sources(g.occupiedAfter(occupied, first), high)
		g.appendPairs(first, seconds&^byHigh&^(oneRoute&(1<<(first.From&31))>>low), high)
	}
}

func (g *generator) appendPairs(first Step, seconds Places, die int) {
	for ; seconds != 0; seconds &= seconds - 1 {
		g.plays = append(g.plays, Play{first, stepBy(seconds.Lowest(), die)})
	}
}

// distinctPairs lists the plays of two steps near the bear-off, where a die may
// be worth less than it shows and so many pairs give the same board.
func (g *generator) distinctPairs(occupied Places, high, low int) {
	var seen [2 * (HomePoints + 1) * (HomePoints + 1)]uint64
	effects := seen[:0]
	for _, order := range [...][2]int{{high, low}, {low, high}} {
		for firsts := g.sources(occupied, order[0]); firsts != 0; firsts &= firsts - 1 {
			first := stepBy(firsts.Lowest(), order[0])
			seconds := g.sources(g.occupiedAfter(occupied, first), order[1])
			for ; seconds != 0; seconds &= seconds - 1 {
				second := stepBy(seconds.Lowest(), order[1])
				if effect := g.effect(first, second); !slices.Contains(effects, effect) {
					effects = append(effects, effect)
					g.plays = append(g.plays, Play{first, second})
				}
			}
		}
	}
}

// effect is a number that is equal for two pairs of steps from the points 1 to
// 12 just if they give the same board: three bits for each count's change, then the hits.
func (g *generator) effect(first, second Step) uint64 {
	const hitsAt = 48
	change := func(s Step) uint64 { return 1<<(3*s.To&63) - 1<<(3*s.From&63) }
	hits := g.blots & (1<<(first.To&31) | 1<<(second.To&31))
	return change(first) + change(second) + uint64(hits)<<hitsAt
}
