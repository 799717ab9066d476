// Package tavla is Tavla's room: all that plays the game lies below it, and
// [Entries] declares that to package ai.
package tavla

import (
	"zar/ai/internal/room"
	"zar/ai/search"
	"zar/ai/tavla/expectimax"
	"zar/ai/tavla/kinds"
	"zar/ai/tavla/levels"
	rules "zar/engine/tavla"
)

// Entries returns Tavla with its levels.
func Entries() []room.Entry {
	all := []room.Level{{Name: room.DefaultLevel, New: newFull}}
	for _, weaker := range levels.Levels() {
		all = append(all, room.Level{Name: weaker.Name, New: func(config search.Config) (search.Player, error) {
			full, err := expectimax.New(config)
			if err != nil {
				return nil, err
			}
			return weaker.Player(full, config.Seed), nil
		}})
	}
	all = append(all, room.Level{Name: "random", New: levels.NewRandom}, room.Level{Name: "greedy", New: levels.NewGreedy})
	return []room.Entry{{
		Game: rules.Game{}, Levels: all, Parameters: expectimax.Parameters(), BenchDepth: 3, BenchEvaluations: benchEvaluations,
		Kinds: kinds.Names(), KindOf: kinds.Of,
	}}
}

func newFull(config search.Config) (search.Player, error) {
	player, err := expectimax.New(config)
	if err != nil {
		return nil, err
	}
	return player, nil
}
