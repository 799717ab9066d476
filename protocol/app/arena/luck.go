package arena

import (
	"context"
	"fmt"
	"math"

	"zar/ai/players"
	"zar/ai/search"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/app/arena/report"
)

// luck is what dice were worth to p1, in points and in chances of winning the match.
// Each term of it has a mean of zero, so taking it out of a result adds no bias.
type luck struct{ points, match float64 }

func (l *luck) add(other luck, weight float64) {
	l.points += weight * other.points
	l.match += weight * other.match
}

func forP1(side game.Side, points, match float64) luck {
	if side == game.P2 {
		return luck{-points, -match}
	}
	return luck{points, match}
}

func rounded(x float64) float64 { return math.Round(x*report.LuckScale) / report.LuckScale }

// judge measures luck. It serves one worker.
type judge struct {
	player search.Player
	meter  search.LuckMeter
	starts map[game.Setup]luck // meanStart at each score
}

func newJudge(entry players.Entry, config search.Config) (*judge, error) {
	player, err := entry.NewPlayer(players.DefaultLevel, config)
	if err != nil {
		return nil, err
	}
	meter, ok := player.(search.LuckMeter)
	if !ok {
		return nil, fmt.Errorf("nothing can measure luck in %s: run with --no-luck", entry.Game.Name())
	}
	return &judge{player, meter, map[game.Setup]luck{}}, nil
}

// roll is the luck of the position's roll.
func (j *judge) roll(position game.Position) luck {
	worth := j.meter.Luck(position)
	return forP1(position.Turn(), worth.Equity, worth.MWC)
}

// throw is the luck of the throw for the start that gave this position.
func (j *judge) throw(g game.Game, setup game.Setup, start game.Position) (luck, error) {
	setup.Turn, setup.Seed = game.P1, ""
	mean, known := j.starts[setup]
	if !known {
		var err error
		if mean, err = j.meanStart(g, setup); err != nil {
			return luck{}, err
		}
		j.starts[setup] = mean
	}
	worth := j.start(start)
	worth.add(mean, -1)
	return worth, nil
}

// meanStart is the worth of a game before the throw. Under OpeningDice that gives the first roll too, and never a double.
func (j *judge) meanStart(g game.Game, setup game.Setup) (luck, error) {
	var mean luck
	for _, setup.Turn = range [...]game.Side{game.P1, game.P2} {
		position, err := g.Start(setup)
		if err != nil {
			return luck{}, err
		}
		if !setup.Rules.OpeningDice {
			mean.add(j.start(position), 1.0/2)
			continue
		}
		for _, roll := range dice.Distinct() {
			if !roll.Double() {
				mean.add(j.start(position.(game.Diced).WithRoll(roll)), 1.0/30)
			}
		}
	}
	return mean, nil
}

// start is the worth of a first position, with its roll if it has one, over an even game.
func (j *judge) start(position game.Position) luck {
	diced := position.(game.Diced)
	chances := j.player.Evaluate(context.Background(), game.NewHistory(diced.WithRoll(dice.Roll{})), 1).Chances
	worth := forP1(position.Turn(), chances.Equity, chances.MWC-0.5)
	if !diced.Roll().IsZero() {
		worth.add(j.roll(position), 1)
	}
	return worth
}
