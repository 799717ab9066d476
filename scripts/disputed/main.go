// Disputed measures small differences between players of Tavla or nardy far more cheaply than a match.
// All choose in every position of some games. Where they differ, their choices are rolled out
// to the end on the same dice, and the differences are added up for each game.
//
//	go run ./scripts/disputed --games 100 --seed 1 --each cmd=./zar name=fast,depth=2 name=slow,movetime=200
//
// The players are written as for "zar match". It prints a table, in which each is compared with the one before it and with the last.
// The rollouts are played by this checkout's network, which may flatter a player that shares it.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/spf13/pflag"

	"zar/engine/dice"
	"zar/engine/games"
	"zar/protocol/app/arena"
	"zar/protocol/app/progress"
)

func main() {
	var t test
	count := pflag.Int("games", 100, "the games whose positions are used")
	rules := pflag.String("rules", "tavla", "the game and its house rules")
	each := pflag.String("each", "", "the settings of every player")
	picture := pflag.String("svg", "", "also draw each player's loss against its time, into this file")
	pflag.StringVar(&t.seed, "seed", "1", "picks the dice of the games and of the rollouts")
	pflag.IntVar(&t.trials, "trials", 144, "the games rolled out after each disputed choice")
	pflag.StringVar(&t.network, "network", "", "another network than the shipped one for the rollouts")
	pflag.BoolVar(&t.cubeOnly, "cube-only", false, "ask only about the cube, and play the moves at depth 1")
	pflag.Parse()
	log.SetFlags(0)
	rows, err := t.run(*rules, pflag.Args(), *each, *count)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(table(rows))
	if *picture != "" {
		if err := os.WriteFile(*picture, []byte(curve(rows)), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

func (t *test) run(rules string, specs []string, each string, count int) ([]row, error) {
	engines, err := arena.ParseEngines(specs, each)
	if err != nil {
		return nil, err
	}
	t.game, t.rules, err = games.ParseRules(rules)
	switch {
	case err != nil:
		return nil, err
	case t.cubeOnly && !t.rules.Cube:
		return nil, errors.New("--cube-only needs rules with the cube, like backgammon+Cube")
	case count < 2:
		return nil, errors.New("an interval needs at least two games")
	}
	for _, engine := range engines {
		adviser, err := arena.Consult(context.Background(), engine, t.game, t.rules)
		if err != nil {
			return nil, err
		}
		defer adviser.Close()
		t.players = append(t.players, &player{name: engine.Name, chooser: adviser})
	}
	display := progress.New(os.Stderr, progress.Plain)
	for n := range count {
		if err := t.addGame(dice.Stream(fmt.Sprint(t.seed, "/", n))); err != nil {
			return nil, err
		}
		display.Update(func() string { return fmt.Sprintf("%d of %d games", n+1, count) })
	}
	log.Printf("%d games, %d decisions, %d disputed", count, t.decisions, t.disputed)
	return t.rows(), nil
}
