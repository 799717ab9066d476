package kinds

import (
	"cmp"

	"zar/ai/internal/room"
	"zar/engine/tavla"
)

// ofNardy is [Of] for a board of long nardy with contact.
func ofNardy(b *tavla.Board) room.Kind {
	const fullHead, lateHead = 10, 3
	fewer, more := min(b.Mover[tavla.Head], b.Opponent[tavla.Head]), max(b.Mover[tavla.Head], b.Opponent[tavla.Head])
	return cmp.Or(
		played(b, "block", blocks),
		shared("opening", fewer >= fullHead),
		shared("coming home", more == 0),
		shared("late head", b.Mover[tavla.Head] > 0 && b.Mover[tavla.Head] <= lateHead),
		room.Kind{Name: "middle game"},
	)
}

// blocks reports whether a side has five points in a row in front of an enemy checker.
func blocks(own, enemy *tavla.Checkers) bool {
	wall := tavla.Nardy.AllAcross(own.AtLeast(1)) & (1<<enemy.Rearmost() - 1)
	return wall&(wall>>1)&(wall>>2)&(wall>>3)&(wall>>4) != 0
}
