package options

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zar/ai"
	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/games"
)

// The names of the options that callers treat apart.
const (
	Game            = "Game"
	Hash            = "Hash"
	EvalFile        = "EvalFile"
	MatchEquityFile = "MatchEquityFile"
	ShowTuning      = "ShowTuning"
)

// The bounds that no lower floor states.
const (
	maxMultiPV     = 4096
	maxOverheadMS  = 10_000
	maxMatchLength = 64
)

// Kind is the type of an option, under its name in UCI.
type Kind string

// The kinds.
const (
	Check  Kind = "check"
	Spin   Kind = "spin"
	Combo  Kind = "combo"
	String Kind = "string"
)

// Option describes one option.
type Option struct {
	Name string
	Help string
	Kind Kind
	// Min and Max bound a Spin.
	Min, Max int
	// Choices returns the values of a Combo.
	Choices func() []string
	// Tuning tells that only those who tune a search set it.
	Tuning bool
	// Rule tells that it sets the match length or a house rule.
	Rule bool

	get func(s *Settings) string
	set func(s *Settings, value string) error
}

// Value returns the option's value in the settings, as [Settings.Set] reads it.
func (o Option) Value(s Settings) string { return o.get(&s) }

// AppliesTo reports whether the option means anything in a game. Any option can be set under any game.
func (o Option) AppliesTo(g game.Game) bool {
	if o.Name == MatchEquityFile || o.Rule {
		return game.PositionsAre[game.Scored](g)
	}
	return slices.ContainsFunc(slices.Concat(All(), Parameters(g)), func(own Option) bool { return own.Name == o.Name })
}

// All returns every option but the [Parameters]. Game is first, since the others may depend on it.
func All() []Option {
	return []Option{
		{
			Name: Game, Help: "the game to play", Kind: Combo, Choices: games.Names,
			get: func(s *Settings) string { return s.Game.Name() }, set: (*Settings).setGame,
		},
		spin("Threads", "threads in one search", 1, search.MaxThreads, func(s *Settings) *int { return &s.Config.Threads }),
		spin(Hash, "memory for the search's tables, in MiB", 1, search.MaxHashMB, func(s *Settings) *int { return &s.Config.HashMB }),
		spin("MultiPV", "how many of the best moves to report", 1, maxMultiPV, func(s *Settings) *int { return &s.MultiPV }),
		{
			Name: "MoveOverhead", Help: "milliseconds kept back from each move's time", Kind: Spin, Max: maxOverheadMS,
			get: func(s *Settings) string { return strconv.FormatInt(s.MoveOverhead.Milliseconds(), 10) }, set: setOverhead,
		},
		{
			Name: "Level", Help: "the strength or character to play at", Kind: Combo, Choices: allLevels,
			get: func(s *Settings) string { return s.Level }, set: (*Settings).setLevel,
		},
		{
			// A string, because GUIs hold a spin in 32 bits.
			Name: "Seed", Help: "a number that seeds the engine's own random choices", Kind: String,
			get: func(s *Settings) string { return strconv.FormatUint(s.Config.Seed, 10) }, set: setSeed,
		},
		rule(spin("MatchLength", "points that win a Tavla match; 0 is points play", 0, maxMatchLength, func(s *Settings) *int { return &s.Rules.MatchLength })),
		file(EvalFile, "a network to use in place of the embedded one", func(s *Settings) *string { return &s.Config.EvalFile }),
		rule(check("OpeningDice", "house rule: the starter plays the two dice of the throw for the start", func(s *Settings) *bool { return &s.Rules.OpeningDice })),
		rule(check("TripleMars", "house rule: a mars with the loser on the bar or in the winner's home scores 3", func(s *Settings) *bool { return &s.Rules.TripleMars })),
		rule(check("NoHitAndRun", "house rule: a checker that hits in its own home may not move on", func(s *Settings) *bool { return &s.Rules.NoHitAndRun })),
		rule(check("Nackgammon", "house rule: each side starts with two more checkers back, on its 23-point", func(s *Settings) *bool { return &s.Rules.Nackgammon })),
		rule(check("Cube", "play with the doubling cube", func(s *Settings) *bool { return &s.Rules.Cube })),
		rule(check("Jacoby", "with the cube, in points play: a mars counts only once the cube is turned", func(s *Settings) *bool { return &s.Rules.Jacoby })),
		rule(check("Beaver", "with the cube, in points play: the taker may redouble at once and keep the cube", func(s *Settings) *bool { return &s.Rules.Beaver })),
		rule(checkThat("Crawford", "with the cube, in a match: nobody doubles in the game after a side first comes one point short", false, func(s *Settings) *bool { return &s.Rules.NoCrawford })),
		file(MatchEquityFile, "a match equity table in GNU Backgammon's XML, for matches with the cube", func(s *Settings) *string { return &s.Config.MatchEquityFile }),
		showTuning(),
	}
}

func rule(o Option) Option {
	o.Rule = true
	return o
}

// Find returns the option of that name, or the parameter of any game. Letter case and spaces are ignored, so "Move Overhead" is found.
func Find(name string) (Option, error) {
	var names []string
	joined := strings.ReplaceAll(name, " ", "")
	for _, option := range All() {
		if strings.EqualFold(option.Name, joined) {
			return option, nil
		}
		names = append(names, option.Name)
	}
	for _, g := range games.All() {
		for _, option := range Parameters(g) {
			if strings.EqualFold(option.Name, joined) {
				return option, nil
			}
		}
	}
	return Option{}, fmt.Errorf("unknown option %.40q: the options are %s", name, strings.Join(names, ", "))
}

func allLevels() []string {
	var names []string
	for _, g := range games.All() {
		for _, level := range ai.Levels(g) {
			if !slices.Contains(names, level) {
				names = append(names, level)
			}
		}
	}
	return names
}
