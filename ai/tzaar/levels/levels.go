// Package levels holds the ways to play Tzaar: the full search, three handicaps
// of it, and two players that do not search.
package levels

import (
	"zar/ai/internal/room"
	"zar/ai/search"
	"zar/ai/tzaar/alphabeta"
	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// shortSearch is about a hundredth of a second, in nodes.
const shortSearch = 40_000

// easyNoise keeps easy from growing with the networks: scripts/tzaar-figures.sh easy holds it to the last release's.
var easyNoise = map[game.Game]int{tzaar.Small: 600, tzaar.Large: 1800, tzaarhex.Game{}: 1800}

// All returns the levels of one board, the strongest first.
func All(rules game.Game) []room.Level {
	searcher := func(handicap alphabeta.Handicap) func(search.Config) (search.Player, error) {
		return func(config search.Config) (search.Player, error) {
			player, err := alphabeta.New(rules, handicap, config)
			if err != nil {
				return nil, err
			}
			return player, nil
		}
	}
	return []room.Level{
		{Name: room.DefaultLevel, New: searcher(alphabeta.Handicap{})},
		{Name: "easy", New: searcher(alphabeta.Handicap{Depth: 1, Nodes: shortSearch, Noise: easyNoise[rules]})},
		{Name: "medium", New: searcher(alphabeta.Handicap{Depth: 2, Nodes: shortSearch, Noise: 200})},
		{Name: "hard", New: searcher(alphabeta.Handicap{Nodes: shortSearch})},
		{Name: "random", New: Random},
		{Name: "greedy", New: Greedy},
	}
}
