package arena

import (
	"context"
	"fmt"
	"time"

	"zar/engine/game"
	"zar/protocol/app/arena/internal/dial"
	"zar/protocol/format/ledger"
	"zar/protocol/internal/child"
	"zar/protocol/internal/peer"
)

// Adviser is an engine outside a tournament. It is asked about single positions, and has no clock.
type Adviser struct {
	name   string
	engine *peer.Engine
}

// Consult starts an engine for the positions of a game under some rules.
func Consult(ctx context.Context, engine ledger.Engine, g game.Game, rules game.Rules) (*Adviser, error) {
	if engine.Clock > 0 {
		return nil, fmt.Errorf("engine %s: outside a game there is no clock: give depth, nodes or movetime", engine.Name)
	}
	start, err := g.Start(game.Setup{Rules: rules})
	if err != nil {
		return nil, err
	}
	config := peer.Config{Engine: engine, Game: g, Rules: rules, Timeout: DefaultTimeout}
	if err := dial.Check(config); err != nil {
		return nil, fmt.Errorf("engine %s: %w", engine.Name, err)
	}
	running, err := dial.Start(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("engine %s did not start: %w", engine.Name, err)
	}
	if err := running.NewGame(start); err != nil {
		running.Close()
		return nil, fmt.Errorf("engine %s: %w", engine.Name, err)
	}
	running.CPU() // the start is no part of any answer
	return &Adviser{engine.Name, running}, nil
}

// Choose returns the engine's cube action where the position asks for one, and else its move.
func (a *Adviser) Choose(position game.Position) (game.Move, error) {
	question := peer.Question{History: game.NewHistory(position), Cube: len(game.Decisions(position)) > 0}
	wait := DefaultTimeout + time.Duration(a.engine.Config.Engine.MoveTime)*time.Millisecond
	var move game.Move
	answer, err := a.engine.Decide(question, wait, child.Hang)
	switch {
	case err != nil:
	case question.Cube:
		move, err = peer.JudgeCube(position, answer.Text)
	default:
		move, err = peer.Judge(position, answer.Text)
	}
	if err != nil {
		return nil, fmt.Errorf("engine %s, in %s: %w", a.name, position, err)
	}
	return move, nil
}

// CPU returns the processor time that the engine has used since the last call.
func (a *Adviser) CPU() time.Duration { return a.engine.CPU() }

// Close ends the engine.
func (a *Adviser) Close() { a.engine.Leave() }
