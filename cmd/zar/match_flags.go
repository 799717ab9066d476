package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"zar/ai/safefile"
	"zar/engine/game"
	"zar/protocol/app/arena"
	"zar/protocol/app/progress"
	"zar/protocol/format/ledger"
	"zar/protocol/format/plaintext"
	"zar/protocol/options"
)

// playFlags are the flags that match and tune share: what is played, and how.
type playFlags struct {
	flags                         *pflag.FlagSet
	terms                         engineFlags
	config                        *arena.Config
	games, matchLength, luckDepth int
	openings, log                 string
	noLuck, asJSON                bool
	configFile, saveConfig        string
	encoding                      *plaintext.Encoding
	inputs                        *safefile.Inputs
}

// defineTerms declares the flags of what is played.
func (f *playFlags) defineTerms(games int, gamesHelp string) {
	flags, c := f.flags, f.config
	f.terms = defineEngineFlags(flags)
	flags.Lookup("option").Usage = "set a house rule, like Jacoby=true, or the EvalFile or MatchEquityFile that measures luck, as `NAME=VALUE`"
	flags.IntVar(&f.games, "games", games, gamesHelp)
	flags.IntVar(&f.matchLength, "match-length", 0, "play matches to `N` points, not single games")
	flags.StringVar(&c.Seed, "seed", "", "the `SEED` of the dice and openings (default: a random one)")
	flags.StringVar(&f.openings, "openings", "", "a `FILE` with one opening on each line (a position or startpos, then perhaps 'moves' and some turns), or "+arena.BookName+" for the shipped book (default: that, if the game has one)")
	flags.IntVar(&c.RandomTurns, "random-turns", 0, "open with `N` random turns (default: only where the games would repeat)")
	flags.String("adjudicate-win", "", "end a game whose winner both engines agree on, by a `RULE` like score=600,moves=3: a lead of 600 for 3 turns of each")
	flags.String("adjudicate-draw", "", "end a game that both engines find level, by a `RULE` like score=10,moves=8,after=40: within 10 of 0 for 8 turns of each, once 40 are played")
	flags.IntVar(&f.luckDepth, "luck-depth", 1, "measure luck at depth `N`, up to 3: slower, for a narrower interval")
	flags.BoolVar(&f.noLuck, "no-luck", false, "do not measure the luck of the dice: no variance reduction")
}

// defineRunning declares the flags of how it is played and recorded.
func (f *playFlags) defineRunning(outHelp string) {
	flags, c := f.flags, f.config
	flags.IntVarP(&c.Concurrency, "concurrency", "j", 1, "play `N` games at once, each with its own processes")
	flags.BoolVar(&c.Restart, "restart", false, "give each game fresh processes, so that no engine can remember a pair's dice")
	flags.DurationVar(&c.TimeMargin, "time-margin", arena.DefaultTimeMargin, "the `TIME` by which an engine may overstep movetime or its clock")
	flags.DurationVar(&c.Timeout, "timeout", arena.DefaultTimeout, "the `TIME` to wait for any other answer")
	flags.StringVarP(&c.Record, "out", "o", "", outHelp)
	flags.BoolVar(&c.Resume, "resume", false, "go on with the record in --out, if there is one; a larger --games extends a match")
	flags.StringVar(&f.configFile, "config", "", "read flags from a `FILE`; those on the command line come after them")
	flags.StringVar(&f.saveConfig, "save-config", "", "write this run's flags and its seed to a new `FILE`")
	f.encoding = defineEncodingFlag(flags)
	flags.StringVar(&f.log, "log", "", "add every line on the wire to a `FILE`")
	flags.BoolVar(&f.asJSON, "json", false, "print the report as JSON")
}

// prepare reads the config file, the shared flags and the openings. After the shared flags, own reads the command's own flags.
func (f *playFlags) prepare(ctx context.Context, con console, own func() error) error {
	if err := f.useConfigFiles(ctx, con); err != nil {
		return err
	}
	if err := errors.Join(f.parseTerms(), f.parseSchedule(con), own()); err != nil {
		return usageError{err}
	}
	if err := f.readOpenings(ctx, con); err != nil {
		return err
	}
	if err := f.config.Check(); err != nil {
		return usageError{err}
	}
	if err := f.checkLuckFlags(); err != nil {
		return err
	}
	return f.protectFiles(con)
}

// checkLuckFlags refuses settings of the luck's measure in a run that would not use them.
func (f *playFlags) checkLuckFlags() error {
	c := f.config
	measured := c.Luck && game.PositionsAre[game.Diced](c.Game)
	switch {
	case !measured && f.flags.Changed("luck-depth"):
		return usagef("--luck-depth does nothing in a run that measures no luck")
	case !measured && c.Judge.EvalFile != "":
		return usagef("--option EvalFile only measures luck, and this run measures none: give it to an engine, as option.EvalFile=FILE")
	case c.Judge.MatchEquityFile != "" && (!measured || !c.Rules.Cube || c.Rules.MatchLength == 0):
		return usagef("--option MatchEquityFile only measures luck in matches with the cube: give it to an engine, as option.MatchEquityFile=FILE")
	}
	return nil
}

