package players

import (
	"zar/ai/alphabeta"
	"zar/ai/baseline"
	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

func tzaarEntries() []Entry {
	var entries []Entry
	for _, rules := range []game.Game{tzaar.Small, tzaar.Large, tzaarhex.Game{}} {
		entries = append(entries, Entry{Game: rules, levels: []level{
			{DefaultLevel, tzaarSearcher(rules, alphabeta.Full())},
			{"easy", tzaarSearcher(rules, alphabeta.Easy())},
			{"medium", tzaarSearcher(rules, alphabeta.Medium())},
			{"hard", tzaarSearcher(rules, alphabeta.Hard())},
			{"random", baseline.NewRandom},
			{"greedy", baseline.NewGreedy},
		}})
	}
	return entries
}

func tzaarSearcher(rules game.Game, strength alphabeta.Level) func(search.Config) (search.Player, error) {
	return func(config search.Config) (search.Player, error) {
		player, err := alphabeta.New(rules, strength, config)
		if err != nil {
			return nil, err
		}
		return player, nil
	}
}
