// Package peer is another program's engine, as a manager sees it: the half that the
// clients of UGI, UBGI and GNU Backgammon's protocol share. A client returns what
// the engine said, and [Judge] and [JudgeCube] hold that against the rules.
package peer

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"zar/engine/game"
	"zar/protocol/format/ledger"
	"zar/protocol/format/plaintext"
	"zar/protocol/internal/child"
)

// Config is an engine, and what it is to play.
type Config struct {
	Engine ledger.Engine
	Game   game.Game
	Rules  game.Rules
	// Tuned asks for all of its options, also those that it lists only on request.
	Tuned bool
	// Timeout is the wait for any answer that no time limit bounds.
	Timeout time.Duration
	// Trace is that of [child.Command].
	Trace func(mark byte, line string)
}

// Unfit is the error of a Config that asks what the handshake shows to be beyond the engine's protocol.
type Unfit struct{ error }

// Unfitf returns an [Unfit] error.
func Unfitf(format string, args ...any) error { return Unfit{fmt.Errorf(format, args...)} }

// Question asks for one decision.
type Question struct {
	History *game.History
	// Cube asks whether to double, or for the reply to a double, and not for a move.
	Cube   bool
	Clocks Clocks
}

// Clocks is the time on both clocks, as the engine to move is told it.
type Clocks struct {
	Left, Increment [2]time.Duration
	MovesToGo       int
}

// Answer is a decision as the engine spelt it, with what it said of its search.
type Answer struct {
	Text    string
	Thought ledger.Thought
}

// Dialect is one protocol's side of the dialogue. It runs inside an exchange.
type Dialect interface {
	// NewGame announces a game that starts at the position, and waits until the engine is ready.
	NewGame(start game.Position) error
	Decide(question Question) (Answer, error)
}

// Engine is a running program. Its client fills in the fields during the handshake.
type Engine struct {
	*child.Process
	Config  Config
	Dialect Dialect
	// Setting writes the line that sets an option. It starts as UCI's.
	Setting func(option ledger.Option) string
	// Farewell is the line that asks the engine to end, or "".
	Farewell string
	// ID is what the engine calls itself.
	ID string
	// Offers are the options that it lists.
	Offers Offers
	// Warnings name settings that it may not honour.
	Warnings []string
}

// Launch starts an engine's program, and runs the handshake in an exchange. The engine dies when
// the context ends. The error is a [child.Fault] if the program started and then failed.
func Launch(ctx context.Context, config Config, handshake func(*Engine) error) (*Engine, error) {
	program := config.Engine
	process, err := child.Start(ctx, child.Command{Path: program.Command, Args: program.Args, Dir: program.Dir, Trace: config.Trace})
	if err != nil {
		return nil, err
	}
	e := &Engine{Process: process, Config: config, Setting: setOption, Offers: Offers{}}
	if err := e.Exchange(config.Timeout, child.Hang, func() error { return handshake(e) }); err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

// NewGame tells the engine that a game begins at a position, and waits until it is ready.
func (e *Engine) NewGame(start game.Position) error {
	return e.Exchange(e.Config.Timeout, child.Hang, func() error { return e.Dialect.NewGame(start) })
}

// Set changes options between games. If the engine refuses one, the error is a fault of kind [child.Illegal].
func (e *Engine) Set(options []ledger.Option) error {
	return e.Exchange(e.Config.Timeout, child.Hang, func() error { return e.SetUp(options) })
}

// Decide asks a question. An answer that takes longer than the wait is a fault of the late kind.
func (e *Engine) Decide(question Question, wait time.Duration, late child.Kind) (answer Answer, err error) {
	err = e.Exchange(wait, late, func() (err error) {
		answer, err = e.Dialect.Decide(question)
		return err
	})
	return answer, err
}

// Leave ends the engine, and gives it a moment to do so by itself.
func (e *Engine) Leave() {
	if e.Farewell != "" {
		e.Quit(e.Farewell, time.Second)
	}
	e.Close()
}

// Ask sends lines, and reads up to the line that starts with the keyword. It returns the rest of that line.
// Each line before it goes to other, if that is not nil, split after its first word.
func (e *Engine) Ask(keyword string, other func(word, rest string), lines ...string) (string, error) {
	if err := e.Send(lines...); err != nil {
		return "", err
	}
	for {
		line, err := e.Receive()
		if err != nil {
			return "", err
		}
		word, rest := CutWord(line)
		if word == keyword {
			return rest, nil
		}
		if other != nil {
			other(word, rest)
		}
	}
}

// Try sends lines and waits until the engine is ready. It returns the first error line that they drew, or "".
func (e *Engine) Try(lines ...string) (refusal string, err error) {
	_, err = e.Ask("readyok", func(word, rest string) {
		if word == "error" && refusal == "" {
			refusal = fmt.Sprintf("%.300q", rest)
		}
	}, append(lines, "isready")...)
	return refusal, err
}

// SetUp is Try for options, which the engine must accept.
func (e *Engine) SetUp(options []ledger.Option) error {
	lines := make([]string, len(options))
	for i, option := range options {
		lines[i] = e.Setting(option)
	}
	refusal, err := e.Try(lines...)
	if refusal != "" {
		return errors.Join(&child.Fault{Kind: child.Illegal, Detail: "refused its settings: " + refusal}, err)
	}
	return err
}

// HearID notes the engine's name if this line of its greeting gives it.
func (e *Engine) HearID(word, rest string) {
	if field, name := CutWord(rest); word == "id" && field == "name" {
		e.ID = fmt.Sprintf("%.200s", plaintext.OneLine(strings.ToValidUTF8(name, "?")))
	}
}

// Warnf adds a warning, which goes on from the engine's name: "lists no option Hash".
func (e *Engine) Warnf(format string, args ...any) {
	e.Warnings = append(e.Warnings, plaintext.OneLine(fmt.Sprintf(format, args...)))
}

// CutWord splits a line after its first word.
func CutWord(line string) (word, rest string) {
	if end := strings.IndexAny(line, " \t"); end >= 0 {
		return line[:end], strings.TrimSpace(line[end:])
	}
	return line, ""
}

// WithDice returns the line that sets a position, and after it the one that sets its roll, if it has one.
func WithDice(line string, position game.Position) []string {
	lines := append(make([]string, 0, 3), line)
	if diced, ok := position.(game.Diced); ok && !diced.Roll().IsZero() {
		faces := diced.Roll().String()
		lines = append(lines, "dice "+faces[:1]+" "+faces[1:])
	}
	return lines
}