func (f *playFlags) readOpenings(ctx context.Context, con console) error {
	if f.openings == "" {
		return nil
	}
	c := f.config
	if info, err := os.Stat(f.openings); (err != nil || info.IsDir()) && f.openings == arena.BookName {
		if err := c.UseBook(); err != nil || len(c.Openings) > 0 {
			return err
		}
		return usagef("--openings: %s has no book %q, and there is no such file", c.Game.Name(), f.openings)
	}
	return readNamed(ctx, con, f.openings, func(in io.Reader) (err error) {
		c.Openings, err = arena.ReadOpenings(in, *f.encoding, c.Game, c.Rules)
		return err
	})
}

// play runs a tournament or a tuning with the log and the display of progress. It reports what was played, even if that is cut short.
func (f *playFlags) play(ctx context.Context, con console, run func(*progress.Display) (printable, error)) error {
	if f.log != "" {
		log, err := os.OpenFile(f.log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
		if err != nil {
			return err
		}
		defer log.Close()
		f.config.Log = log
	}
	display := con.display(false)
	f.config.Notice = display.Notice
	result, err := run(display)
	display.Clear()
	return f.conclude(ctx, con.out, result, err)
}

// conclude prints the result, which is nil if the run never began, and words the error that cut the run short.
func (f *playFlags) conclude(ctx context.Context, out io.Writer, result printable, err error) error {
	switch {
	case arena.IsUsage(err):
		return usageError{err}
	case result == nil:
		return err
	case ctx.Err() != nil && err != nil:
		err = errors.New("stopped")
	}
	if err != nil && f.config.Record != "" {
		err = fmt.Errorf("%w; %s is whole: run the same command with --resume to go on", err, f.config.Record)
	} else if err != nil && ctx.Err() != nil {
		err = fmt.Errorf("%w; only a run with --out FILE can be resumed", err)
	}
	if printErr := printReport(out, result, f.asJSON); err == nil {
		return printErr
	}
	return err
}

// measuresLuck reports whether an option names a file by which the manager measures luck.
func measuresLuck(name string) bool {
	option, err := options.Find(name)
	return err == nil && (option.Name == options.EvalFile || option.Name == options.MatchEquityFile)
}

// parseTerms reads what is played.
func (f *playFlags) parseTerms() error {
	for _, assignment := range *f.terms.assignments {
		name, _, _ := strings.Cut(assignment, "=")
		if !arena.IsTerm(name) && !measuresLuck(name) {
			flag := "--each "
			if f.flags.Lookup("each") == nil {
				flag = "--engine …,"
			}
			return fmt.Errorf("--option %.40s is no rule of the game: for the engines, write %soption.%.80s", name, flag, assignment)
		}
	}
	settings, err := f.terms.settings()
	if err != nil {
		return err
	}
	if f.flags.Changed("match-length") {
		if length := settings.Rules.MatchLength; length != 0 && length != f.matchLength {
			return fmt.Errorf("--match-length %d contradicts --option MatchLength=%d", f.matchLength, length)
		}
		if err := settings.Set("MatchLength", fmt.Sprint(f.matchLength)); err != nil {
			return err
		}
	}
	c := f.config
	c.Game, c.Rules, c.Judge, c.Luck = settings.Game, settings.Rules, settings.Config, !f.noLuck
	if c.Judge.LuckDepth = f.luckDepth; f.luckDepth < 1 || f.luckDepth > arena.MaxLuckDepth {
		return fmt.Errorf("--luck-depth is from 1 to %d, not %d", arena.MaxLuckDepth, f.luckDepth)
	}
	return errors.Join(
		parseFlag(f.flags, "adjudicate-win", &c.Win, arena.ParseAdjudication),
		parseFlag(f.flags, "adjudicate-draw", &c.Draw, arena.ParseAdjudication))
}

// parseSchedule reads how much is played.
func (f *playFlags) parseSchedule(con console) error {
	c := f.config
	switch {
	case f.games < 1 || f.games > 2*ledger.MaxPairs:
		return fmt.Errorf("--games is from 1 to %d, not %d", 2*ledger.MaxPairs, f.games)
	case c.Concurrency < 1 || c.Concurrency > arena.MaxConcurrency:
		return fmt.Errorf("--concurrency is from 1 to %d, not %d", arena.MaxConcurrency, c.Concurrency)
	case c.RandomTurns < 0 || c.RandomTurns > arena.MaxRandomTurns:
		return fmt.Errorf("--random-turns is from 0 to %d, not %d", arena.MaxRandomTurns, c.RandomTurns)
	}
	if c.Pairs = (f.games + 1) / 2; f.games%2 == 1 {
		con.noticef("games come in pairs, so %d will be played", 2*c.Pairs)
	}
	if !f.flags.Changed("random-turns") {
		c.RandomTurns = arena.AutoTurns
	}
	return nil
}

// parseFlag reads the text of a flag into a field, if the flag is given.
func parseFlag[T arena.Shard | *ledger.SPRT | *ledger.Adjudication](flags *pflag.FlagSet, name string, field *T, parse func(string) (T, error)) (err error) {
	if !flags.Changed(name) {
		return nil
	}
	if *field, err = parse(flags.Lookup(name).Value.String()); err != nil {
		return fmt.Errorf("--%s: %w", name, err)
	}
	return nil
}
