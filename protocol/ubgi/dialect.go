// Package ubgi speaks the Universal Backgammon Interface of the bgci duel
// runner as an engine, in versions 0.1 and 0.2 at once. They differ in how an option is
// set and how a move is asked for, and only 0.1 has commands for a match's score and cube.
package ubgi

import (
	"zar/engine/tavla"
	"zar/protocol/options"
	"zar/protocol/session"
)

// Dialect is a [session.Dialect]. It always plays Tavla, of which backgammon is a set of house rules.
type Dialect struct {
	name, author string
	defaults     options.Settings
	engine       *options.Engine
	// ply, threads, deterministic and informs are the values of keys.
	ply, threads           int
	deterministic, informs bool
	// match is what a bare Position ID is played under.
	match match
	// hand is nil while there is no position.
	hand *hand
}

// Defaults returns the settings that UBGI starts from. Its default variant is backgammon.
func Defaults() options.Settings {
	settings := options.Default()
	settings.Rules.OpeningDice, settings.Rules.TripleMars = true, true
	return settings
}

// New returns the dialect at the start position. The name and author are what the engine calls itself.
func New(name, author string, settings options.Settings) *Dialect {
	if settings.Game != (tavla.Game{}) {
		settings.Config.EvalFile = ""
		_ = settings.Set(options.Game, tavla.Game{}.Name()) // it is on the list
	}
	d := &Dialect{name: name, author: author, defaults: settings, engine: options.NewEngine(settings), ply: defaultPly, threads: settings.Config.Threads}
	d.restart()
	return d
}

// Greets reports whether the command is "ubgi".
func (*Dialect) Greets(name string) bool { return name == "ubgi" }

// Handle carries out one command.
func (d *Dialect) Handle(s *session.Session, command session.Command) error {
	switch command.Name {
	case "position":
		return d.setPosition(command.Args)
	case "dice":
		return d.setDice(command.From(0))
	case "go":
		return d.answer(s, command.Args)
	case "newgame":
		d.engine.Reset()
		d.match.cube = nil
		d.restart()
	case "newsession", "setscore", "setcube", "setturn":
		return d.setContext(command)
	case "ubgi":
		s.Send("id name " + d.name)
		s.Send("id author " + d.author)
		s.Send("proto 0.2")
		d.listKeys(s)
		d.listOptions(s)
		s.Send("ubgiok")
	case "keys":
		d.listKeys(s)
	case "get":
		return d.get(s, command.From(0))
	case "set":
		if len(command.Args) == 0 {
			return session.Refusef(session.BadCommand, "set needs a key and a value")
		}
		return d.set(command.Args[0], command.From(1))
	case "setoption":
		name, value, err := command.Option()
		if err != nil {
			return err
		}
		return d.set(name, value)
	default:
		d.Lose()
		return session.Refusef(session.BadCommand, "unknown command %.40q", command.Name)
	}
	return nil
}

// Prepare builds the engine, which takes its memory.
func (d *Dialect) Prepare() error {
	_, err := d.engine.AI()
	return err
}

// Lose forgets the position.
func (d *Dialect) Lose() { d.hand = nil }

// Closing returns the answer that a refused "go" still owes.
func (*Dialect) Closing(command session.Command, _ error) string {
	if command.Name != "go" {
		return ""
	}
	role, _ := cutRole(command.Args)
	return role.answerWord() + " none"
}
