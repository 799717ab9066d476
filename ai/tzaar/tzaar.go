// Package tzaar is Tzaar's room: all that plays the game on its three boards
// lies below it, and [Entries] declares that to package ai.
package tzaar

import (
	"zar/ai/internal/room"
	"zar/ai/search"
	"zar/ai/tzaar/alphabeta"
	"zar/ai/tzaar/baseline"
	"zar/engine/game"
	square "zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// Entries returns the three boards with their levels.
func Entries() []room.Entry {
	return []room.Entry{entry(square.Small, 6), entry(square.Large, 4), entry(tzaarhex.Game{}, 3)}
}

func entry(rules game.Game, benchDepth int) room.Entry {
	return room.Entry{Game: rules, BenchDepth: benchDepth, Levels: []room.Level{
		{Name: room.DefaultLevel, New: searcher(rules, alphabeta.Full())},
		{Name: "easy", New: searcher(rules, alphabeta.Easy())},
		{Name: "medium", New: searcher(rules, alphabeta.Medium())},
		{Name: "hard", New: searcher(rules, alphabeta.Hard())},
		{Name: "random", New: baseline.NewRandom},
		{Name: "greedy", New: baseline.NewGreedy},
	}}
}

func searcher(rules game.Game, strength alphabeta.Level) func(search.Config) (search.Player, error) {
	return func(config search.Config) (search.Player, error) {
		player, err := alphabeta.New(rules, strength, config)
		if err != nil {
			return nil, err
		}
		return player, nil
	}
}
