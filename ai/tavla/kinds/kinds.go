// Package kinds sorts the decisions of Tavla and of long nardy into the kinds that players speak of.
package kinds

import (
	"cmp"

	"zar/ai/internal/room"
	"zar/engine/game"
	"zar/engine/tavla"
)

// Names returns a variant's kinds, in the order of a game.
func Names(variant tavla.Variant) []string {
	if variant == tavla.Nardy {
		return []string{"opening", "block", "late head", "middle game", "coming home", "race", "bear-off"}
	}
	return []string{"opening", "blitz", "prime", "holding game", "back game", "middle game", "race", "bear-off"}
}

// Of returns the first kind that fits a position, with or without its dice.
func Of(position game.Position) room.Kind {
	b := position.(tavla.Position).Board()
	switch {
	case !b.Contact() && b.Mover.Rearmost() <= tavla.HomePoints:
		return room.Kind{Name: "bear-off"}
	case !b.Contact():
		return room.Kind{Name: "race"}
	case b.Variant == tavla.Nardy:
		return ofNardy(&b)
	}
	return cmp.Or(
		played(&b, "back game", playsBackGame),
		played(&b, "blitz", blitzes),
		played(&b, "prime", primes),
		shared("opening", undeveloped(&b.Mover) && undeveloped(&b.Opponent)),
		played(&b, "holding game", holds),
		room.Kind{Name: "middle game"},
	)
}

// played returns a kind with the sides that play it, or the zero value if neither does.
func played(b *tavla.Board, name string, plays func(own, enemy *tavla.Checkers) bool) room.Kind {
	kind := room.Kind{Name: name, Own: plays(&b.Mover, &b.Opponent), Opponent: plays(&b.Opponent, &b.Mover)}
	if !kind.Own && !kind.Opponent {
		return room.Kind{}
	}
	return kind
}

// shared returns a kind that is nobody's if it fits, and else the zero value.
func shared(name string, fits bool) room.Kind {
	if !fits {
		return room.Kind{}
	}
	return room.Kind{Name: name}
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
