package main

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"time"

	"zar/ai"
	"zar/ai/review"
	"zar/ai/stats"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// chooser is an engine that can be asked about any position.
type chooser interface {
	Choose(position game.Position) (game.Move, error)
	CPU() time.Duration
}

// player is an engine with its results, which are in points a game.
type player struct {
	chooser
	name string
	// sum adds up the worth of its disputed choices in the game at hand.
	sum float64
	// gain is over the player before it, and loss against the last one.
	gain, loss stats.Mean
}

// test is the comparison of some players.
type test struct {
	players       []*player
	game          game.Game
	rules         game.Rules
	network, seed string
	trials        int
	cubeOnly      bool

	decisions, disputed int
}

// addGame asks all players in every position of a game that has a choice.
func (t *test) addGame(stream dice.Stream) error {
	start, err := t.game.Start(game.Setup{Rules: t.rules})
	if err != nil {
		return err
	}
	position, ok := start.(tavla.Position)
	if !ok {
		return errors.New("the game must be one on Tavla's board")
	}
	mover, err := ai.New(t.game, ai.Options{})
	for turn := 0; err == nil && !position.Result().Over(); turn++ {
		position, err = t.playTurn(position, stream.Roll(turn), t.players[turn/2%len(t.players)], mover)
	}
	last := t.players[len(t.players)-1]
	for i, p := range t.players {
		// A player makes one side's decisions.
		p.gain.Add((p.sum - t.players[max(i-1, 0)].sum) / 2)
		p.loss.Add((last.sum - p.sum) / 2)
	}
	for _, p := range t.players {
		p.sum = 0
	}
	return err
}

// playTurn goes on by the leader's choices: the cube, any reply, and the move. The mover plays where the players are not asked.
func (t *test) playTurn(position tavla.Position, roll dice.Roll, leader *player, mover *ai.Engine) (tavla.Position, error) {
	for len(position.Decisions()) > 0 {
		action, err := t.ask(position, leader)
		if err != nil {
			return position, err
		}
		if action == game.NoDouble {
			break
		}
		position = position.Play(action).(tavla.Position)
	}
	if position.Result().Over() {
		return position, nil
	}
	position = position.Rolled(roll)
	if t.cubeOnly || len(position.Plays()) == 1 {
		report, err := mover.Search(context.Background(), ai.Request{History: game.NewHistory(position), Limits: ai.Limits{Depth: 1}}, nil)
		if err != nil {
			return position, err
		}
		return position.After(report.Best().(tavla.Move)), nil
	}
	move, err := t.ask(position, leader)
	if err != nil {
		return position, err
	}
	return position.After(move.(tavla.Move)), nil
}

// ask has every player choose, credits each with the worth of its choice if they differ, and returns the leader's.
func (t *test) ask(position tavla.Position, leader *player) (game.Move, error) {
	chosen := map[*player]game.Move{}
	var distinct []game.Move
	for _, p := range t.players {
		choice, err := p.Choose(position)
		if err != nil {
			return nil, err
		}
		chosen[p] = choice
		if !slices.Contains(distinct, choice) {
			distinct = append(distinct, choice)
		}
	}
	t.decisions++
	if len(distinct) == 1 {
		return chosen[leader], nil
	}
	t.disputed++
	worth, err := t.rollOut(position, distinct)
	for p, choice := range chosen {
		p.sum += worth[choice] * float64(max(position.BeforeDouble().Cube().Value, 1))
	}
	return chosen[leader], err
}

// rollOut returns what some choices are worth, where a plain win at the cube's value is 1. Only their differences count.
func (t *test) rollOut(position tavla.Position, choices []game.Move) (map[game.Move]float64, error) {
	// The dice must be none that a player's own rollouts have seen.
	seed := fnv.New64a()
	fmt.Fprint(seed, t.seed, position)
	judge, err := ai.New(t.game, ai.Options{Config: ai.Config{EvalFile: t.network, Seed: seed.Sum64()}})
	if err != nil {
		return nil, err
	}
	history, worth := game.NewHistory(position), map[game.Move]float64{}
	limits := ai.Limits{Depth: 1, Rollout: t.trials, RolloutPlan: ai.RolloutPlan{NoEarlyStop: true}}
	if len(position.Decisions()) > 0 {
		report, err := judge.Cube(context.Background(), history, limits, nil)
		for _, choice := range choices {
			worth[choice] = -review.CubeLoss(report, choice.(game.CubeAction))
		}
		return worth, err
	}
	report, err := judge.Search(context.Background(), ai.Request{History: history, Limits: limits, Moves: choices, MultiPV: len(choices)}, nil)
	for _, line := range report.Lines {
		worth[line.Moves[0]] = line.Score.Chances.Normalised
	}
	return worth, err
}
