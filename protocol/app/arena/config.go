// Package arena runs tournaments between engines, and trusts none of them.
//
// The schedule is a fixed sequence of legs, two to a pair, and each leg's dice
// and opening follow from the seed and its place alone. Workers play legs at
// once, but results are recorded and judged in the schedule's order. So a run
// gives the same games however it is split, resumed or spread over cores.
//
// Package ledger holds the record, report the statistics, and comply the test of an engine's protocol.
package arena

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/arena/internal/dial"
	"zar/protocol/format/ledger"
	"zar/protocol/internal/peer"
	"zar/protocol/options"
)

// Bounds and defaults of a Config.
const (
	MaxConcurrency    = 1024
	MaxLuckDepth      = 3
	MaxRandomTurns    = 100
	DefaultTimeMargin = 200 * time.Millisecond
	DefaultTimeout    = time.Minute
	// AutoTurns asks for random turns only where neither dice, a random set-up nor openings vary the games.
	AutoTurns = -1

	// The random turns that AutoTurns gives after the usual start, and after an opening that has been played before.
	defaultRandomTurns = 4
	repeatRandomTurns  = 2
)

// Config is a tournament to play.
type Config struct {
	Game    game.Game
	Rules   game.Rules
	Engines []ledger.Engine
	// Gauntlet has the first engine meet each other one. Without it, all meet all.
	Gauntlet bool
	// SameDice gives every two engines the same dice and openings.
	SameDice bool
	// Pairs is the number of pairs that each two engines play at most.
	Pairs int
	SPRT  *ledger.SPRT
	// Win and Draw, if not nil, end a game on whose score both engines agree.
	Win, Draw *ledger.Adjudication
	// Seed gives the dice and the random openings. If it is empty, it is that of the resumed record, or a random one.
	Seed string
	// Openings, if any, are played in turn. RandomTurns random turns follow each opening.
	Openings    []*game.History
	RandomTurns int
	// fromBook tells that the openings are the shipped book, and bookByDefault that nobody asked for that.
	fromBook, bookByDefault bool
	// tuned tells that the engines' options are being tuned.
	tuned bool
	// Luck measures the dice, with an engine built from Judge.
	Luck  bool
	Judge ai.Config

	Shard       Shard
	Concurrency int
	// Restart gives each game fresh processes.
	Restart bool
	// TimeMargin is how far an engine may overstep its time. Timeout is the wait for any other answer.
	TimeMargin, Timeout time.Duration

	// Record, if not empty, is the path of the record, which must be new unless Resume is set.
	Record string
	Resume bool
	// Stream, if not nil, gets the record's lines too, and Log every line on the wire.
	Stream, Log io.Writer
	// Notice hears of forfeits and doubtful settings, and Progress of each leg. Neither may be nil.
	Notice   func(message string)
	Progress func(Progress)
	// Begun, if not nil, hears the seed before the first game. Its error stops the run.
	Begun func(seed string) error
}

// Shard is one of Count disjoint parts of a run, from 1. The zero value is the whole run.
type Shard struct{ Index, Count int }

// ParseShard reads "I/N".
func ParseShard(text string) (shard Shard, err error) {
	index, count, _ := strings.Cut(text, "/")
	if shard.Count, err = options.ParseInt(count, 1, 1_000_000); err == nil {
		shard.Index, err = options.ParseInt(index, 1, shard.Count)
	}
	if err != nil {
		return Shard{}, fmt.Errorf("%.40q is not I/N, like 1/4: %w", text, err)
	}
	return shard, nil
}

