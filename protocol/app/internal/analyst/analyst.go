// Package analyst gives one worker a player for whichever game it meets.
package analyst

import (
	"zar/ai/search"
	"zar/engine/game"
	"zar/protocol/options"
)

// DefaultDepth is how deeply a game with dice is searched if no limit is given.
const DefaultDepth = 3

// Analyst builds each player when it is first needed. It serves one goroutine.
type Analyst struct {
	settings options.Settings
	players  map[string]search.Player
}

// New returns an analyst that has no player yet.
func New(settings options.Settings) *Analyst {
	return &Analyst{settings, map[string]search.Player{}}
}

// Player returns the player for a game.
func (a *Analyst) Player(g game.Game) (search.Player, error) {
	if player, ok := a.players[g.Name()]; ok {
		return player, nil
	}
	settings := a.settings
	if err := settings.Set(options.Game, g.Name()); err != nil {
		return nil, err
	}
	player, err := settings.Player()
	if err == nil {
		a.players[g.Name()] = player
	}
	return player, err
}

// Limits fills in limits that are not set. The default is never a time, so that
// answers do not depend on the machine or on the number of workers.
func Limits(limits search.Limits, diced bool, nodes int64) search.Limits {
	switch {
	case !limits.Unset():
		return limits
	case diced:
		return search.Limits{Depth: DefaultDepth}
	default:
		return search.Limits{Nodes: nodes}
	}
}

// Diced reports whether a game is played with dice.
func Diced(g game.Game) bool {
	start, _ := g.Start(game.Setup{}) // every game has its usual start
	_, diced := start.(game.Diced)
	return diced
}
