// Package client speaks the Universal Backgammon Interface as a manager, in versions 0.1 and 0.2.
//
// Version 0.1 has commands for the match, the score and the cube, and limits in "go".
// Version 0.2 has keys for all settings, so the score and the cube travel in a Match ID.
package client

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/internal/peer"
)

// The names of the protocol in an engine's settings.
const (
	// Protocol is version 0.2 to an engine that lists keys or names that version, and else version 0.1.
	Protocol = "ubgi"
	// Protocol01 is version 0.1 to any engine.
	Protocol01 = "ubgi-0.1"
)

type dialect struct {
	engine *peer.Engine
	keyed  bool // version 0.2
	// sessions tells that the engine takes 0.1's commands for the score and the cube.
	sessions bool
	// matchID tells that each position carries its Match ID.
	matchID bool
	// limits are the words that follow the role in 0.1's "go".
	limits string
}

// Check refuses what neither version can express.
func Check(config peer.Config) error {
	switch name := config.Engine.Protocol; {
	case config.Game.Name() != tavla.Game{}.Name():
		return fmt.Errorf("proto=%s plays tavla only, not %s", name, config.Game.Name())
	case config.Rules.NoHitAndRun:
		return fmt.Errorf("proto=%s cannot be told the rule NoHitAndRun", name)
	case config.Engine.Clock > 0:
		return errors.New("UBGI has no clock: leave out tc")
	}
	return nil
}

// Start starts an engine and sets it up, as [peer.Launch] describes.
func Start(ctx context.Context, config peer.Config) (*peer.Engine, error) {
	return peer.Launch(ctx, config, func(e *peer.Engine) error {
		d := &dialect{engine: e}
		e.Dialect, e.Farewell = d, "quit"
		return d.greet()
	})
}

func (d *dialect) NewGame(start game.Position) error {
	lines := []string{"newgame"}
	if d.sessions {
		lines = append(lines, sessionLines(start.(tavla.Position))...)
	}
	_, err := d.engine.Try(lines...) // the handshake has shown that it takes them
	return err
}

// sessionLines state the terms and the score in version 0.1. The Crawford rule is on until its game has been played.
func sessionLines(start tavla.Position) []string {
	onOff := map[bool]string{true: "on", false: "off"}
	rules, score := start.Rules(), start.Score()
	if rules.MatchLength == 0 {
		return []string{"newsession type money jacoby " + onOff[rules.Cube && rules.Jacoby]}
	}
	crawford := !rules.NoCrawford && (start.Cube().Crawford || max(score[game.P1], score[game.P2]) < rules.MatchLength-1)
	return []string{
		fmt.Sprintf("newsession type match length %d crawford %s", rules.MatchLength, onOff[crawford]),
		fmt.Sprintf("setscore %d %d", score[game.P1], score[game.P2]),
	}
}

// turnLines state whose turn it is, and the cube, in version 0.1. It numbers the players from 0.
func turnLines(position tavla.Position) []string {
	lines := []string{fmt.Sprintf("setturn p%d", position.OnRoll())}
	if cube, owner := position.Cube(), "center"; position.Rules().Cube {
		if cube.Owned {
			owner = fmt.Sprintf("p%d", cube.Owner)
		}
		lines = append(lines, fmt.Sprintf("setcube value %d owner %s", cube.Value, owner))
	}
	return lines
}

func (d *dialect) request(question peer.Question) []string {
	position := question.History.Position().(tavla.Position)
	var lines []string
	if d.sessions {
		lines = turnLines(position)
	}
	id := position.WithRoll(dice.Roll{}).String()
	if !d.matchID && !position.MustDecide() { // only a Match ID can state an offer
		id, _, _ = strings.Cut(id, ":")
	}
	lines = append(lines, peer.WithDice("position gnubgid "+id, position)...)
	role := "chequer"
	if question.Cube {
		role = "cube"
	}
	if d.keyed {
		return append(lines, "go "+role)
	}
	return append(lines, "go role "+role+d.limits)
}

func (d *dialect) Decide(question peer.Question) (answer peer.Answer, err error) {
	if err := d.engine.Send(d.request(question)...); err != nil {
		return answer, err
	}
	for {
		line, err := d.engine.Receive()
		switch word, rest := peer.CutWord(line); {
		case err != nil || word == "error": // in UBGI an error takes the place of the answer
			answer.Text = line
			return answer, err
		case word == "bestmove" || word == "bestcube":
			answer.Text = rest
			return answer, nil
		case word == "eval":
			answer.Hear("info", rest)
		default:
			answer.Hear(word, rest)
		}
	}
}
