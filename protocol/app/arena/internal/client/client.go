// Package client asks engines for moves, in UGI, in UBGI or by GNU Backgammon's
// external protocol. It returns what an engine said, and [Judge] holds that against the rules.
package client

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"zar/engine/game"
	"zar/protocol/app/arena/internal/child"
	"zar/protocol/format/ledger"
)

// The protocols.
const (
	UGI   = "ugi"
	UBGI  = "ubgi"
	GNUBG = "gnubg"
)

// Config is an engine, and what it is to play.
type Config struct {
	Engine ledger.Engine
	Game   string
	Rules  game.Rules
	// Timeout is the wait for any answer that no time limit bounds.
	Timeout time.Duration
	// Trace is that of [child.Command].
	Trace func(mark byte, line string)
}

// Clocks is the time on both clocks, as the engine to move is told it.
type Clocks struct {
	Left, Increment [2]time.Duration
	MovesToGo       int
}

// Client is a running engine that has finished its handshake.
type Client struct {
	*child.Process
	// ID is what the engine calls itself.
	ID string
	// Warnings name settings that the engine may not honour.
	Warnings []string

	config  Config
	dialect dialect
}

// dialect is one protocol's side of the dialogue. It runs inside an exchange.
type dialect interface {
	newGame() error
	move(history *game.History, clocks Clocks) (string, error)
}

// Check refuses what the engine's protocol cannot express.
func (c Config) Check() error {
	engine := c.Engine
	switch {
	case engine.Protocol == UGI:
		return nil
	case engine.Protocol != UBGI && engine.Protocol != GNUBG:
		return fmt.Errorf("proto is ugi, ubgi or gnubg, not %.40q", engine.Protocol)
	case c.Game != "tavla":
		return fmt.Errorf("proto=%s plays tavla only, not %s", engine.Protocol, c.Game)
	case c.Rules.NoHitAndRun:
		return fmt.Errorf("proto=%s cannot be told the rule NoHitAndRun", engine.Protocol)
	case engine.Limit != ledger.Limit{Depth: engine.Depth}:
		return fmt.Errorf("proto=%s takes no limit but depth", engine.Protocol)
	case engine.Protocol == GNUBG:
		return checkGnubg(c)
	}
	return nil
}

// SplitCommand takes a command like "python3 bot.py" for a program with arguments, unless a program has that very name.
func SplitCommand(engine ledger.Engine) ledger.Engine {
	if words := strings.Fields(engine.Command); len(words) > 1 {
		if _, err := exec.LookPath(engine.Command); err != nil {
			engine.Command, engine.Args = words[0], append(words[1:], engine.Args...)
		}
	}
	return engine
}

// Start starts an engine and sets it up. The engine dies when the context ends.
// The error is a [child.Fault] if the program started and then failed.
func Start(ctx context.Context, config Config) (*Client, error) {
	if config.Engine.Protocol == GNUBG {
		return startGnubg(ctx, config)
	}
	c, err := Launch(ctx, config)
	if err != nil {
		return nil, err
	}
	greet := greetUGI
	if config.Engine.Protocol == UBGI {
		greet = greetUBGI
	}
	if err := c.Exchange(config.Timeout, child.Hang, func() error { return greet(c) }); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Launch starts an engine's program and says nothing to it.
func Launch(ctx context.Context, config Config) (*Client, error) {
	engine := config.Engine
	process, err := child.Start(ctx, child.Command{Path: engine.Command, Args: engine.Args, Dir: engine.Dir, Trace: config.Trace})
	if err != nil {
		return nil, err
	}
	return &Client{Process: process, config: config}, nil
}

// NewGame tells the engine that a game begins, and waits until it is ready.
func (c *Client) NewGame() error { return c.Exchange(c.config.Timeout, child.Hang, c.dialect.newGame) }

// Move asks for a move, as the engine spells it. An answer that takes longer than the wait is a fault of the late kind.
func (c *Client) Move(history *game.History, clocks Clocks, wait time.Duration, late child.Kind) (move string, err error) {
	err = c.Exchange(wait, late, func() (err error) {
		move, err = c.dialect.move(history, clocks)
		return err
	})
	return move, err
}

// Judge reads an engine's answer as a move in the position. An error is a [child.Fault].
func Judge(position game.Position, answer string) (game.Move, error) {
	move, err := position.ParseMove(answer)
	if err != nil {
		return nil, &child.Fault{Kind: child.Illegal, Detail: fmt.Sprintf("played %.80q in %s: %.200v", answer, position, err)}
	}
	return move, nil
}

// Leave ends the engine, and gives it a moment to do so by itself.
func (c *Client) Leave() {
	if c.config.Engine.Protocol != GNUBG {
		c.Quit("quit", time.Second)
	}
	c.Close()
}

// Ask sends lines, and reads up to the line that starts with the keyword. It returns the rest of that line.
// Each line before it goes to other, if that is not nil, split after its first word.
func (c *Client) Ask(keyword string, other func(word, rest string), lines ...string) (string, error) {
	if err := c.Send(lines...); err != nil {
		return "", err
	}
	for {
		line, err := c.Receive()
		if err != nil {
			return "", err
		}
		word, rest := cutWord(line)
		if word == keyword {
			return rest, nil
		}
		if other != nil {
			other(word, rest)
		}
	}
}

// setUp sends settings and waits until the engine is ready. An error line refuses them.
func (c *Client) setUp(settings []string) error {
	var refusal error
	_, err := c.Ask("readyok", func(word, rest string) {
		if word == "error" && refusal == nil {
			refusal = &child.Fault{Kind: child.Illegal, Detail: fmt.Sprintf("refused its settings: %.300q", rest)}
		}
	}, append(settings, "isready")...)
	return errors.Join(refusal, err)
}

// hearID notes the engine's name if this line of its greeting gives it.
func (c *Client) hearID(word, rest string) {
	if field, name := cutWord(rest); word == "id" && field == "name" {
		c.ID = fmt.Sprintf("%.200s", strings.ToValidUTF8(name, "?"))
	}
}

func cutWord(line string) (word, rest string) {
	if end := strings.IndexAny(line, " \t"); end >= 0 {
		return line[:end], strings.TrimSpace(line[end:])
	}
	return line, ""
}

// dicedPosition returns the lines that set a position and its roll, in UGI and UBGI alike.
func dicedPosition(id string, position game.Diced) []string {
	roll := position.Roll().String()
	return []string{"position gnubgid " + id, "dice " + roll[:1] + " " + roll[1:]}
}
