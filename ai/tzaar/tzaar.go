// Package tzaar is Tzaar's room: all that plays the game on its three boards
// lies below it, and [Entries] declares that to package ai.
package tzaar

import (
	"zar/ai/internal/room"
	"zar/ai/tzaar/alphabeta"
	"zar/ai/tzaar/levels"
	"zar/engine/game"
	square "zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// Entries returns the three boards with their levels.
func Entries() []room.Entry {
	return []room.Entry{entry(square.Small, 6), entry(square.Large, 4), entry(tzaarhex.Game{}, 3)}
}

func entry(rules game.Game, benchDepth int) room.Entry {
	return room.Entry{Game: rules, BenchDepth: benchDepth, Levels: levels.All(rules), Parameters: alphabeta.Parameters(rules)}
}
