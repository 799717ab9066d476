package record

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
)

// rules returns the game and its rules: those that the user named, else those that
// the script states, else a guess. Whichever they are, the script's stakes come with them.
func (s *script) rules(options Options) (game.Game, game.Rules, error) {
	g, stated, err := statedRules(s.tags)
	if err != nil || g != nil && !onBoard(g) {
		return g, stated, err
	}
	rules, hadCube := stated, s.usesCube() || stated.Cube
	if g == nil {
		g, rules = s.guessRules()
	}
	nackgammon := rules.Nackgammon
	rules.Cube = hadCube
	switch {
	case options.Rules != "":
		named, namedRules, err := games.ParseRules(options.Rules)
		if err != nil {
			return nil, game.Rules{}, err
		}
		if named == g {
			rules = namedRules
		}
	case options.Terms.Settled && options.Terms.Game == g:
		rules = options.Terms.Rules
	}
	rules.MatchLength = s.length
	if hadCube {
		s.addStakes(&rules, stated)
	}
	rules = options.Terms.Amend(rules)
	rules.Nackgammon = rules.Nackgammon || nackgammon // the games were played from that start, however they are judged
	return g, rules, g.(tavla.Game).Variant.CheckRules(rules)
}

// guessRules returns the game and the rules of a script that does not state them. The caller settles the cube.
func (s *script) guessRules() (game.Game, game.Rules) {
	variant, nackgammon, _ := readVariation(s.tags) // statedRules has checked it
	var rules game.Rules
	if s.looksLikeBackgammon() {
		rules = variant.CubeRules()
	}
	rules.Nackgammon = nackgammon
	return tavla.Game{Variant: variant}, rules
}

// addStakes adds the cube's rules, as the tag Rules states them or else as other programs' tags do.
func (s *script) addStakes(rules *game.Rules, stated game.Rules) {
	if !stated.Cube {
		stated.Jacoby, stated.Beaver, stated.NoCrawford = s.says("Jacoby", "On"), s.says("Beaver", "On") || s.hasBeaver(), s.says("Crawford", "Off")
	}
	if s.length == 0 {
		rules.Jacoby, rules.Beaver = rules.Jacoby || stated.Jacoby, rules.Beaver || stated.Beaver
	} else {
		rules.NoCrawford = rules.NoCrawford || stated.NoCrawford
	}
	if limit := s.cubeLimit(); rules.CubeLimit == 0 && limit > 1 && limit < game.MaxCube {
		rules.CubeLimit = 1 << (bits.Len(uint(limit)) - 1)
	}
}

// noteUnread adds a notice for each setting that has no effect: a tag that cannot be read, or rules named for another game.
func (s *script) noteUnread(named string) {
	for _, name := range [...]string{"Crawford", "Jacoby", "Beaver", "Cube"} {
		if value := findTag(s.tags, name); value != "" && !s.says(name, "On") && !s.says(name, "Off") {
			s.notices = append(s.notices, fmt.Sprintf("the tag %s is left out: %.20q is neither On nor Off", name, value))
		}
	}
	if value := strings.TrimSpace(findTag(s.tags, "CubeLimit")); strings.Trim(value, "0123456789") != "" {
		s.notices = append(s.notices, fmt.Sprintf("the tag CubeLimit is left out: %.20q is not a number", value))
	}
	g, _, _ := statedRules(s.tags)
	if g == nil {
		g, _ = s.guessRules()
	}
	if other, _, err := games.ParseRules(named); err == nil && other != g {
		s.notices = append(s.notices, fmt.Sprintf("the rules %.40q are those of %s, and do not apply to %s", named, other.Name(), g.Name()))
	}
}

// says reports whether a tag is "On" or "Off", in any of the words that programs have for that.
func (s *script) says(name, state string) bool {
	words := map[string][]string{"On": {"on", "yes", "true", "1"}, "Off": {"off", "no", "false", "0"}}
	return slices.Contains(words[state], strings.ToLower(strings.TrimSpace(findTag(s.tags, name))))
}

func (s *script) cubeLimit() int {
	limit, _ := strconv.Atoi(strings.TrimSpace(findTag(s.tags, "CubeLimit"))) // 0 if there is none
	return limit
}

func (s *script) hasBeaver() bool {
	return slices.ContainsFunc(s.games, func(g scriptGame) bool {
		for n := 1; n < len(g.entries); n++ {
			if first, second := g.entries[n-1], g.entries[n]; first.kind == double && second.kind == double && first.side != second.side {
				return true
			}
		}
		return false
	})
}

// statedRules returns the rules that the tags name, or a nil Game if they leave them to a guess.
func statedRules(tags []Tag) (game.Game, game.Rules, error) {
	if version, err := strconv.Atoi(findTag(tags, "Zar")); err == nil {
		if version > Version {
			return nil, game.Rules{}, fmt.Errorf("the file has version %d, and this zar reads up to version %d: get a newer zar", version, Version)
		}
		if name := findTag(tags, "Rules"); name != "" {
			return games.ParseRules(name)
		}
	}
	if strings.EqualFold(findTag(tags, "Variation"), "tavla") {
		return tavla.Game{}, game.Rules{}, nil
	}
	_, _, err := readVariation(tags)
	return nil, game.Rules{}, err
}

// usesCube reports whether anybody doubled, or the file says that they could have.
func (s *script) usesCube() bool {
	return s.cubeLimit() > 1 || s.says("Cube", "On") ||
		slices.ContainsFunc(s.games, func(g scriptGame) bool { return g.has(double) || g.has(setCube) })
}

// looksLikeBackgammon guesses the rules of a file that does not state them.
func (s *script) looksLikeBackgammon() bool {
	if s.usesCube() {
		return true
	}
	found := findTag(s.tags, "Variation") != "" || findTag(s.tags, "Crawford") != ""
	var last game.Result
	for _, g := range s.games {
		if len(g.entries) > 0 && g.entries[0].kind == play {
			opening := g.entries[0]
			if opening.roll.Double() {
				return false
			}
			if winner, won := last.Winner(); won && winner != opening.side {
				found = true
			}
		}
		last = g.result
		found = found || last.Points > int(tavla.MarsLoss)
	}
	return found
}
