// Disputed measures a small difference between two Tavla players far more cheaply than a match.
// Both choose a move in every position of some games. Where they differ, both moves are rolled out
// to the end on the same dice, and the differences are added up for each game.
//
//	go run ./scripts/disputed --games 100 --seed 1 'cmd=./zar,go=movetime 200' 'cmd=./zar,go=depth 3'
//
// A player is any program that speaks UGI: cmd is its path, go its limits, and option.NAME sets an option.
// The games and the rollouts are played by this checkout's network, which may flatter a player that shares it.
package main

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"log"
	"os"

	"github.com/spf13/pflag"

	"zar/ai"
	"zar/ai/stats"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/progress"
)

// test is the comparison of two players.
type test struct {
	players       [2]*player
	rules         game.Rules
	network, seed string
	trials        int

	gain                stats.Mean // of the first player, in points a game
	decisions, disputed int
}

func main() {
	var t test
	games := pflag.Int("games", 100, "the games whose positions are used")
	pflag.StringVar(&t.seed, "seed", "1", "picks the dice of the games and of the rollouts")
	pflag.IntVar(&t.trials, "trials", 144, "the games rolled out after each disputed move")
	pflag.StringVar(&t.network, "network", "", "another network than the shipped one for the rollouts")
	pflag.BoolVar(&t.rules.TripleMars, "triple-mars", false, "count a triple mars as 3")
	pflag.Parse()
	log.SetFlags(0)
	if err := t.run(pflag.Args(), *games); err != nil {
		log.Fatal(err)
	}
}

func (t *test) run(specs []string, games int) (err error) {
	if len(specs) != len(t.players) {
		return errors.New("name two players, like 'cmd=./zar,go=depth 3'")
	}
	for i, spec := range specs {
		if t.players[i], err = start(spec, t.rules); err != nil {
			return err
		}
	}
	display := progress.New(os.Stderr, progress.Plain)
	for n := range games {
		if err := t.addGame(dice.Stream(fmt.Sprint(t.seed, "/", n))); err != nil {
			return err
		}
		display.Update(t.String)
	}
	fmt.Println(t)
	for i, p := range t.players {
		used, err := p.quit()
		if err != nil {
			return err
		}
		fmt.Printf("%s: %.2f ms of CPU a decision\n", specs[i], 1000*used.Seconds()/float64(t.decisions))
	}
	return nil
}

func (t *test) String() string {
	return fmt.Sprintf("%d games, %d decisions, %d disputed: the first gains %+.4f ± %.4f points a game",
		t.gain.N(), t.decisions, t.disputed, t.gain.Value(), t.gain.Margin())
}

// addGame asks both players in every position of a game with a choice. It goes on by their moves in turn.
func (t *test) addGame(stream dice.Stream) error {
	position, err := tavla.NewPosition(tavla.StartBoard(), game.P1, [2]int{}, t.rules)
	total := 0.0
	for turn := 0; err == nil && !position.Result().Over(); turn++ {
		position = position.Rolled(stream.Roll(turn))
		plays := position.Plays()
		moves := [2]game.Move{position.ListedMove(plays[0]), position.ListedMove(plays[0])}
		if len(plays) > 1 {
			var gain float64
			moves, gain, err = t.decide(position)
			total += gain
		}
		if err == nil {
			position = position.After(moves[turn/2%2].(tavla.Move))
		}
	}
	t.gain.Add(total / 2) // a player makes one side's decisions
	return err
}

// decide returns both players' moves, and how much better the first is.
func (t *test) decide(position tavla.Position) (moves [2]game.Move, gain float64, err error) {
	for i, p := range t.players {
		if moves[i], err = p.choose(position); err != nil {
			return moves, 0, err
		}
	}
	if t.decisions++; moves[0] == moves[1] {
		return moves, 0, nil
	}
	t.disputed++
	// The dice must be none that a player's own rollouts have seen.
	seed := fnv.New64a()
	fmt.Fprint(seed, t.seed, position)
	judge, err := ai.New(tavla.Game{}, ai.Options{Config: ai.Config{EvalFile: t.network, Seed: seed.Sum64()}})
	if err != nil {
		return moves, 0, err
	}
	limits := ai.Limits{Depth: 1, Rollout: t.trials, RolloutPlan: ai.RolloutPlan{NoEarlyStop: true}}
	report, err := judge.Search(context.Background(), ai.Request{History: game.NewHistory(position), Limits: limits, Moves: moves[:], MultiPV: 2}, nil)
	if err != nil {
		return moves, 0, err
	}
	if gain = report.Lines[0].Score.Chances.Equity - report.Lines[1].Score.Chances.Equity; report.Best() != moves[0] {
		gain = -gain
	}
	return moves, gain, nil
}
