package ugi

import (
	"cmp"
	"fmt"
	"strings"

	"zar/protocol/options"
	"zar/protocol/session"
)

// introduce answers "ugi" or "uci". The defaults that it lists are those that the process started with.
// After ShowTuning, it adds the current game's parameters with their current values.
func (d *Dialect) introduce(s *session.Session, greeting string) {
	s.Send("id name " + d.config.Name)
	s.Send("id author " + d.config.Author)
	for _, option := range options.All() {
		s.Send(optionLine(option, d.config.Settings))
	}
	if settings := d.engine.Settings(); settings.ShowTuning {
		for _, option := range options.Parameters(settings.Game) {
			s.Send(optionLine(option, settings))
		}
	}
	s.Send(greeting + "ok")
}

func optionLine(option options.Option, defaults options.Settings) string {
	value := cmp.Or(option.Value(defaults), options.Empty)
	line := fmt.Sprintf("option name %s type %s default %s", option.Name, option.Kind, value)
	switch option.Kind {
	case options.Spin:
		line += fmt.Sprintf(" min %d max %d", option.Min, option.Max)
	case options.Combo:
		line += " var " + strings.Join(option.Choices(), " var ")
	}
	return line
}

func (d *Dialect) setOption(s *session.Session, command session.Command) error {
	name, value, err := command.Option()
	if err != nil {
		return err
	}
	old, setsGame := d.engine.Settings(), strings.EqualFold(name, options.Game)
	if err := d.engine.Set(name, value); err != nil {
		if setsGame {
			d.Lose()
		}
		return err
	}
	switch now := d.engine.Settings(); {
	case setsGame:
		if err := d.restart(); err != nil {
			s.Notify("there is no position under these rules: " + err.Error())
		}
		if now.Level != old.Level {
			s.Notify(fmt.Sprintf("%s has no level %s, so Level is now %s", now.Game.Name(), old.Level, now.Level))
		}
	case now.Rules != old.Rules && d.board != nil:
		if d.board, err = d.board.replay(now); err != nil {
			s.Notify("there is no position under the new rules: " + err.Error())
		}
	}
	return nil
}
