// Package tavla is the room of Tavla and its variants: all that plays them lies
// below it, and [Entries] declares that to package ai.
package tavla

import (
	"zar/ai/internal/room"
	"zar/ai/search"
	"zar/ai/tavla/expectimax"
	"zar/ai/tavla/kinds"
	"zar/ai/tavla/levels"
	rules "zar/engine/tavla"
)

// Entries returns each variant, with its levels.
func Entries() []room.Entry { return []room.Entry{entry(rules.Tavla), entry(rules.Nardy)} }

func entry(variant rules.Variant) room.Entry {
	level := func(name string, wrap func(full levels.Engine, seed uint64) levels.Engine) room.Level {
		return room.Level{Name: name, New: func(config search.Config) (search.Player, error) {
			full, err := expectimax.New(variant, config)
			if err != nil {
				return nil, err
			}
			return wrap(full, config.Seed), nil
		}}
	}
	all := []room.Level{level(room.DefaultLevel, func(full levels.Engine, _ uint64) levels.Engine { return full })}
	for _, weaker := range levels.Levels(variant) {
		all = append(all, level(weaker.Name, weaker.Player))
	}
	all = append(all, room.Level{Name: "random", New: levels.NewRandom}, room.Level{Name: "greedy", New: levels.NewGreedy})
	return room.Entry{
		Game: rules.Game{Variant: variant}, Levels: all, Parameters: expectimax.Parameters(),
		BenchDepth: 3, BenchEvaluations: evaluationsOf(variant).bench,
		Kinds: kinds.Names(variant), KindOf: kinds.Of,
	}
}
