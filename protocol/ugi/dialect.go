// Package ugi speaks the Universal Game Interface, the game-neutral form of
// UCI, as an engine. It sees a game only through package game, so dice, IDs and
// pips are there for whichever game offers them. docs/protocol.md is the reference.
package ugi

import (
	"context"

	"zar/ai"
	"zar/protocol/options"
	"zar/protocol/session"
)

// Extension answers the commands that start with one word, each with one line of its own form.
type Extension interface {
	// Searches reports whether the command may last, so that "stop" and "quit" must reach it.
	Searches(args []string) bool
	// Answer carries out the command.
	Answer(ctx context.Context, settings options.Settings, args []string) (line string, refused bool)
	// Refusal is the answer to a command that never reached Answer. It must use no state.
	Refusal(message string) string
}

// Reporter is an [Extension] whose searches write info lines before its answer.
type Reporter interface {
	// ReportTo is called before each answer, with the functions that write those lines.
	ReportTo(moves func(ai.Report), cube func(ai.CubeReport))
}

// Config is what a Dialect is made with.
type Config struct {
	// Name and Author are what the engine calls itself.
	Name, Author string
	Settings     options.Settings
	// Extensions are found by the first word of their commands.
	Extensions map[string]Extension
}

// Dialect is a [session.Dialect].
type Dialect struct {
	config Config
	engine *options.Engine
	// board is nil while there is no position.
	board *board
}

// New returns the dialect at the game's start position.
func New(config Config) *Dialect {
	d := &Dialect{config: config, engine: options.NewEngine(config.Settings)}
	_ = d.restart() // "position" says why there is none
	return d
}

// Greets reports whether the command is "ugi" or "uci".
func (*Dialect) Greets(name string) bool { return name == "ugi" || name == "uci" }

// Handle carries out one command.
func (d *Dialect) Handle(s *session.Session, command session.Command) error {
	switch command.Name {
	case "position":
		return d.setPosition(s, command.Args)
	case "dice":
		return d.setDice(command.Args)
	case "go":
		return d.start(s, command.Args)
	case "query":
		return d.query(s, command.Args)
	case "uginewgame", "ucinewgame":
		d.engine.Reset()
		return d.restart()
	case "ugi", "uci":
		d.introduce(s, command.Name)
	case "setoption":
		return d.setOption(s, command)
	case "d":
		return d.show(s)
	case "eval":
		return d.showEvaluation(s)
	case "help":
		d.help(s)
	case "debug", "ponderhit", "register": // the rest of UCI, which GUIs send unasked
	default:
		extension, ok := d.config.Extensions[command.Name]
		if !ok {
			d.Lose()
			return session.Refusef(session.BadCommand, "unknown command %.40q: \"help\" lists the commands", command.Name)
		}
		d.extend(s, extension, command.Args)
	}
	return nil
}

// Prepare builds the engine, which takes its memory.
func (d *Dialect) Prepare() error {
	_, err := d.engine.AI()
	return err
}

// Lose forgets the position.
func (d *Dialect) Lose() { d.board = nil }

// Closing returns the answer that a refused command still owes.
func (d *Dialect) Closing(command session.Command, refusal error) string {
	switch {
	case command.Name == "go" && isPerft(command.Args):
		return "nodes none"
	case command.Name == "go":
		return "bestmove none"
	case command.Name == "query":
		return "response none"
	}
	if extension, ok := d.config.Extensions[command.Name]; ok {
		return extension.Refusal(refusal.Error())
	}
	return ""
}

func (d *Dialect) extend(s *session.Session, extension Extension, args []string) {
	var line string
	var refused bool
	answer := func(ctx context.Context) { line, refused = extension.Answer(ctx, d.engine.Settings(), args) }
	if reporter, ok := extension.(Reporter); ok {
		reporter.ReportTo(func(report ai.Report) { inform(s, report) }, func(report ai.CubeReport) { informOfCube(s, report) })
	}
	if extension.Searches(args) {
		s.Search(answer)
	} else {
		answer(context.Background())
	}
	if refused {
		s.CountRefusal()
	}
	s.Send(line)
}
