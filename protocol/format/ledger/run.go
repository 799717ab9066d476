package ledger

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"zar/engine/game"
)

// Run is the terms of a tournament: all that can change a result. Games belong
// together if their runs are equal. The number of games is no term, so a run can be extended.
type Run struct {
	Game        string `json:"game"`
	MatchLength int    `json:"match_length,omitempty"`
	OpeningDice bool   `json:"opening_dice,omitempty"`
	TripleMars  bool   `json:"triple_mars,omitempty"`
	NoHitAndRun bool   `json:"no_hit_and_run,omitempty"`
	Seed        string `json:"seed"`
	// Dice tells that the game is played with dice and for points, and Luck that the dice were measured.
	Dice bool `json:"dice,omitempty"`
	Luck bool `json:"luck,omitempty"`
	// LuckDepth is the depth at which they were measured, if that is over 1.
	LuckDepth int `json:"luck_depth,omitempty"`
	// Gauntlet has the first engine meet each other one. Without it, all meet all.
	Gauntlet bool `json:"gauntlet,omitempty"`
	// Restart tells that each game had fresh processes.
	Restart bool `json:"restart,omitempty"`
	// Openings is a digest of the openings that were read from a file.
	Openings    string   `json:"openings,omitempty"`
	RandomTurns int      `json:"random_turns,omitempty"`
	SPRT        *SPRT    `json:"sprt,omitempty"`
	Engines     []Engine `json:"engines"`
}

// Engine is one player of a run: a program with its settings.
type Engine struct {
	Name string `json:"name"`
	// ID is what the program calls itself.
	ID      string   `json:"id,omitempty"`
	Command string   `json:"cmd"`
	Args    []string `json:"args,omitempty"`
	Dir     string   `json:"dir,omitempty"`
	// Protocol is "ugi", "ubgi" or "gnubg".
	Protocol string   `json:"proto"`
	Options  []Option `json:"options,omitempty"`
	Limit
}

// Option is one setting of an engine.
type Option struct {
	Name  string `json:"name"`
	Value string `json:"value"`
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
	// Unit is that of H0 and H1: "elo", or "points" per game.
	Unit  string  `json:"unit"`
	H0    float64 `json:"h0"`
	H1    float64 `json:"h1"`
	Alpha float64 `json:"alpha"`
	Beta  float64 `json:"beta"`
}

// The units of an SPRT.
const (
	UnitElo    = "elo"
	UnitPoints = "points"
)

// Check refuses a test that could never decide.
func (s *SPRT) Check() error {
	most := map[string]float64{UnitElo: 1000, UnitPoints: 3}[s.Unit]
	switch {
	case most == 0:
		return fmt.Errorf("the unit %.40q is not elo or points", s.Unit)
	case !(-most <= s.H0 && s.H0 < s.H1 && s.H1 <= most):
		return fmt.Errorf("%s0 must be less than %[1]s1, and both within ±%g", s.Unit, most)
	case !(1e-9 <= s.Alpha && s.Alpha < 0.5 && 1e-9 <= s.Beta && s.Beta < 0.5):
		return errors.New("alpha and beta must be at least 1e-9 and under 0.5")
	}
	return nil
}

// Rules returns the match length and the house rules.
func (r *Run) Rules() game.Rules {
	return game.Rules{MatchLength: r.MatchLength, OpeningDice: r.OpeningDice, TripleMars: r.TripleMars, NoHitAndRun: r.NoHitAndRun}
}

// Index returns the place of the named engine in Engines, or -1.
func (r *Run) Index(name string) int {
	return slices.IndexFunc(r.Engines, func(e Engine) bool { return e.Name == name })
}

// Match returns nil if two runs have the same terms, and else names a term that differs.
func (r *Run) Match(other *Run) error {
	if r == other {
		return nil
	}
	if len(r.Engines) == len(other.Engines) {
		for i := range r.Engines {
			if err := sameFields(r.Engines[i], other.Engines[i]); err != nil {
				return fmt.Errorf("engine %d's %w", i+1, err)
			}
		}
	}
	return sameFields(*r, *other)
}

// sameFields compares two values as they are stored.
func sameFields[T Run | Engine](want, got T) error {
	var fields [2]map[string]json.RawMessage
	for i, value := range [...]T{want, got} {
		text, err := json.Marshal(value)
		if err == nil {
			err = json.Unmarshal(text, &fields[i])
		}
		if err != nil {
			return err
		}
	}
	for _, key := range slices.Concat(slices.Sorted(maps.Keys(fields[0])), slices.Sorted(maps.Keys(fields[1]))) {
		if want, got := shown(fields[0][key]), shown(fields[1][key]); want != got {
			return fmt.Errorf("%s is %.200s, not %.200s", key, got, want)
		}
	}
	return nil
}

func shown(field json.RawMessage) string {
	if field == nil {
		return "unset"
	}
	return string(field)
}

func (r *Run) check() error {
	if len(r.Engines) < 2 || len(r.Engines) > MaxEngines {
		return fmt.Errorf("a run has 2 to %d engines, not %d", MaxEngines, len(r.Engines))
	}
	if r.MatchLength < 0 {
		return fmt.Errorf("the match length cannot be %d", r.MatchLength)
	}
	if r.SPRT != nil {
		return r.SPRT.Check()
	}
	return nil
}
