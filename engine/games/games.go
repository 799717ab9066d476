// Package games is the list of games whose rules zar knows. Code that only reads,
// writes or referees games finds them here, and needs no search.
package games

import (
	"fmt"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// All returns every game.
func All() []game.Game {
	return []game.Game{
		tavla.Game{},
		tzaar.Small,
		tzaar.Large,
		tzaarhex.Game{},
		tavla.Game{Variant: tavla.Nardy},
	}
}

// Default returns the game that is played unless the user names another.
func Default() game.Game { return tavla.Game{} }

// Names returns the name of every game.
func Names() []string {
	var names []string
	for _, g := range All() {
		names = append(names, g.Name())
	}
	return names
}

// Find returns the game of that name, in any letter case.
func Find(name string) (game.Game, error) {
	for _, g := range All() {
		if strings.EqualFold(g.Name(), name) {
			return g, nil
		}
	}
	return nil, fmt.Errorf("unknown game %.40q: the games are %s", name, strings.Join(Names(), ", "))
}

// Of returns the game that a position belongs to, if it is one of the list.
func Of(position game.Position) (game.Game, bool) {
	for _, g := range All() {
		if game.Belongs(position, g) {
			return g, true
		}
	}
	return nil, false
}
