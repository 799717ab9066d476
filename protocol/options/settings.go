// Package options holds the engine's options: their names, types and bounds.
//
// Every dialect and subcommand sets them by name with [Settings.Set], which is
// the one place where their text is parsed, and then reads typed fields.
package options

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"zar/ai/players"
	"zar/ai/search"
	"zar/engine/game"
)

// Settings are the values of all options. Start from [Default].
type Settings struct {
	// Entry is the game, with its levels.
	players.Entry
	// Level is one of the game's levels.
	Level string
	// Config holds Threads, Hash, Seed and EvalFile.
	Config search.Config
	// Rules holds MatchLength and the house rules.
	Rules        game.Rules
	MultiPV      int
	MoveOverhead time.Duration
}

// Default returns the settings that nobody has changed.
func Default() Settings {
	return Settings{
		Entry:        players.All()[0],
		Level:        players.DefaultLevel,
		Config:       search.Config{Threads: 1, HashMB: search.DefaultHashMB},
		MultiPV:      1,
		MoveOverhead: 10 * time.Millisecond,
	}
}

// Set gives an option a value; both may be in any letter case. After an error
// nothing has changed. A game that lacks the current level gets the default one.
func (s *Settings) Set(name, value string) error {
	option, err := Find(name)
	if err != nil {
		return err
	}
	if err := option.set(s, value); err != nil {
		return fmt.Errorf("%s: %w", option.Name, err)
	}
	return nil
}

// Player builds a new player of the game, level and configuration.
func (s Settings) Player() (search.Player, error) { return s.NewPlayer(s.Level, s.Config) }

// Start returns the game's usual first position under the rules.
func (s Settings) Start() (game.Position, error) { return s.Game.Start(game.Setup{Rules: s.Rules}) }

// Parse reads a position of the game under the rules. The word "startpos" is the first position.
func (s Settings) Parse(text string) (game.Position, error) {
	if text == "startpos" {
		return s.Start()
	}
	return s.Game.Parse(text, s.Rules)
}

func (s *Settings) setGame(name string) error {
	entry, err := players.Find(name)
	if err != nil {
		return err
	}
	s.Entry = entry
	if !slices.Contains(entry.Levels(), s.Level) {
		s.Level = players.DefaultLevel
	}
	return nil
}

func (s *Settings) setLevel(name string) error {
	for _, level := range s.Levels() {
		if strings.EqualFold(level, name) {
			s.Level = level
			return nil
		}
	}
	return fmt.Errorf("%s has no level %.40q: its levels are %s", s.Game.Name(), name, strings.Join(s.Levels(), ", "))
}
