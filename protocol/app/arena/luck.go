package arena

import (
	"context"
	"errors"
	"math"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/app/arena/report"
)

// luck is what dice were worth to p1: in points, in points for each unit of the cube, and in chances
// of winning the match. Each term of it has a mean of zero, so taking it out of a result adds no bias.
type luck struct{ points, unit, match float64 }

func (l *luck) add(other luck, weight float64) {
	l.points += weight * other.points
	l.unit += weight * other.unit
	l.match += weight * other.match
}

// forP1 turns what is a side's luck into p1's.
func (l luck) forP1(side game.Side) luck {
	if side == game.P2 {
		return luck{-l.points, -l.unit, -l.match}
	}
	return l
}

func rounded(x float64) float64 { return math.Round(x*report.LuckScale) / report.LuckScale }

// meter is the part of an [ai.Engine] that measures luck.
type meter interface {
	Luck(position game.Position) (ai.Luck, error)
	Evaluate(ctx context.Context, history *game.History, depth int) (ai.Score, error)
}

// judge measures luck. It serves one worker.
type judge struct {
	meter  meter
	starts map[game.Setup]luck // meanStart at each score
}

// newJudge returns nil if the game's engine has no measure of luck.
func newJudge(g game.Game, config ai.Config) (*judge, error) {
	engine, err := ai.New(g, ai.Options{Config: config})
	if err != nil {
		return nil, err
	}
	start, _ := g.Start(game.Setup{}) // every game has one
	if _, err := engine.Luck(start.(game.Diced).WithRoll(dice.Nth(0))); errors.Is(err, ai.ErrUnsupported) {
		return nil, nil
	}
	return &judge{engine, map[game.Setup]luck{}}, nil
}

// roll is the luck of the position's roll.
func (j *judge) roll(position game.Position) (luck, error) {
	worth, err := j.meter.Luck(position)
	return luck{worth.Equity, worth.Normalised, worth.MWC}.forP1(position.Turn()), err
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
	worth, err := j.start(start)
	worth.add(mean, -1)
	return worth, err
}

// meanStart is the worth of a game before the throw. Under OpeningDice that gives the first roll too, and never a double.
func (j *judge) meanStart(g game.Game, setup game.Setup) (luck, error) {
	var starts []game.Position
	for _, setup.Turn = range [...]game.Side{game.P1, game.P2} {
		position, err := g.Start(setup)
		if err != nil {
			return luck{}, err
		}
		if !setup.Rules.OpeningDice {
			starts = append(starts, position)
			continue
		}
		for _, roll := range dice.Distinct() {
			if !roll.Double() {
				starts = append(starts, position.(game.Diced).WithRoll(roll))
			}
		}
	}
	var mean luck
	for _, start := range starts {
		worth, err := j.start(start)
		if err != nil {
			return luck{}, err
		}
		mean.add(worth, 1/float64(len(starts)))
	}
	return mean, nil
}

// start is the worth of a first position, with its roll if it has one, over an even game.
func (j *judge) start(position game.Position) (luck, error) {
	diced := position.(game.Diced)
	score, err := j.meter.Evaluate(context.Background(), game.NewHistory(diced.WithRoll(dice.Roll{})), 1)
	if err != nil || score.Chances == nil {
		return luck{}, err
	}
	equity := score.Chances.Equity
	if score.Chances.HasCube {
		equity = score.Chances.Cubeful
	}
	worth := luck{equity, equity, score.Chances.MWC - 0.5}.forP1(position.Turn())
	if !diced.Roll().IsZero() {
		var roll luck
		roll, err = j.roll(position)
		worth.add(roll, 1)
	}
	return worth, err
}
