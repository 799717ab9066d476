package main

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"zar/protocol/app/arena"
	"zar/protocol/app/progress"
	"zar/protocol/format/ledger"
)

const engineHelp = `An ENGINE is a list of KEY=VALUE, split by commas. Write a comma in a value as \,
  cmd=COMMAND          the program, perhaps with arguments; no shell runs it
  arg=WORD args=WORDS  one more argument, or several; both may be repeated
  dir=FOLDER           the folder to run in
  name=NAME            its name in the report (default: the program's)
  proto=PROTOCOL       ugi (the default), ubgi, ubgi-0.1 or gnubg
  option.NAME=VALUE    a UGI option or a UBGI key
  depth=N nodes=N movetime=MS     limits for each move
  tc=[MOVES/]SECONDS[+INCREMENT]  a clock for each game, like 10+0.1
`

const engineHint = "the settings of an engine are split by commas, not by spaces"

func matchCommand() command {
	return command{
		name:    "match",
		summary: "play a tournament between engines",
		hint:    engineHint,
		details: engineHelp + `
Games come in pairs, on the same dice or opening with the sides swapped. An
engine forfeits a game if it plays an illegal move, crashes, hangs, oversteps
its time or floods.`,
		example: `zar match --engine name=deep,cmd=zar,depth=2 --engine name=shallow,cmd=zar,depth=1 --games 100
zar match --rules backgammon+Cube --match-length 5 --engine cmd=zar --engine cmd=zar --each depth=1 --games 4
zar match --game tzaar-hex --engine cmd=zar --engine cmd=zar,option.Level=greedy --each nodes=2000 --sprt elo0=0,elo1=50`,
		define: func(flags *pflag.FlagSet) action { return defineMatchFlags(flags).run },
	}
}

type matchFlags struct {
	playFlags
	engines, each []string
	toStdout      bool // --out -
}

func defineMatchFlags(flags *pflag.FlagSet) *matchFlags {
	c := new(arena.Config)
	f := &matchFlags{playFlags: playFlags{flags: flags, config: c}}
	flags.StringArrayVar(&f.engines, "engine", nil, "an `ENGINE` that plays; name two or more")
	flags.StringArrayVar(&f.each, "each", nil, "`ENGINE` settings for all; an engine with a limit of its own takes none of these limits")
	f.defineTerms(100, "`N` games, or matches, for each two engines; no bound with --sprt unless given")
	flags.BoolVar(&c.Gauntlet, "gauntlet", false, "the first engine meets each other one, not all meet all")
	flags.BoolVar(&c.SameDice, "same-dice", false, "give every two engines the same dice and random openings")
	flags.String("sprt", "", "stop once a `TEST` decides: elo0=A,elo1=B, or the same with nelo (normalised Elo) or points, and alpha= and beta=, which default to 0.05")
	flags.String("shard", "", "play only part `I/N` of the run, which needs --seed; zar report joins the parts")
	f.defineRunning("record the games in a new `FILE`; with -, the report goes to standard error")
	return f
}

func (f *matchFlags) run(ctx context.Context, con console, _ []string) error {
	c := f.config
	if err := f.prepare(ctx, con, f.parse); err != nil {
		return err
	}
	if f.toStdout {
		c.Stream, con.out = con.out, con.err
	}
	if info, err := os.Stat(c.Record); err == nil && !info.Mode().IsRegular() && !c.Resume { // a pipe or a device
		stream, err := os.OpenFile(c.Record, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		defer stream.Close()
		c.Record, c.Stream = "", stream
	}
	return f.play(ctx, con, func(display *progress.Display) (printable, error) {
		c.Progress = func(p arena.Progress) { display.Update(p.String) }
		tally, err := arena.Run(ctx, *c)
		if tally == nil {
			return nil, err
		}
		return tally.Report(), err
	})
}

func (f *matchFlags) parse() (err error) {
	c := f.config
	if c.Record == "-" {
		c.Record, f.toStdout = "", true
	}
	if f.flags.Changed("sprt") && !f.flags.Changed("games") {
		c.Pairs = ledger.MaxPairs
	}
	c.Engines, err = arena.ParseEngines(f.engines, strings.Join(f.each, ","))
	return errors.Join(err, parseFlag(f.flags, "shard", &c.Shard, arena.ParseShard), parseFlag(f.flags, "sprt", &c.SPRT, arena.ParseSPRT))
}
