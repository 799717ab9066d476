package review

import (
	"zar/engine/game"
	"zar/engine/tavla"
)

// Kind is a class of Tavla's decisions. Those of other games have none.
type Kind uint8

// The kinds, in the order of a game.
const (
	NoKind Kind = iota
	Opening
	Blitz
	Prime
	HoldingGame
	BackGame
	MiddleGame
	Race
	BearOff
	CubeDecision
	// Kinds is the size of an array that a Kind indexes.
	Kinds
)

// String returns the players' name for the kind, or "".
func (k Kind) String() string {
	return [...]string{"", "opening", "blitz", "prime", "holding game", "back game", "middle game", "race", "bear-off", "cube"}[k]
}

// KindOf returns the first kind that fits a position. Either side may be the one that makes it fit.
func KindOf(position game.Position) Kind {
	p, ok := position.(tavla.Position)
	if !ok {
		return NoKind
	}
	b := p.Board()
	either := func(holds func(own, enemy *tavla.Checkers) bool) bool {
		return holds(&b.Mover, &b.Opponent) || holds(&b.Opponent, &b.Mover)
	}
	switch {
	case p.Roll().IsZero():
		return CubeDecision
	case !b.Contact() && b.Mover.Rearmost() <= tavla.HomePoints:
		return BearOff
	case !b.Contact():
		return Race
	case either(playsBackGame):
		return BackGame
	case either(blitzes):
		return Blitz
	case either(primes):
		return Prime
	case undeveloped(&b.Mover) && undeveloped(&b.Opponent):
		return Opening
	case either(holds):
		return HoldingGame
	}
	return MiddleGame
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
