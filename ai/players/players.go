// Package players is the list of games, each with the players that can play it.
// It is the one place where the floors above learn which games exist.
package players

import (
	"fmt"
	"slices"
	"strings"

	"zar/ai/search"
	"zar/engine/game"
)

// The game and the level that are used unless the user names others.
const (
	DefaultGame  = "tavla"
	DefaultLevel = "full"
)

// Entry is a game with its levels of play.
type Entry struct {
	Game   game.Game
	levels []level
}

// level is one named way to play a game.
type level struct {
	name  string
	build func(config search.Config) (search.Player, error)
}

// All returns every game, the default first.
func All() []Entry { return slices.Concat(tavlaEntries(), tzaarEntries()) }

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
	names := make([]string, len(e.levels))
	for i, level := range e.levels {
		names[i] = level.name
	}
	return names
}

// NewPlayer builds a player of the named level, in any letter case.
func (e Entry) NewPlayer(name string, config search.Config) (search.Player, error) {
	for _, level := range e.levels {
		if strings.EqualFold(level.name, name) {
			return level.build(config)
		}
	}
	return nil, fmt.Errorf("%s has no level %.40q: its levels are %s", e.Game.Name(), name, strings.Join(e.Levels(), ", "))
}