// Check refuses settings that contradict each other. It starts nothing.
func (c *Config) Check() error {
	if err := c.checkTerms(); err != nil {
		return err
	}
	switch {
	case c.Shard.Count > 1 && c.Seed == "":
		return errors.New("--shard needs --seed, so that the parts belong together")
	case c.Resume && c.Record == "":
		return errors.New("--resume needs --out FILE")
	case c.TimeMargin < 0 || c.Timeout <= 0 || max(c.TimeMargin, c.Timeout) > longest:
		return errors.New("--time-margin must not be negative, --timeout must be positive, and neither may be over 30 days")
	case c.SPRT == nil:
	case len(c.Engines) != 2:
		return errors.New("--sprt compares exactly two engines")
	case c.Shard.Count > 1:
		return errors.New("--sprt must see every game, so it cannot run in shards")
	case c.SPRT.Unit == ledger.UnitPoints && !game.PositionsAre[game.Scored](c.Game):
		return fmt.Errorf("%s has no points: test on elo0 and elo1", c.Game.Name())
	}
	for _, engine := range c.Engines {
		if err := dial.Check(c.peer(engine)); err != nil {
			return fmt.Errorf("engine %s: %w", engine.Name, err)
		}
	}
	return nil
}

// checkTerms refuses what the game lacks.
func (c *Config) checkTerms() error {
	scored := game.PositionsAre[game.Scored](c.Game)
	switch name := c.Game.Name(); {
	case !scored && c.Rules != game.Rules{}:
		return fmt.Errorf("%s has no matches to points and no house rules", name)
	case c.Rules.CubeLimit != 0:
		return errors.New("the engines cannot be told a limit of the cube: leave out +Limit")
	case c.Rules.Cube && !game.PositionsAre[game.Cubed](c.Game):
		return fmt.Errorf("%s has no cube", name)
	case c.Rules != c.Rules.InForce():
		return errors.New("the rules Jacoby and Beaver count only in points play and Crawford only in a match, and all three need the cube, as in --rules backgammon+Cube")
	case c.Rules.MatchLength > 0 && (len(c.Openings) > 0 || c.RandomTurns > 0):
		return errors.New("a match starts from the usual position: it takes no openings and no random turns")
	case scored && (c.Win != nil || c.Draw != nil):
		return fmt.Errorf("%s is not adjudicated: no score tells how many points a game ends in, so cutting games short would bias the points", name)
	case c.Win != nil && (c.Win.Score == 0 || c.Draw != nil && c.Draw.Score >= c.Win.Score):
		return errors.New("the score that adjudicates a win must be over 0, and over the one for a draw")
	}
	_, err := c.Game.Start(game.Setup{Rules: c.Rules})
	return err
}

func (c *Config) peer(engine ledger.Engine) peer.Config {
	return peer.Config{Engine: engine, Game: c.Game, Rules: c.Rules, Tuned: c.tuned, Timeout: c.Timeout}
}

// terms returns the run as the record states it.
func (c *Config) terms() *ledger.Run {
	diced := game.PositionsAre[game.Diced](c.Game)
	run := &ledger.Run{
		Game: c.Game.Name(), Seed: strings.ToValidUTF8(c.Seed, "?"), Dice: diced, Luck: diced && c.Luck, Restart: c.Restart,
		Gauntlet: c.Gauntlet && len(c.Engines) > 2, SameDice: c.SameDice && len(c.Engines) > 2,
		Openings: digest(c.Openings), RandomTurns: max(c.RandomTurns, 0), SPRT: c.SPRT, Win: c.Win, Draw: c.Draw,
		Engines: append([]ledger.Engine(nil), c.Engines...),
	}
	run.SetRules(c.Rules)
	if c.fromBook {
		run.Openings = BookName + ":" + run.Openings
	}
	if run.Luck && c.Judge.LuckDepth > 1 {
		run.LuckDepth = c.Judge.LuckDepth
	}
	if c.RandomTurns == AutoTurns && !diced && !hasRandomSetups(c.Game) && len(c.Openings) == 0 {
		run.RandomTurns = defaultRandomTurns
	}
	return run
}

func hasRandomSetups(g game.Game) bool {
	usual, _ := g.Start(game.Setup{}) // every game has both
	shuffled, _ := g.Start(game.Setup{Seed: "any"})
	return shuffled != usual
}
