package main

import "zar/engine/tavla"

// kind is a class of position. Either side may be the one that makes it so.
type kind struct {
	name  string
	holds func(b *tavla.Board) bool
}

func either(test func(own, enemy *tavla.Checkers) bool) func(*tavla.Board) bool {
	return func(b *tavla.Board) bool { return test(&b.Mover, &b.Opponent) || test(&b.Opponent, &b.Mover) }
}

// kinds returns the classes. A position counts for the first that it is in.
func kinds() []kind {
	const enemyHome = tavla.Home << 18
	return []kind{
		{"race to save the mars", either(func(own, enemy *tavla.Checkers) bool {
			return own.Rearmost()+enemy.Rearmost() <= tavla.Bar && own[tavla.Off] == 0 && own.Pips() > 2*enemy.Pips()+20
		})},
		{"other race", func(b *tavla.Board) bool { return !b.Contact() }},
		{"three or more on the bar", either(func(own, _ *tavla.Checkers) bool { return own[tavla.Bar] >= 3 })},
		{"back game", either(func(own, enemy *tavla.Checkers) bool {
			return (own.AtLeast(2)&enemyHome).Count() >= 2 && own.Pips() >= enemy.Pips()+50
		})},
		{"behind a prime of five or more", either(func(own, enemy *tavla.Checkers) bool {
			walls := enemy.AtLeast(2).Mirrored() & tavla.Points & (1<<own.Rearmost() - 1)
			return walls&(walls>>1)&(walls>>2)&(walls>>3)&(walls>>4) != 0
		})},
		{"other contact", func(*tavla.Board) bool { return true }},
	}
}
