// Package ubgi speaks the Universal Backgammon Interface of the bgci duel
// runner as an engine, in versions 0.1 and 0.2 at once. The two differ only in
// how an option is set and in how a move is asked for.
package ubgi

import (
	"context"
	"strings"

	"zar/ai/search"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/options"
	"zar/protocol/session"
)

var errNoPosition = session.Refusal{Code: session.BadState, Message: `there is no position: send "position" or "newgame" first`}

// Dialect is a [session.Dialect]. It always plays Tavla.
type Dialect struct {
	name, author string
	defaults     options.Settings
	engine       *options.Engine
	ply          int
	// position is nil while there is none.
	position *tavla.Position
}

// New returns the dialect at the start position. The name and author are what the engine calls itself.
func New(name, author string, settings options.Settings) *Dialect {
	if settings.Game != (tavla.Game{}) {
		settings.Config.EvalFile = ""
		_ = settings.Set(options.Game, tavla.Game{}.Name()) // it is on the list
	}
	d := &Dialect{name: name, author: author, defaults: settings, engine: options.NewEngine(settings), ply: defaultPly}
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
		return d.play(s, command.Args)
	case "newgame":
		d.engine.Reset()
		d.restart()
	case "ubgi":
		s.Send("id name " + d.name)
		s.Send("id author " + d.author)
		s.Send("proto 0.2")
		d.listKeys(s)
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
func (d *Dialect) Lose() { d.position = nil }

// Closing returns the answer that a refused "go" still owes.
func (*Dialect) Closing(command session.Command, _ error) string {
	if command.Name == "go" {
		return "bestmove none"
	}
	return ""
}

func (d *Dialect) restart() {
	start, _ := tavla.NewPosition(tavla.StartBoard(), game.P1, [2]int{}, d.engine.Settings().Rules) // the rules are valid
	d.position = &start
}

func (d *Dialect) setPosition(args []string) error {
	d.Lose()
	if len(args) == 1 && args[0] == "startpos" {
		d.restart()
		return nil
	}
	if len(args) == 0 || args[0] != "gnubgid" && args[0] != "xgid" {
		return session.Refusef(session.BadCommand, "position takes gnubgid, xgid or startpos, not %.40q", strings.Join(args, " "))
	}
	position, err := tavla.ParsePosition(strings.Join(args[1:], " "), d.engine.Settings().Rules)
	if err == nil {
		d.position = &position
	}
	return err
}

func (d *Dialect) setDice(text string) error {
	position := d.position
	d.Lose()
	if position == nil {
		return errNoPosition
	}
	roll, err := dice.Parse(strings.Join(strings.Fields(text), " "))
	if err == nil {
		d.position = new(position.Rolled(roll))
	}
	return err
}

// play answers "go", "go chequer" and "go role chequer".
func (d *Dialect) play(s *session.Session, args []string) error {
	if len(args) > 1 && args[0] == "role" {
		args = args[1:]
	}
	switch role := strings.Join(args, " "); {
	case role == "cube" || role == "turn":
		return session.Refusef(session.Unsupported, "go %s: this engine plays the chequers, without a cube", role)
	case role != "" && role != "chequer" && role != "checker":
		return session.Refusef(session.BadCommand, "go takes chequer, not %.40q", role)
	case d.position == nil:
		return errNoPosition
	case d.position.Result().Over():
		return session.Refusef(session.BadState, "the game is over")
	case d.position.Roll().IsZero():
		return session.Refusef(session.BadState, `the dice are not rolled: send "dice" first`)
	}
	player, err := d.engine.AI()
	if err != nil {
		return session.Refusef(session.BadState, "%v", err)
	}
	request := search.Request{History: game.NewHistory(*d.position), Limits: search.Limits{Depth: d.ply}}
	var answer search.Report
	s.Search(func(ctx context.Context) { answer, err = player.Search(ctx, request, nil) })
	if err != nil {
		return err
	}
	s.Send("bestmove " + answer.Best().(tavla.Move).Play().String())
	return nil
}
