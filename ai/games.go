package ai

import (
	"zar/ai/internal/room"
	"zar/ai/internal/rooms"
	"zar/engine/game"
	"zar/engine/games"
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

// Kinds returns the classes of a game's decisions, like "blitz", in the order of a game. Tzaar has none.
func Kinds(g game.Game) []string {
	entry, _ := rooms.Of(g)
	return entry.Kinds
}

// KindOf returns which of its game's [Kinds] the decision in a position is, and whose. Without kinds it is the zero value.
func KindOf(position game.Position) Kind {
	g, _ := games.Of(position)
	entry, _ := rooms.Of(g)
	if entry.KindOf == nil {
		return Kind{}
	}
	return entry.KindOf(position)
}
