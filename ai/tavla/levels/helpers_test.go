package levels

import (
	"context"
	"slices"
	"strconv"
	"testing"

	"zar/ai/search"
	"zar/ai/tavla/expectimax"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

func newJudge(t *testing.T) Engine {
	t.Helper()
	evaluator, err := expectimax.New(tavla.Tavla, search.Config{HashMB: 1})
	if err != nil {
		t.Fatal(err)
	}
	return evaluator
}

func newPlayer(t *testing.T, name string, seed uint64) search.Player {
	t.Helper()
	if build, ok := map[string]func(search.Config) (search.Player, error){"random": NewRandom, "greedy": NewGreedy}[name]; ok {
		player, err := build(search.Config{Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		return player
	}
	levels := Levels(tavla.Tavla)
	return levels[slices.IndexFunc(levels, func(l Level) bool { return l.Name == name })].Player(newJudge(t), seed)
}

func everyName() []string {
	names := []string{"random", "greedy"}
	for _, level := range Levels(tavla.Tavla) {
		names = append(names, level.Name)
	}
	return names
}

func mustParse(t *testing.T, text string) tavla.Position {
	t.Helper()
	position, err := tavla.ParsePosition(text, game.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	return position
}

func ask(player search.Player, position tavla.Position, request search.Request) search.Report {
	request.History = game.NewHistory(position)
	return player.Search(context.Background(), request, nil)
}

func choice(player search.Player, position tavla.Position) tavla.Move {
	return ask(player, position, search.Request{}).Best().(tavla.Move)
}

// decisions returns positions with contact and a choice, from the engine's games against itself at depth 1.
func decisions(t *testing.T, count int) []tavla.Position {
	var positions []tavla.Position
	evaluator := newJudge(t)
	for n := 0; len(positions) < count; n++ {
		position, stream := mustParse(t, "4HPwATDgc/ABMA"), dice.Stream("styles:"+strconv.Itoa(n))
		for turn, board := 0, position.Board(); board.Contact(); turn, board = turn+1, position.Board() {
			if position = position.Rolled(stream.Roll(turn)); len(position.Plays()) > 1 {
				positions = append(positions, position)
			}
			position = position.After(ask(evaluator, position, search.Request{Limits: search.Limits{Depth: 1}}).Best().(tavla.Move))
		}
	}
	return positions[:count]
}
