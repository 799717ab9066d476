package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"zar/protocol/app/arena"
	"zar/protocol/format/ledger"
	"zar/protocol/options"
)

func matchCommand() command {
	return command{
		name:    "match",
		summary: "play a tournament between engines",
		details: `An ENGINE is a list of KEY=VALUE, split by commas:
  cmd=PROGRAM  name=NAME  arg=WORD  args=WORDS  dir=FOLDER  proto=ugi|ubgi|gnubg
  option.NAME=VALUE  depth=N  nodes=N  movetime=MS  tc=[MOVES/]SECONDS[+INCREMENT]

Games come in pairs, on the same dice or opening with the sides swapped. An engine that
plays an illegal move, crashes, hangs, oversteps its time or floods forfeits the game.`,
		example: `zar match --engine name=deep,cmd=zar,depth=2 --engine name=shallow,cmd=zar,depth=1 --games 100
zar match --game tzaar-hex --engine cmd=zar --engine cmd=zar,option.Level=greedy --each nodes=2000 --sprt elo0=0,elo1=50`,
		define: func(flags *pflag.FlagSet) action { return defineMatchFlags(flags).run },
	}
}

type matchFlags struct {
	flags                         *pflag.FlagSet
	terms                         engineFlags
	config                        arena.Config
	engines, each                 []string
	games, matchLength, luckDepth int
	sprt, shard, openings, log    string
	noLuck, asJSON, quiet         bool
}

func defineMatchFlags(flags *pflag.FlagSet) *matchFlags {
	f := &matchFlags{flags: flags}
	c := &f.config
	flags.StringArrayVar(&f.engines, "engine", nil, "an `ENGINE` that plays; name two or more")
	flags.StringArrayVar(&f.each, "each", nil, "`ENGINE` settings for all; an engine's own come first")
	f.terms = defineEngineFlags(flags)
	flags.Lookup("option").Usage = "set a house rule, or the EvalFile that measures luck, as `NAME=VALUE`"
	flags.IntVar(&f.games, "games", 100, "`N` games, or matches, for each two engines; no bound with --sprt unless given")
	flags.IntVar(&f.matchLength, "match-length", 0, "play matches to `N` points, not single games")
	flags.BoolVar(&c.Gauntlet, "gauntlet", false, "the first engine meets each other one, not all meet all")
	flags.StringVar(&f.sprt, "sprt", "", "stop once a `TEST` decides: elo0=A,elo1=B or points0=A,points1=B, and alpha=, beta=")
	flags.StringVar(&c.Seed, "seed", "", "the `SEED` of the dice and openings (default: a random one)")
	flags.StringVar(&f.openings, "openings", "", "a `FILE` with one opening on each line")
	flags.IntVar(&c.RandomTurns, "random-turns", 0, "open with `N` random turns (default: 4 where nothing else varies the games)")
	flags.IntVar(&f.luckDepth, "luck-depth", 1, "measure luck at depth `N`, up to 3: slower, for a narrower interval")
	flags.BoolVar(&f.noLuck, "no-luck", false, "do not measure the luck of the dice")
	flags.IntVar(&c.Concurrency, "concurrency", 1, "play `N` games at once")
	flags.BoolVar(&c.Restart, "restart", false, "give each game fresh engine processes")
	flags.DurationVar(&c.TimeMargin, "time-margin", arena.DefaultTimeMargin, "the `TIME` by which an engine may overstep movetime or its clock")
	flags.DurationVar(&c.Timeout, "timeout", arena.DefaultTimeout, "the `TIME` to wait for any other answer")
	flags.StringVar(&c.Record, "out", "", "record the games in a new `FILE`; with -, the report goes to standard error")
	flags.BoolVar(&c.Resume, "resume", false, "go on with the record in --out, if there is one")
	flags.StringVar(&f.shard, "shard", "", "play only part `I/N` of the run")
	flags.StringVar(&f.log, "log", "", "add every line on the wire to a `FILE`")
	flags.BoolVar(&f.asJSON, "json", false, "print the report as JSON")
	flags.BoolVar(&f.quiet, "quiet", false, "show no progress")
	return f
}

