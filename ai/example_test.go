package ai_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/engine/tzaar"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func ExampleEngine_Search() {
	engine := must(ai.New(tavla.Game{}, ai.Options{}))
	history := game.NewHistory(must(engine.Game().Parse("4HPwATDgc/ABMA", game.Rules{})))

	_, err := engine.Search(context.Background(), ai.Request{History: history}, nil)
	fmt.Println(errors.Is(err, ai.ErrNoDice))

	history.SetRoll(must(dice.New(3, 1)))
	report := must(engine.Search(context.Background(), ai.Request{History: history, Limits: ai.Limits{Depth: 2}}, nil))
	fmt.Println(report.Best())
	// Output:
	// true
	// 31:8/5,6/5
}

func ExampleEngine_Search_tzaar() {
	engine := must(ai.New(tzaar.Small, ai.Options{}))
	position := must(tzaar.Small.Parse("za..../....../....../....../t...../TZA... w", game.Rules{}))
	report := must(engine.Search(context.Background(), ai.Request{History: game.NewHistory(position), Limits: ai.Limits{Nodes: 1000}}, nil))
	fmt.Println(report.Best(), "wins in", report.Lines[0].Score.Mate)
	// Output: a1a3 wins in 1
}

func ExampleEngine_Cube() {
	engine := must(ai.New(tavla.Game{}, ai.Options{}))
	// Each side has two checkers left. The side to roll gets both off with 26 rolls of the 36.
	board := tavla.Board{Mover: tavla.Checkers{tavla.Off: 13, 2: 2}, Opponent: tavla.Checkers{tavla.Off: 13, 1: 2}}
	position := must(tavla.NewPosition(board, game.P1, [2]int{}, game.Rules{Cube: true}))
	report := must(engine.Cube(context.Background(), game.NewHistory(position), ai.Limits{}, nil))
	fmt.Printf("%v, %v: %.3f against %.3f\n", report.Action, report.Reply, report.DoubleTake, report.NoDouble)
	// Output: double, take: 0.889 against 0.444
}

func ExampleEngine_Review() {
	engine := must(ai.New(tavla.Game{}, ai.Options{}))
	history := game.NewHistory(must(engine.Game().Start(game.Setup{})))
	for _, text := range []string{"31:8/5,6/5", "61:8/2,6/5"} {
		history.Play(must(history.Position().ParseMove(text)))
	}
	for _, verdict := range must(engine.Review(context.Background(), history, ai.Limits{Depth: 2})) {
		fmt.Println(verdict.Move.Mark, verdict.Move.Best.Moves[0])
	}
	// Output:
	// fine 31:8/5,6/5
	// very bad 61:13/7,8/7
}
