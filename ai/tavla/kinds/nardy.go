package kinds

import "zar/engine/tavla"

// ofNardy is [Of] for a board of long nardy with contact.
func ofNardy(b *tavla.Board) string {
	const fullHead, lateHead = 10, 3
	fewer, more := min(b.Mover[tavla.Head], b.Opponent[tavla.Head]), max(b.Mover[tavla.Head], b.Opponent[tavla.Head])
	switch {
	case blocks(&b.Mover, &b.Opponent) || blocks(&b.Opponent, &b.Mover):
		return "block"
	case fewer >= fullHead:
		return "opening"
	case more == 0:
		return "coming home"
	case b.Mover[tavla.Head] > 0 && b.Mover[tavla.Head] <= lateHead:
		return "late head"
	}
	return "middle game"
}

// blocks reports whether a side has five points in a row in front of an enemy checker.
func blocks(own, enemy *tavla.Checkers) bool {
	wall := tavla.Nardy.AllAcross(own.AtLeast(1)) & (1<<enemy.Rearmost() - 1)
	return wall&(wall>>1)&(wall>>2)&(wall>>3)&(wall>>4) != 0
}
