package players

import (
	"zar/ai/expectimax"
	"zar/ai/masters"
	"zar/ai/search"
	"zar/engine/tavla"
)

func tavlaEntries() []Entry {
	levels := []level{{DefaultLevel, newFullTavla}}
	for _, weaker := range masters.Levels() {
		levels = append(levels, level{weaker.Name, func(config search.Config) (search.Player, error) {
			judge, err := expectimax.New(config)
			if err != nil {
				return nil, err
			}
			return weaker.Player(judge, config.Seed), nil
		}})
	}
	levels = append(levels, level{"random", masters.NewRandom}, level{"greedy", masters.NewGreedy})
	return []Entry{{Game: tavla.Game{}, levels: levels}}
}

func newFullTavla(config search.Config) (search.Player, error) {
	player, err := expectimax.New(config)
	if err != nil {
		return nil, err
	}
	return player, nil
}
