package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"zar/engine/games"
	"zar/protocol/options"
)

// engineFlags are --game, --rules and --option, which every command that needs a game or a player shares.
type engineFlags struct {
	flags       *pflag.FlagSet
	game, rules *string
	assignments *[]string
}

func defineGameFlag(flags *pflag.FlagSet) *string {
	name := flags.String("game", games.Default().Name(), "the `GAME`: "+strings.Join(games.Names(), ", "))
	offerChoices(flags, "game", games.Names()...)
	return name
}

// defineTermsFlags declares --game and --rules. Call settings once they are parsed.
func defineTermsFlags(flags *pflag.FlagSet) engineFlags {
	f := engineFlags{flags: flags, game: defineGameFlag(flags), assignments: new([]string)}
	f.rules = flags.String("rules", "", "the game's `RULES`, like tavla or backgammon+Cube")
	offerChoices(flags, "rules", append(games.Names(), "backgammon", "backgammon+Cube", "tavla+Cube")...)
	return f
}

// defineEngineFlags declares --option too.
func defineEngineFlags(flags *pflag.FlagSet) engineFlags {
	f := defineTermsFlags(flags)
	flags.StringArrayVar(f.assignments, "option", nil, "set `NAME=VALUE`, one of 'zar help options'")
	var names []string
	for _, option := range options.All() {
		names = append(names, option.Name+"=")
	}
	offerChoices(flags, "option", names...)
	return f
}

// optionsTopic is "zar help options".
func optionsTopic() *cobra.Command {
	text := "Set each option with its own --option NAME=VALUE, or on the wire with setoption.\n" +
		"--rules names the house rules at once, as in backgammon+Cube+Jacoby or tavla+NoHitAndRun.\n" +
		"backgammon is tavla+OpeningDice+TripleMars. Options apply on top of it.\n"
	for _, option := range options.All() {
		text += "\n  " + option.Name + " (default " + cmp.Or(option.Value(options.Default()), "none") + ")\n      " + option.Help
	}
	return &cobra.Command{Use: "options", Long: text, Hidden: true}
}

// settings applies the flags to the defaults. The game is set first, wherever it stands.
func (f engineFlags) settings() (options.Settings, error) { return f.applyTo(options.Default()) }

// applyTo is settings for a command with defaults of its own.
func (f engineFlags) applyTo(settings options.Settings) (options.Settings, error) {
	if err := f.applyGame(&settings); err != nil {
		return settings, usageError{err}
	}
	for _, assignment := range slices.DeleteFunc(slices.Clone(*f.assignments), setsGame) {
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

func setsGame(assignment string) bool { return strings.HasPrefix(strings.ToLower(assignment), "game=") }

// applyGame applies --option Game, --game and --rules, which must all name one game.
func (f engineFlags) applyGame(settings *options.Settings) error {
	var errs []error
	earlier := ""
	apply := func(flag string, set func() error) {
		before := settings.Game
		errs = append(errs, set())
		if earlier != "" && settings.Game != before {
			errs = append(errs, fmt.Errorf("%.50s contradicts %.50s", flag, earlier))
		}
		earlier = flag
	}
	for _, assignment := range *f.assignments {
		if setsGame(assignment) {
			apply("--option "+assignment, func() error { return settings.Set(options.Game, assignment[len("game="):]) })
		}
	}
	if f.flags.Changed("game") {
		apply("--game "+*f.game, func() error { return settings.Set(options.Game, *f.game) })
	}
	if *f.rules != "" {
		apply("--rules "+*f.rules, func() error { return settings.SetRules(*f.rules) })
	}
	return errors.Join(errs...)
}
