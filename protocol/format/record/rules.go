package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zar/ai/players"
	"zar/engine/game"
	"zar/engine/tavla"
)

const backgammon = "backgammon"

// NameRules names a game with its house rules, like "tavla", "tavla+TripleMars"
// or "tzaar-hex". Tavla with OpeningDice and TripleMars is "backgammon".
func NameRules(g game.Game, rules game.Rules) string {
	name := g.Name()
	switch {
	case !isTavla(g):
		return name
	case rules.OpeningDice && rules.TripleMars:
		name = backgammon
	case rules.OpeningDice:
		name += "+OpeningDice"
	case rules.TripleMars:
		name += "+TripleMars"
	}
	if rules.NoHitAndRun {
		name += "+NoHitAndRun"
	}
	return name
}

// ParseRules reads what [NameRules] wrote, in any letter case.
func ParseRules(name string) (game.Game, game.Rules, error) {
	var rules game.Rules
	words := strings.Split(strings.ToLower(strings.TrimSpace(name)), "+")
	if words[0] == backgammon {
		words = append([]string{"tavla", "openingdice", "triplemars"}, words[1:]...)
	}
	entry, err := players.Find(words[0])
	if err != nil {
		return nil, rules, fmt.Errorf("unknown rules %.40q: write backgammon or one of %s", name, strings.Join(players.GameNames(), ", "))
	}
	for _, word := range words[1:] {
		switch word {
		case "openingdice":
			rules.OpeningDice = true
		case "triplemars":
			rules.TripleMars = true
		case "nohitandrun":
			rules.NoHitAndRun = true
		default:
			return nil, rules, fmt.Errorf("unknown house rule %.40q: they are OpeningDice, TripleMars and NoHitAndRun", word)
		}
	}
	return entry.Game, rules, nil
}

// statedRules returns the rules that the tags name, or a nil Game if they leave them to a guess.
func statedRules(tags []Tag) (game.Game, game.Rules, error) {
	if version, err := strconv.Atoi(findTag(tags, "Zar")); err == nil {
		if version > Version {
			return nil, game.Rules{}, fmt.Errorf("the file has version %d, and this zar reads up to version %d: get a newer zar", version, Version)
		}
		if name := findTag(tags, "Rules"); name != "" {
			return ParseRules(name)
		}
	}
	variation := strings.ToLower(findTag(tags, "Variation"))
	for _, foreign := range [...]string{"nack", "hyper", "long", "nard", "plakoto", "fevga"} {
		if strings.Contains(variation, foreign) {
			return nil, game.Rules{}, fmt.Errorf("the variation %.40q is not supported", variation)
		}
	}
	if variation == "tavla" {
		return tavla.Game{}, game.Rules{}, nil
	}
	return nil, game.Rules{}, nil
}

// usesCube reports whether anybody doubled, or the file says that they could have.
func (s *script) usesCube() bool {
	if limit, err := strconv.Atoi(findTag(s.tags, "CubeLimit")); err == nil && limit > 1 || findTag(s.tags, "Cube") == "On" {
		return true
	}
	return slices.ContainsFunc(s.games, func(g scriptGame) bool {
		return slices.ContainsFunc(g.entries, func(e entry) bool { return e.kind == double })
	})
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
