package record

import (
	"fmt"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
)

// The values of the tag Variation that are no plain Tavla or backgammon.
const (
	nackgammonVariation = "NackGammon"
	nardyVariation      = "Long Nardy"
)

// onBoard reports whether a game is one of those on Tavla's board.
func onBoard(g game.Game) bool {
	_, ok := g.(tavla.Game)
	return ok
}

// variant is that of a match that is [onBoard].
func (m *Match) variant() tavla.Variant { return m.Game.(tavla.Game).Variant }

// start is the board with which each game of such a match begins.
func (m *Match) start() tavla.Board { return m.variant().Start(m.Rules) }

// variation is the value of the tag Variation for such a match.
func (m *Match) variation() string {
	switch {
	case m.variant() == tavla.Nardy:
		return nardyVariation
	case m.Rules.Nackgammon:
		return nackgammonVariation
	case m.Rules.OpeningDice && m.Rules.TripleMars:
		return "Backgammon"
	default:
		return "Tavla"
	}
}

// readVariation returns the variant that the tag Variation names, and whether it names Nackgammon.
func readVariation(tags []Tag) (variant tavla.Variant, nackgammon bool, err error) {
	variation := strings.ToLower(findTag(tags, "Variation"))
	has := func(word string) bool { return strings.Contains(variation, word) }
	switch {
	case variation == "nardy", has("long") && has("nard"), has("длинн"):
		return tavla.Nardy, false, nil
	case slices.ContainsFunc([]string{"hyper", "long", "nard", "plakoto", "fevga"}, has):
		return tavla.Tavla, false, fmt.Errorf("the variation %.40q is not supported", variation)
	default:
		return tavla.Tavla, has("nack"), nil
	}
}

// mendVariation tags a script with the variation that its games show, where its program names none or the wrong one.
func (s *script) mendVariation(options Options) {
	if findTag(s.tags, "Zar") != "" && findTag(s.tags, "Rules") != "" {
		return
	}
	switch {
	case s.dropNackgammonStarts():
		s.tags = slices.Insert(s.tags, 0, Tag{"Variation", nackgammonVariation})
	case s.showsNardy(options.namedGame() == tavla.Game{Variant: tavla.Nardy}):
		s.tags = slices.Insert(s.tags, 0, Tag{"Variation", nardyVariation})
	}
}

// dropNackgammonStarts takes out the "illegal play" with which DailyGammon sets up each game of Nackgammon, and reports whether there was one.
func (s *script) dropNackgammonStarts() (found bool) {
	start := tavla.Tavla.Start(game.Rules{Nackgammon: true})
	for n := range s.games {
		g := &s.games[n]
		if len(g.entries) > 0 && g.entries[0].kind == unknown && g.entries[0].board != nil && *g.entries[0].board == start {
			g.entries, found = g.entries[1:], true
		}
	}
	return found
}

// showsNardy reports whether the first plays are those of long nardy. Where they fit Tavla as well, it is as the user expects.
func (s *script) showsNardy(expected bool) bool {
	// A few plays of Tavla may fit nardy by chance, and one of them may be illegal.
	const least, most = 4, 8
	var plays []entry
	for _, e := range s.games[0].entries {
		if e.board != nil || e.kind == unknown || len(plays) == most {
			break
		}
		if e.kind == play {
			plays = append(plays, e)
		}
	}
	if len(plays) == 0 {
		return false
	}
	asNardy, asTavla := countLegal(tavla.Nardy, plays), countLegal(tavla.Tavla, plays)
	if expected {
		return asNardy > asTavla || asNardy == len(plays)
	}
	return asNardy >= least && asNardy > asTavla
}

// countLegal counts how many plays are legal, one after the other, from a variant's start.
func countLegal(variant tavla.Variant, plays []entry) int {
	position, _ := tavla.NewPosition(variant.Start(game.Rules{}), game.P1, [2]int{}, game.Rules{}) // every start is possible
	for n, e := range plays {
		move, err := position.Rolled(e.roll).Resolve(e.text)
		if err != nil {
			return n
		}
		position = position.After(move)
	}
	return len(plays)
}

// namedGame is the game that the user has named, by itself or with its rules, or else the default.
func (o Options) namedGame() game.Game {
	if o.Rules == "" {
		return o.Terms.Game
	}
	g, _, _ := games.ParseRules(o.Rules) // the replay reports a bad name
	return g
}
