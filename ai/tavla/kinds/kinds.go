// Package kinds sorts the decisions of Tavla and of long nardy into the kinds that players speak of.
package kinds

import (
	"zar/engine/game"
	"zar/engine/tavla"
)

// Names returns a variant's kinds, in the order of a game.
func Names(variant tavla.Variant) []string {
	if variant == tavla.Nardy {
		return []string{"opening", "block", "late head", "middle game", "coming home", "race", "bear-off", "cube"}
	}
	return []string{"opening", "blitz", "prime", "holding game", "back game", "middle game", "race", "bear-off", "cube"}
}

// Of returns the first kind that fits a position. Either side may be the one that makes it fit.
func Of(position game.Position) string {
	p := position.(tavla.Position)
	b := p.Board()
	either := func(holds func(own, enemy *tavla.Checkers) bool) bool {
		return holds(&b.Mover, &b.Opponent) || holds(&b.Opponent, &b.Mover)
	}
	switch {
	case p.Roll().IsZero():
		return "cube"
	case !b.Contact() && b.Mover.Rearmost() <= tavla.HomePoints:
		return "bear-off"
	case !b.Contact():
		return "race"
	case b.Variant == tavla.Nardy:
		return ofNardy(&b)
	case either(playsBackGame):
		return "back game"
	case either(blitzes):
		return "blitz"
	case either(primes):
		return "prime"
	case undeveloped(&b.Mover) && undeveloped(&b.Opponent):
		return "opening"
	case either(holds):
		return "holding game"
	}
	return "middle game"
}

// enemyHome is the other side's home board, in a side's own numbering.
const enemyHome = tavla.Home << (tavla.Bar - 1 - tavla.HomePoints)

func homePoints(own *tavla.Checkers) int { return (own.AtLeast(2) & tavla.Home).Count() }

func anchors(own *tavla.Checkers) int { return (own.AtLeast(2) & enemyHome).Count() }

func playsBackGame(own, enemy *tavla.Checkers) bool {
	const behind = 50
	return anchors(own) >= 2 && own.Pips() >= enemy.Pips()+behind
}

// blitzes reports whether a side attacks checkers that are on the bar and have no anchor, and is not yet bearing off.
func blitzes(own, enemy *tavla.Checkers) bool {
	return enemy[tavla.Bar] > 0 && anchors(enemy) == 0 && own[tavla.Off] == 0 && homePoints(own)+min(int(enemy[tavla.Bar]), 2) >= 4
}

// primes reports whether a side has five points in a row in front of an enemy checker, and a checker outside its home.
func primes(own, enemy *tavla.Checkers) bool {
	wall := own.AtLeast(2).Mirrored() & tavla.Points & (1<<enemy.Rearmost() - 1)
	return own.Rearmost() > tavla.HomePoints && wall&(wall>>1)&(wall>>2)&(wall>>3)&(wall>>4) != 0
}

func undeveloped(own *tavla.Checkers) bool {
	const leastPips = 140
	return own.Pips() >= leastPips && homePoints(own) <= 2
}

// holds reports whether a side keeps an anchor or the enemy's bar point, against an enemy who has no checker further back than its own bar point.
func holds(own, enemy *tavla.Checkers) bool {
	const barPoint = 18
	return (anchors(own) > 0 || own[barPoint] >= 2) && enemy.Rearmost() <= barPoint
}
