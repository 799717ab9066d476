package ai

import (
	"fmt"
	"slices"

	"zar/ai/internal/room"
	"zar/ai/tavla"
	"zar/ai/tzaar"
	"zar/engine/game"
)

// DefaultLevel is the name of every game's strongest level.
const DefaultLevel = room.DefaultLevel

// entries is the list of games that have an engine.
func entries() []room.Entry {
	return slices.Concat(
		tavla.Entries(),
		tzaar.Entries(),
	)
}

func entryOf(g game.Game) (room.Entry, error) {
	for _, entry := range entries() {
		if entry.Game == g {
			return entry, nil
		}
	}
	return room.Entry{}, fmt.Errorf("%w: there is no engine for the game %T", ErrUnsupported, g)
}

// Levels returns the names of a game's levels, [DefaultLevel] first. A game without an engine has none.
func Levels(g game.Game) []string {
	entry, _ := entryOf(g)
	var names []string
	for _, level := range entry.Levels {
		names = append(names, level.Name)
	}
	return names
}

// Parameters returns the numbers of a game's search that can be tuned.
func Parameters(g game.Game) []Parameter {
	entry, _ := entryOf(g)
	return entry.Parameters
}
