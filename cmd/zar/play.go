package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/lang"
	"zar/protocol/app/table"
	"zar/protocol/app/terminal"
	"zar/protocol/options"
)

func playCommand() command {
	return command{
		name:    "play",
		summary: "play backgammon, Tavla, long nardy or Tzaar in the terminal",
		details: `Opens the table where you left it, or its menu: the coffeehouse, a quick game,
two players and the position of the day. A flag that describes a match starts
that match at once. Press ? at the board for the keys, the rules and tips.
It speaks English, Turkish or Russian, as your locale or its settings say.

Everything is saved after every action, in your data folder or in $ZAR_HOME.
Without a terminal, or with --plain, play reads lines: type "help" there.`,
		example: `zar play
zar play --rules backgammon+Cube --level hard --length 7 --tutor
zar play --game tzaar-hex --level human --setup random`,
		define: func(flags *pflag.FlagSet) action {
			engine := defineEngineFlags(flags)
			flags.String("level", "medium", "the opponent's `LEVEL`: easy, medium, hard, full, or human for two players")
			flags.String("length", "3", "the `POINTS` that win a Tavla match, from 1 to 64")
			flags.String("starter", "lot", "`WHO` starts in Tzaar, or from a position: lot, you or opponent")
			flags.String("setup", "fixed", "the `SETUP` of tzaar-hex: fixed, random or placement")
			flags.Bool("cube", false, "play Tavla with the doubling cube")
			flags.String("position", "", "start from this `POSITION`, in any notation of the game")
			flags.Bool("tutor", false, "warn of a bad move before it counts")
			flags.String("dice", "fair", "the `KIND` of dice: fair, or entered from a real board")
			flags.String("seed", "", "a `WORD` from which all dice and the computer's choices follow")
			flags.String("name", "", "a `NAME` for the match, so that several can be in hand")
			resume := flags.String("resume", "", "go on with the match of this `NAME`, or quick or coffeehouse")
			offerChoices(flags, "dice", "fair", "entered")
			offerChoices(flags, "level", "easy", "medium", "hard", "full", "human")
			offerChoices(flags, "length", "1", "3", "5", "7", "9", "11")
			offerChoices(flags, "starter", "lot", "you", "opponent")
			offerChoices(flags, "setup", "fixed", "random", "placement")
			seat := defineSeatFlags(flags)
			return func(ctx context.Context, con console, _ []string) error {
				settings, err := engine.settings()
				if err := cmp.Or(err, refuseOptions(engine, idleAtTheTable)); err != nil {
					return err
				}
				if r := settings.Rules; r.Jacoby || r.Beaver || r.NoCrawford {
					return usagef("the table plays matches with the Crawford rule: it has no Jacoby, Beaver or NoCrawford")
				}
				client := seat.client(settings.Config, openingCommand(flags, settings))
				// A guest's table tells whether the flags describe a match, and touches nothing.
				if trial := table.NewGuest().Do(ctx, settings.Config, client.Opening); !trial.OK {
					return usageError{trial.Error}
				}
				if flags.Changed("resume") {
					if client.Opening != nil {
						return usagef("--resume goes with no flag that describes a new match")
					}
					client.Opening = []string{"resume", *resume}
				}
				return seat.run(ctx, con, client, false)
			}
		},
	}
}

// idleAtTheTable reports whether an option is one that the table's players do not take.
func idleAtTheTable(option options.Option) bool {
	return option.Tuning || slices.Contains([]string{"MultiPV", "MoveOverhead", "Seed"}, option.Name)
}

// openingCommand is the table command for the match that the flags describe, or nil if they describe none.
func openingCommand(flags *pflag.FlagSet, settings options.Settings) []string {
	var words []string
	onOrOff := map[bool]string{false: "off", true: "on"}
	terms := settings.Terms()
	if terms.GameNamed || flags.Changed("rules") {
		words = append(words, "game", settings.Game.Name())
	}
	assignments, _ := flags.GetStringArray("option")
	if slices.ContainsFunc(assignments, func(a string) bool { return strings.HasPrefix(strings.ToLower(a), "level=") }) {
		words = append(words, "level", settings.Level)
	}
	if terms.Fixed.MatchLength != 0 {
		words = append(words, "length", strconv.Itoa(settings.Rules.MatchLength))
	}
	allNamed := flags.Changed("rules") && game.PositionsAre[game.Scored](settings.Game)
	fixed := terms.Fixed.HouseRules()
	for n, rule := range settings.Rules.HouseRules() {
		offered := slices.Contains([]string{"OpeningDice", "TripleMars", "NoHitAndRun", "Nackgammon", "Cube"}, rule.Name)
		if offered && (allNamed || *fixed[n].On) {
			words = append(words, rule.Name, onOrOff[*rule.On])
		}
	}
	for _, name := range []string{"cube", "tutor"} {
		if flags.Changed(name) {
			on, _ := flags.GetBool(name)
			words = append(words, name, onOrOff[on])
		}
	}
	for _, name := range []string{"level", "length", "starter", "setup", "dice", "seed", "name"} {
		if flags.Changed(name) {
			words = append(words, name, flags.Lookup(name).Value.String())
		}
	}
	if position, _ := flags.GetString("position"); flags.Changed("position") {
		words = append(append(words, "position"), strings.Fields(position)...)
	}
	if words == nil {
		return nil
	}
	return append([]string{"new"}, words...)
}

// seatFlags are the flags of every command that seats a person at the table.
type seatFlags struct{ guest, plain *bool }

func defineSeatFlags(flags *pflag.FlagSet) seatFlags {
	return seatFlags{flags.Bool("guest", false, "read and save nothing"), flags.Bool("plain", false, "read and write plain lines, even on a terminal")}
}

func (f seatFlags) client(config ai.Config, opening []string) terminal.Client {
	client := terminal.Client{Table: table.New(), Config: config, Opening: opening, Language: lang.FromEnvironment(os.Getenv)}
	if *f.guest {
		client.Table = table.NewGuest()
	}
	return client
}

// run plays on the screen or by lines. If standard input has been used for data, the keys come from the terminal itself.
func (f seatFlags) run(ctx context.Context, con console, client terminal.Client, inputUsed bool) error {
	if !*f.plain && isTerminal(con.out) && (inputUsed || con.readsKeyboard()) {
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
