package ledger

import (
	"errors"
	"fmt"
	"slices"

	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/format/plaintext"
)

// Run is the terms of a tournament: all that can change a result. Games belong
// together if their runs are equal. The number of games is no term, so a run can be extended.
type Run struct {
	Game        string `json:"game"`
	MatchLength int    `json:"match_length,omitempty"`
	OpeningDice bool   `json:"opening_dice,omitempty"`
	TripleMars  bool   `json:"triple_mars,omitempty"`
	NoHitAndRun bool   `json:"no_hit_and_run,omitempty"`
	Nackgammon  bool   `json:"nackgammon,omitempty"`
	Cube        bool   `json:"cube,omitempty"`
	Jacoby      bool   `json:"jacoby,omitempty"`
	Beaver      bool   `json:"beaver,omitempty"`
	NoCrawford  bool   `json:"no_crawford,omitempty"`
	Seed        string `json:"seed"`
	// Dice tells that the game is played with dice and for points, and Luck that the dice were measured.
	Dice bool `json:"dice,omitempty"`
	Luck bool `json:"luck,omitempty"`
	// LuckDepth is the depth at which they were measured, if that is over 1.
	LuckDepth int `json:"luck_depth,omitempty"`
	// Gauntlet has the first engine meet each other one. Without it, all meet all.
	Gauntlet bool `json:"gauntlet,omitempty"`
	// SameDice gives every two engines the dice and the random openings of the first two.
	SameDice bool `json:"same_dice,omitempty"`
	// Restart tells that each game had fresh processes.
	Restart bool `json:"restart,omitempty"`
	// Openings is a digest of the openings that were read from a file, or a shipped book's name, a colon and its digest.
	Openings    string `json:"openings,omitempty"`
	RandomTurns int    `json:"random_turns,omitempty"`
	SPRT        *SPRT  `json:"sprt,omitempty"`
	// Win and Draw are the rules by which games are adjudicated.
	Win     *Adjudication `json:"adjudicate_win,omitempty"`
	Draw    *Adjudication `json:"adjudicate_draw,omitempty"`
	Engines []Engine      `json:"engines"`
}

// Adjudication ends a game on whose score both engines agree.
type Adjudication struct {
	// Score is the least lead for a win, or the greatest for a draw, in the unit of [Thought.CP].
	Score int `json:"score"`
	// Moves is how many scores in a row each engine must give, and After how many turns must have been played.
	Moves int `json:"moves"`
	After int `json:"after,omitempty"`
}

// Engine is one player of a run: a program with its settings.
type Engine struct {
	Name string `json:"name"`
	// ID is what the program calls itself.
	ID      string   `json:"id,omitempty"`
	Command string   `json:"cmd"`
	Args    []string `json:"args,omitempty"`
	Dir     string   `json:"dir,omitempty"`
	// Digest tells builds of the program apart. It is no term of the run.
	Digest string `json:"digest,omitempty"`
	// Protocol is "ugi", "ubgi", "ubgi-0.1" or "gnubg".
	Protocol string   `json:"proto"`
	Options  []Option `json:"options,omitempty"`
	Limit
}

// Option is one setting of an engine.
type Option struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	// Minor tells that by the engine's own word the option is no part of its identity.
	Minor bool `json:"minor,omitempty"`
}

// Limit bounds an engine's thinking. Times are in milliseconds, and 0 means no such bound.
type Limit struct {
	Depth    int   `json:"depth,omitempty"`
	Nodes    int64 `json:"nodes,omitempty"`
	MoveTime int64 `json:"movetime,omitempty"`
	// Clock is the time for a game, or for each Period of so many moves. Increment comes after each move.
	Clock     int64 `json:"clock,omitempty"`
	Increment int64 `json:"increment,omitempty"`
	Period    int   `json:"period,omitempty"`
}

// SPRT is a sequential test of the first engine's lead over the second.
type SPRT struct {
	// Unit is that of H0 and H1: "elo", "nelo" for normalised Elo, or "points" per game.
	Unit  string  `json:"unit"`
	H0    float64 `json:"h0"`
	H1    float64 `json:"h1"`
	Alpha float64 `json:"alpha"`
	Beta  float64 `json:"beta"`
}

// The units of an SPRT.
const (
	UnitElo           = "elo"
	UnitNormalisedElo = "nelo"
	UnitPoints        = "points"
)

// Check refuses a test that could never decide.
func (s *SPRT) Check() error {
	most := map[string]float64{UnitElo: 1000, UnitNormalisedElo: 1000, UnitPoints: 3}[s.Unit]
	switch {
	case most == 0:
		return fmt.Errorf("the unit %.40q is not elo, nelo or points", s.Unit)
	case !(-most <= s.H0 && s.H0 < s.H1 && s.H1 <= most):
		return fmt.Errorf("%s0 must be less than %[1]s1, and both within ±%g", s.Unit, most)
	case !(1e-9 <= s.Alpha && s.Alpha < 0.5 && 1e-9 <= s.Beta && s.Beta < 0.5):
		return errors.New("alpha and beta must be at least 1e-9 and under 0.5")
	}
	return nil
}

// Rules returns the match length and the house rules.
func (r *Run) Rules() game.Rules {
	return game.Rules{
		MatchLength: r.MatchLength, OpeningDice: r.OpeningDice, TripleMars: r.TripleMars, NoHitAndRun: r.NoHitAndRun,
		Nackgammon: r.Nackgammon, Cube: r.Cube, Jacoby: r.Jacoby, Beaver: r.Beaver, NoCrawford: r.NoCrawford,
	}
}

// RulesName names the game with its house rules, like "backgammon+Cube".
func (r *Run) RulesName() string {
	g, err := games.Find(r.Game)
	if err != nil {
		return r.Game // a game of a newer zar
	}
	return games.RulesName(g, r.Rules())
}

// SetRules is the inverse of [Run.Rules].
func (r *Run) SetRules(rules game.Rules) {
	r.MatchLength, r.OpeningDice, r.TripleMars, r.NoHitAndRun = rules.MatchLength, rules.OpeningDice, rules.TripleMars, rules.NoHitAndRun
	r.Nackgammon, r.Cube, r.Jacoby, r.Beaver, r.NoCrawford = rules.Nackgammon, rules.Cube, rules.Jacoby, rules.Beaver, rules.NoCrawford
}

// HouseRules returns the options that turn the usual rules into these.
func HouseRules(rules game.Rules) []Option {
	var options []Option
	for _, rule := range rules.HouseRules() {
		if rule.On == &rules.NoCrawford && *rule.On {
			options = append(options, Option{Name: "Crawford", Value: "false"})
		} else if *rule.On {
			options = append(options, Option{Name: rule.Name, Value: "true"})
		}
	}
	return options
}

// Index returns the place of the named engine in Engines, or -1.
func (r *Run) Index(name string) int {
	return slices.IndexFunc(r.Engines, func(e Engine) bool { return e.Name == name })
}

func (r *Run) check() error {
	if len(r.Engines) < 2 || len(r.Engines) > MaxEngines {
		return fmt.Errorf("a run has 2 to %d engines, not %d", MaxEngines, len(r.Engines))
	}
	if r.MatchLength < 0 {
		return fmt.Errorf("the match length cannot be %d", r.MatchLength)
	}
	for i, engine := range r.Engines {
		if r.Index(engine.Name) != i {
			return fmt.Errorf("two engines have the name %.40q", engine.Name)
		}
		r.Engines[i].ID = plaintext.OneLine(engine.ID)
	}
	if r.SPRT != nil {
		return r.SPRT.Check()
	}
	return nil
}
