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

	"zar/ai"
	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/games"
)

// Settings are the values of all options. Start from [Default].
type Settings struct {
	Game game.Game
	// Level is one of the game's levels.
	Level string
	// Config holds Threads, Hash, Seed, EvalFile and MatchEquityFile.
	Config ai.Config
	// Rules holds MatchLength, the cube's rules and the house rules.
	Rules        game.Rules
	MultiPV      int
	MoveOverhead time.Duration
	ShowTuning   bool

	// tuning holds the search parameters that were set, of any game. Copies share it, so it is replaced and never changed.
	tuning map[string]int
	// said is the part of [Settings.Terms] that tells what was set.
	said games.Terms
}

// Default returns the settings that nobody has changed.
func Default() Settings {
	return Settings{
		Game:         games.Default(),
		Level:        ai.DefaultLevel,
		Config:       ai.Config{Threads: 1, HashMB: search.DefaultHashMB},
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
	s.remember(option.Name)
	return nil
}

// NewEngine builds an engine of the game, level and configuration, with those search parameters that the game has.
func (s Settings) NewEngine() (*ai.Engine, error) {
	config := s.Config
	config.Parameters = s.parameters()
	return ai.New(s.Game, ai.Options{Level: s.Level, Config: config})
}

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
	g, err := games.Find(name)
	if err != nil {
		return err
	}
	s.Game = g
	if !slices.Contains(ai.Levels(g), s.Level) {
		s.Level = ai.DefaultLevel
	}
	return nil
}

func (s *Settings) setLevel(name string) error {
	for _, level := range ai.Levels(s.Game) {
		if strings.EqualFold(level, name) {
			s.Level = level
			return nil
		}
	}
	return fmt.Errorf("%s has no level %.40q: its levels are %s", s.Game.Name(), name, strings.Join(ai.Levels(s.Game), ", "))
}
