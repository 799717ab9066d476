package main

import (
	"context"
	"errors"
	"io"
	"strconv"

	"github.com/spf13/pflag"

	"zar/protocol/app/table"
	"zar/protocol/app/terminal"
	"zar/protocol/options"
)

func playCommand() command {
	return command{
		name:    "play",
		summary: "play Tavla or Tzaar in the terminal",
		details: `Opens the table where you left it, or its menu: the coffeehouse, a quick game,
two players and the position of the day. A flag that describes a match starts
that match at once. Press ? at the board for the keys and the rules.

Everything is saved after every action, in your data folder or in $ZAR_HOME.
Without a terminal, or with --plain, play reads lines: type "help" there.`,
		example: `zar play
zar play --level hard --length 5
zar play --game tzaar-hex --level human --setup random`,
		define: func(flags *pflag.FlagSet) action {
			engine := defineEngineFlags(flags)
			flags.String("level", "medium", "the opponent's `LEVEL`: easy, medium, hard, full, or human for two players")
			flags.String("length", "3", "the `POINTS` that win a Tavla match: 1, 3 or 5")
			flags.String("starter", "lot", "`WHO` starts in Tzaar: lot, you or opponent")
			flags.String("setup", "fixed", "the `SETUP` of tzaar-hex: fixed, random or placement")
			offerChoices(flags, "level", "easy", "medium", "hard", "full", "human")
			offerChoices(flags, "length", "1", "3", "5")
			offerChoices(flags, "starter", "lot", "you", "opponent")
			offerChoices(flags, "setup", "fixed", "random", "placement")
			guest := flags.Bool("guest", false, "read and save nothing")
			plain := flags.Bool("plain", false, "read and write plain lines, even on a terminal")
			return func(ctx context.Context, con console, args []string) error {
				if len(args) > 0 {
					return usagef("unexpected argument %.40q: play takes only flags", args[0])
				}
				settings, err := engine.settings()
				if err != nil {
					return err
				}
				client := terminal.Client{Table: table.New(), Config: settings.Config, Opening: openingCommand(flags, settings)}
				// A guest's table tells whether the flags describe a match, and touches nothing.
				if trial := table.NewGuest().Do(ctx, settings.Config, client.Opening); !trial.OK {
					return usageError{trial.Error}
				}
				if *guest {
					client.Table = table.NewGuest()
				}
				return runClient(ctx, con, client, *plain)
			}
		},
	}
}

// openingCommand is the table command for the match that the flags describe, or nil if they describe none.
func openingCommand(flags *pflag.FlagSet, settings options.Settings) []string {
	var words []string
	usual := options.Default()
	if flags.Changed("game") || settings.Game != usual.Game {
		words = append(words, "game", settings.Game.Name())
	}
	if settings.Level != usual.Level {
		words = append(words, "level", settings.Level)
	}
	if length := settings.Rules.MatchLength; length != 0 {
		words = append(words, "length", strconv.Itoa(length))
	}
	for rule, on := range map[string]bool{"OpeningDice": settings.Rules.OpeningDice, "TripleMars": settings.Rules.TripleMars, "NoHitAndRun": settings.Rules.NoHitAndRun} {
		if on {
			words = append(words, rule, "on")
		}
	}
	for _, name := range []string{"level", "length", "starter", "setup"} {
		if flags.Changed(name) {
			words = append(words, name, flags.Lookup(name).Value.String())
		}
	}
	if words == nil {
		return nil
	}
	return append([]string{"new"}, words...)
}

func runClient(ctx context.Context, con console, client terminal.Client, plain bool) error {
	if keyboard, ok := con.in.(io.Writer); ok && !plain && isTerminal(keyboard) && isTerminal(con.out) {
		err := client.Screen(ctx)
		if !errors.Is(err, terminal.ErrNoScreen) {
			return err
		}
		con.noticef("%v; using plain lines", err)
	}
	err := client.Lines(ctx, con.in, con.out)
	if errors.Is(err, terminal.ErrRefused) {
		return errReported
	}
	return err
}

// tableCommands are the subcommands of a person at the table.
func tableCommands() []command { return []command{playCommand(), dailyCommand(), diceCommand()} }
