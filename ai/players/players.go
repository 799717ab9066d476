// Package players is the list of games, each with the players that can play it.
// New code uses package ai for players, and engine/games for rules.
package players

import (
	"fmt"
	"slices"
	"strings"

	"zar/ai/internal/room"
	"zar/ai/search"
	"zar/ai/tavla"
	"zar/ai/tzaar"
)

// The game and the level that are used unless the user names others.
const (
	DefaultGame  = "tavla"
	DefaultLevel = "full"
)

// Entry is a game with its levels of play.
type Entry struct{ room.Entry }

// All returns every game, the default first.
func All() []Entry {
	var entries []Entry
	for _, entry := range slices.Concat(tavla.Entries(), tzaar.Entries()) {
		entries = append(entries, Entry{entry})
	}
	return entries
}

// GameNames returns the name of every game.
func GameNames() []string {
	var names []string
	for _, entry := range All() {
		names = append(names, entry.Game.Name())
	}
	return names
}

// Find returns the game of that name, in any letter case.
func Find(name string) (Entry, error) {
	for _, entry := range All() {
		if strings.EqualFold(entry.Game.Name(), name) {
			return entry, nil
		}
	}
	return Entry{}, fmt.Errorf("unknown game %.40q: the games are %s", name, strings.Join(GameNames(), ", "))
}

// Levels returns the names of the game's levels, the default first.
func (e Entry) Levels() []string {
	names := make([]string, len(e.Entry.Levels))
	for i, level := range e.Entry.Levels {
		names[i] = level.Name
	}
	return names
}

// NewPlayer builds a player of the named level, in any letter case.
func (e Entry) NewPlayer(name string, config search.Config) (search.Player, error) {
	for _, level := range e.Entry.Levels {
		if strings.EqualFold(level.Name, name) {
			return level.New(config)
		}
	}
	return nil, fmt.Errorf("%s has no level %.40q: its levels are %s", e.Game.Name(), name, strings.Join(e.Levels(), ", "))
}
