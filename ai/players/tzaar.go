package players

import (
	"zar/ai/baseline"
	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

func tzaarEntries() []Entry {
	var entries []Entry
	for _, rules := range []game.Game{tzaar.Small, tzaar.Large, tzaarhex.Game{}} {
		entries = append(entries, Entry{Game: rules, levels: []level{
			{DefaultLevel, baseline.NewGreedy},
			{"random", baseline.NewRandom},
			{"greedy", baseline.NewGreedy},
		}})
	}
	return entries
}
