// Package comply tests whether a program speaks UGI or UBGI as managers expect.
// Each check has a fresh process, so one failure causes no other.
package comply

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"zar/engine/game"
	"zar/protocol/app/arena/internal/dial"
	"zar/protocol/format/ledger"
	"zar/protocol/internal/child"
	"zar/protocol/internal/peer"
)

// Config is a program to test.
type Config struct {
	// Command is the program and its arguments.
	Command []string
	// Protocol is "ugi", "ubgi" or "ubgi-0.1". If it is empty, it is the first of them that the program answers.
	Protocol string
	Game     game.Game
	// Rules, if nil, are the game's usual ones under UGI, and backgammon's under UBGI.
	Rules *game.Rules
	// TimeMargin is how far the engine may overstep its time. Timeout is the wait for any other answer.
	TimeMargin, Timeout time.Duration
}

// Outcome is the result of one check.
type Outcome struct {
	Protocol string `json:"proto"`
	Name     string `json:"check"`
	Passed   bool   `json:"passed"`
	// Needed tells that zar match relies on what is checked.
	Needed bool `json:"needed"`
	// Problem says what went wrong, and Wire holds the last lines before it.
	Problem string   `json:"problem,omitempty"`
	Wire    []string `json:"wire,omitempty"`
	// Position holds, whole, the lines that set the last position that the engine was sent.
	Position []string `json:"position,omitempty"`
}

// Text writes the outcome for people, in whole lines.
func (o Outcome) Text() string {
	if o.Passed {
		return fmt.Sprintf("ok    %s: %s\n", o.Protocol, o.Name)
	}
	text := fmt.Sprintf("FAIL  %s: %s\n      %s\n", o.Protocol, o.Name, o.Problem)
	if len(o.Position) > 0 {
		text += "      The last position that it was sent:\n        " + strings.Join(o.Position, "\n        ") + "\n      The last lines on the wire:\n"
	}
	for _, line := range o.Wire {
		text += "        " + line + "\n"
	}
	return text
}

// check is one rule of a protocol. It gets an engine that has finished its handshake.
type check struct {
	name   string
	needed bool
	limit  ledger.Limit
	run    func(*subject) error
}

// subject is the engine under test.
type subject struct {
	*peer.Engine
	config Config
}

// Check refuses a Config that cannot be tested.
func (c Config) Check() error {
	switch {
	case len(c.Command) == 0:
		return errors.New("name the engine's program")
	case c.Protocol != "" && c.Protocol != dial.UGI && !c.isUBGI():
		return fmt.Errorf("--proto is ugi, ubgi or ubgi-0.1, not %.40q", c.Protocol)
	case c.TimeMargin < 0 || c.Timeout <= 0:
		return errors.New("--time-margin must not be negative, and --timeout must be positive")
	}
	config, err := c.peer(ledger.Limit{})
	if err != nil || c.Protocol == "" {
		return err
	}
	return dial.Check(config)
}

func (c Config) isUBGI() bool { return c.Protocol == dial.UBGI || c.Protocol == dial.UBGI01 }

func (c Config) peer(limit ledger.Limit) (peer.Config, error) {
	engine, err := dial.SplitCommand(ledger.Engine{Command: c.Command[0], Args: c.Command[1:], Protocol: c.Protocol, Limit: limit})
	config := peer.Config{Engine: engine, Game: c.Game, Timeout: c.Timeout}
	if c.Rules != nil {
		config.Rules = *c.Rules
	} else if c.isUBGI() { // backgammon is the variant that every such engine must accept
		config.Rules = game.Rules{OpeningDice: true, TripleMars: true}
	}
	return config, err
}

// Run makes the checks, and hands each outcome to a function. After a failed handshake it makes no more.
// An error means that the program could not be tested at all.
func Run(ctx context.Context, config Config, each func(Outcome) error) error {
	protocols := []string{config.Protocol}
	if config.Protocol == "" {
		protocols = []string{dial.UGI, dial.UBGI}
	}
	var refusals []Outcome
	for _, config.Protocol = range protocols {
		if config.Check() != nil {
			continue // UBGI has only one game
		}
		greeted, err := config.try(ctx, check{name: "the handshake, the settings and isready", needed: true, run: newGame})
		if err != nil {
			return err
		}
		if greeted.Passed {
			return config.runAll(ctx, greeted, each)
		}
		refusals = append(refusals, greeted)
	}
	for _, refusal := range refusals {
		if err := each(refusal); err != nil {
			return err
		}
	}
	return nil
}

func (c Config) runAll(ctx context.Context, greeted Outcome, each func(Outcome) error) error {
	if err := each(greeted); err != nil {
		return err
	}
	checks := ugiChecks(c.Game)
	if c.isUBGI() {
		checks = ubgiChecks()
	}
	if c.Rules != nil && c.Rules.Cube {
		checks = slices.Insert(checks, 1, check{"a legal cube action, and a legal reply to a double", true, checks[0].limit, decidesCube})
	}
	for _, check := range checks {
		outcome, err := c.try(ctx, check)
		if err == nil {
			err = each(outcome)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c Config) try(ctx context.Context, check check) (Outcome, error) {
	var wire lastLines
	config, err := c.peer(check.limit)
	if err != nil {
		return Outcome{}, err
	}
	config.Trace = wire.add
	engine, err := dial.Start(ctx, config)
	if _, fault := errors.AsType[*child.Fault](err); err != nil && !fault {
		return Outcome{}, err
	}
	if err == nil {
		err = check.run(&subject{engine, c})
		engine.Close()
	}
	outcome := Outcome{Protocol: c.Protocol, Name: check.name, Passed: err == nil, Needed: check.needed}
	if err != nil {
		outcome.Problem = "it " + err.Error()
		outcome.Wire, outcome.Position = wire.all()
	}
	return outcome, ctx.Err()
}

// lastLines keeps the end of a dialogue, and its last position.
type lastLines struct {
	mu              sync.Mutex
	lines, position []string
}

func (l *lastLines) add(mark byte, line string) {
	const kept = 6
	l.mu.Lock()
	defer l.mu.Unlock()
	switch word, _ := peer.CutWord(line); {
	case mark == '>' && word == "position":
		l.position = []string{line}
	case mark == '>' && word == "dice":
		l.position = append(l.position, line)
	}
	l.lines = append(l.lines[max(len(l.lines)+1-kept, 0):], fmt.Sprintf("%c %.160q", mark, line[:min(len(line), 1000)]))
}

func (l *lastLines) all() (lines, position []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.lines), slices.Clone(l.position)
}
