package players

import (
	"zar/ai/masters"
	"zar/engine/tavla"
)

func tavlaEntries() []Entry {
	return []Entry{{Game: tavla.Game{}, levels: []level{
		{DefaultLevel, masters.NewGreedy},
		{"random", masters.NewRandom},
		{"greedy", masters.NewGreedy},
	}}}
}
