package ai

import (
	"zar/ai/internal/room"
	"zar/ai/internal/rooms"
	"zar/engine/game"
)

// DefaultLevel is the name of every game's strongest level.
const DefaultLevel = room.DefaultLevel

// Levels returns the names of a game's levels, [DefaultLevel] first. A game without an engine has none.
func Levels(g game.Game) []string {
	entry, _ := rooms.Of(g)
	var names []string
	for _, level := range entry.Levels {
		names = append(names, level.Name)
	}
	return names
}

// Parameters returns the numbers of a game's search that can be tuned.
func Parameters(g game.Game) []Parameter {
	entry, _ := rooms.Of(g)
	return entry.Parameters
}