func (f *matchFlags) run(ctx context.Context, con console, args []string) error {
	if len(args) > 0 {
		return usagef("%.40q is not a flag: the settings of an engine are split by commas, not by spaces", args[0])
	}
	if err := errors.Join(f.parseTerms(), f.parseSchedule(con)); err != nil {
		return usageError{err}
	}
	c := &f.config
	if f.openings != "" {
		err := readNamed(ctx, con, f.openings, func(in io.Reader) (err error) {
			c.Openings, err = arena.ReadOpenings(in, c.Game, c.Rules)
			return err
		})
		if err != nil {
			return err
		}
	}
	reportTo := con.out
	if c.Record == "-" {
		c.Record, c.Stream, reportTo = "", con.out, con.err
	}
	if err := c.Check(); err != nil {
		return usageError{err}
	}
	if info, err := os.Stat(c.Record); err == nil && !info.Mode().IsRegular() && !c.Resume { // a pipe or a device
		stream, err := os.OpenFile(c.Record, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		defer stream.Close()
		c.Record, c.Stream = "", stream
	}
	if f.log != "" {
		log, err := os.OpenFile(f.log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
		if err != nil {
			return err
		}
		defer log.Close()
		c.Log = log
	}
	return f.play(ctx, con, reportTo)
}

// play runs the tournament, and reports what was played even if it is cut short.
func (f *matchFlags) play(ctx context.Context, con console, reportTo io.Writer) error {
	c := &f.config
	display := con.display(f.quiet)
	c.Notice, c.Progress = display.Notice, func(p arena.Progress) { display.Update(p.String) }
	tally, err := arena.Run(ctx, *c)
	display.Clear()
	if arena.IsUsage(err) {
		return usageError{err}
	}
	if tally == nil {
		return err
	}
	if ctx.Err() != nil && err != nil {
		err = errors.New("stopped")
	}
	if err != nil && c.Record != "" {
		err = fmt.Errorf("%w; %s is whole: run the same command with --resume to go on", err, c.Record)
	}
	if printErr := printReport(reportTo, tally, f.asJSON); err == nil {
		return printErr
	}
	return err
}

// parseTerms reads who plays what.
func (f *matchFlags) parseTerms() error {
	for _, assignment := range *f.terms.assignments {
		if name, _, _ := strings.Cut(assignment, "="); !arena.IsTerm(name) && !strings.EqualFold(name, options.EvalFile) && !strings.EqualFold(name, options.MatchEquityFile) {
			return fmt.Errorf("--option %.40s is no rule of the game: for the engines, write --each option.%.80s", name, assignment)
		}
	}
	settings, err := f.terms.settings()
	if err == nil && f.flags.Changed("match-length") {
		err = settings.Set("MatchLength", fmt.Sprint(f.matchLength))
	}
	if err != nil {
		return err
	}
	c := &f.config
	c.Game, c.Rules, c.Judge, c.Luck = settings.Game, settings.Rules, settings.Config, !f.noLuck
	if c.Judge.LuckDepth = f.luckDepth; f.luckDepth < 1 || f.luckDepth > arena.MaxLuckDepth {
		return fmt.Errorf("--luck-depth is from 1 to %d, not %d", arena.MaxLuckDepth, f.luckDepth)
	}
	c.Engines, err = arena.ParseEngines(f.engines, strings.Join(f.each, ","))
	return err
}

// parseSchedule reads how much is played, and how.
func (f *matchFlags) parseSchedule(con console) (err error) {
	c := &f.config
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
	if f.flags.Changed("shard") {
		if c.Shard, err = arena.ParseShard(f.shard); err != nil {
			return fmt.Errorf("--shard: %w", err)
		}
	}
	if f.flags.Changed("sprt") {
		if c.SPRT, err = arena.ParseSPRT(f.sprt); err != nil {
			return fmt.Errorf("--sprt: %w", err)
		}
		if !f.flags.Changed("games") {
			c.Pairs = ledger.MaxPairs
		}
	}
	return nil
}

// tournamentCommands are the subcommands that compare engines.
func tournamentCommands() []command { return []command{matchCommand(), reportCommand()} }
