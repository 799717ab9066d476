// Package rooms is the list of games that have an engine.
package rooms

import (
	"slices"

	"zar/ai/internal/room"
	"zar/ai/tavla"
	"zar/ai/tzaar"
	"zar/engine/game"
)

func all() []room.Entry {
	return slices.Concat(
		tavla.Entries(),
		tzaar.Entries(),
	)
}

// Of returns what a game's room declares, if it has one.
func Of(g game.Game) (room.Entry, bool) {
	for _, entry := range all() {
		if entry.Game == g {
			return entry, true
		}
	}
	return room.Entry{}, false
}
