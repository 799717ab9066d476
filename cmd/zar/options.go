package main

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"zar/engine/games"
	"zar/protocol/options"
)

// engineFlags are --game and --option, which every command that needs a game or a player shares.
type engineFlags struct {
	flags       *pflag.FlagSet
	game        *string
	assignments *[]string
}

// defineEngineFlags declares --game and --option. Call settings once they are parsed.
func defineEngineFlags(flags *pflag.FlagSet) engineFlags {
	f := engineFlags{
		flags:       flags,
		game:        flags.String("game", games.Default().Name(), "the `GAME`: "+strings.Join(games.Names(), ", ")),
		assignments: flags.StringArray("option", nil, "set an engine option, as `NAME=VALUE`; may be repeated"),
	}
	offerChoices(flags, "game", games.Names()...)
	var names []string
	for _, option := range options.All() {
		if !option.Tuning {
			names = append(names, option.Name+"=")
		}
	}
	offerChoices(flags, "option", names...)
	return f
}

// settings applies the flags to the defaults. The game is set first, wherever it stands.
func (f engineFlags) settings() (options.Settings, error) { return f.applyTo(options.Default()) }

// applyTo is settings for a command with defaults of its own.
func (f engineFlags) applyTo(settings options.Settings) (options.Settings, error) {
	setsGame := func(assignment string) bool { return strings.HasPrefix(strings.ToLower(assignment), "game=") }
	first := slices.DeleteFunc(slices.Clone(*f.assignments), func(a string) bool { return !setsGame(a) })
	if f.flags.Changed("game") {
		for _, assignment := range first {
			if !strings.EqualFold(assignment, options.Game+"="+*f.game) {
				return settings, usagef("--game %.40s contradicts --option %.40s", *f.game, assignment)
			}
		}
		first = append(first, options.Game+"="+*f.game)
	}
	for _, assignment := range slices.Concat(first, slices.DeleteFunc(slices.Clone(*f.assignments), setsGame)) {
		name, value, ok := strings.Cut(assignment, "=")
		if !ok {
			return settings, usagef("--option %.40q: write NAME=VALUE, like Threads=2", assignment)
		}
		if err := settings.Set(name, value); err != nil {
			return settings, usageError{err}
		}
	}
	return settings, nil
}
