package tavla

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zar/engine/game"
)

const (
	backgammonName = "backgammon"
	// limitName and a number, like "Limit8", give the cube's limit.
	limitName = "Limit"
)

// Backgammon returns the rules "backgammon+Cube", which are those of the international game.
func Backgammon() game.Rules { return game.Rules{OpeningDice: true, TripleMars: true, Cube: true} }

// RulesName names the house rules that are in force, like "tavla", "tavla+TripleMars" or
// "backgammon+Cube+Jacoby". Tavla with OpeningDice and TripleMars is "backgammon".
// The match length and the cube's limit are no part of the name.
func RulesName(rules game.Rules) string {
	name := Game{}.Name()
	rules = rules.InForce()
	if rules.OpeningDice && rules.TripleMars {
		name = backgammonName
		rules.OpeningDice, rules.TripleMars = false, false
	}
	for _, rule := range rules.HouseRules() {
		if *rule.On {
			name += "+" + rule.Name
		}
	}
	return name
}

// IsRulesName reports whether a text starts as a name of these rules does. [ParseRules] checks the rest.
func IsRulesName(name string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(name), "+")
	return strings.EqualFold(first, Game{}.Name()) || strings.EqualFold(first, backgammonName)
}

// ParseRules reads what [RulesName] wrote, in any letter case, and a limit of the cube like "+Limit8".
// Each of the cube's rules brings the cube.
func ParseRules(name string) (game.Rules, error) {
	if !IsRulesName(name) {
		return game.Rules{}, fmt.Errorf("unknown rules %.40q: write tavla or backgammon, with house rules like +Cube", name)
	}
	words := strings.Split(strings.TrimSpace(name), "+")
	backgammon := strings.EqualFold(words[0], backgammonName)
	rules := game.Rules{OpeningDice: backgammon, TripleMars: backgammon}
	for _, word := range words[1:] {
		if err := addHouseRule(&rules, word); err != nil {
			return game.Rules{}, err
		}
	}
	rules.Cube = rules.Cube || rules.Jacoby || rules.Beaver || rules.NoCrawford || rules.CubeLimit != 0
	return rules, nil
}

func addHouseRule(rules *game.Rules, word string) error {
	known := rules.HouseRules()
	at := slices.IndexFunc(known[:], func(rule game.HouseRule) bool { return strings.EqualFold(rule.Name, word) })
	if at >= 0 {
		*known[at].On = true
		return nil
	}
	digits, isLimit := strings.CutPrefix(strings.ToLower(word), strings.ToLower(limitName))
	limit, err := strconv.Atoi(digits)
	if !isLimit || err != nil {
		return fmt.Errorf("unknown house rule %.40q: they are OpeningDice, TripleMars, NoHitAndRun, Cube, Jacoby, Beaver and NoCrawford", word)
	}
	rules.CubeLimit = limit
	return checkCubeLimit(limit)
}
