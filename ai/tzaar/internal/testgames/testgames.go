// Package testgames holds the positions and games that the tests of Tzaar's room share.
package testgames

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// Boards are the three games.
var Boards = []game.Game{tzaar.Small, tzaar.Large, tzaarhex.Game{}}

// Lattice is a 9×9 position, less its last fields, that has billions of jump chains.
const Lattice = "ZtAt.t.t./ttttttttt/.t.t.t.t./ttttttttt/.t.t.t.t./aaaaaaaaa/.z.z.z.z./zzzzzzzzz/Tz.z.z.z. w "

// Parse returns the history of some moves from a position.
func Parse(t testing.TB, rules game.Game, text string, moves ...string) *game.History {
	t.Helper()
	position, err := rules.Parse(text, game.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	history := game.NewHistory(position)
	for _, text := range moves {
		move, err := history.Position().ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		history.Play(move)
	}
	return history
}

// Random returns a whole game of random turns.
func Random(rules game.Game, seed int) *game.History {
	start, _ := rules.Start(game.Setup{Seed: strconv.Itoa(seed)})
	history, random := game.NewHistory(start), rand.New(rand.NewPCG(uint64(seed), 0))
	for !history.Result().Over() {
		moves := slices.Collect(history.Position().Moves())
		history.Play(moves[random.IntN(len(moves))])
	}
	return history
}

// Ask searches the end of a history.
func Ask(player search.Player, history *game.History, limits search.Limits) search.Report {
	return player.Search(context.Background(), search.Request{History: history, Limits: limits}, nil)
}
