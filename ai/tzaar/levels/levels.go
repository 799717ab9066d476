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

// noises holds by how much the weak levels misjudge, in cp. The larger the square board, the less one turn changes its score.
var noises = map[game.Game]struct{ easy, medium int }{
	tzaar.Small:     {easy: 600, medium: 200},
	tzaar.Large:     {easy: 250, medium: 100},
	tzaarhex.Game{}: {easy: 1800, medium: 200},
}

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
		{Name: "easy", New: searcher(alphabeta.Handicap{Depth: 1, Nodes: shortSearch, Noise: noises[rules].easy})},
		{Name: "medium", New: searcher(alphabeta.Handicap{Depth: 2, Nodes: shortSearch, Noise: noises[rules].medium})},
		{Name: "hard", New: searcher(alphabeta.Handicap{Nodes: shortSearch})},
		{Name: "random", New: Random},
		{Name: "greedy", New: Greedy},
	}
}
