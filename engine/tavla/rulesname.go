package tavla

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zar/engine/game"
)

// limitName and a number, like "Limit8", give the cube's limit.
const limitName = "Limit"

// Backgammon returns the rules "backgammon+Cube", which are those of the international game.
func Backgammon() game.Rules { return game.Rules{OpeningDice: true, TripleMars: true, Cube: true} }

// CubeRules returns the rules under which a variant is usually played with the cube: [Backgammon], or those of nardy's federation.
func (v Variant) CubeRules() game.Rules {
	return game.Rules{OpeningDice: true, TripleMars: v.WorstLoss() == TripleLoss, Cube: true}
}

// namedRules is a variant with some house rules, under one word.
type namedRules struct {
	name    string
	variant Variant
	rules   game.Rules
}

// rulesNames lists the first words of a name of rules. Each comes before those whose house rules it includes.
func rulesNames() []namedRules {
	return []namedRules{
		{"nackgammon", Tavla, game.Rules{OpeningDice: true, TripleMars: true, Nackgammon: true}},
		{"backgammon", Tavla, game.Rules{OpeningDice: true, TripleMars: true}},
		{Tavla.String(), Tavla, game.Rules{}},
		{Nardy.String(), Nardy, game.Rules{}},
	}
}

// plus returns the name with the house rules that it lacks, or "" if it has one that the rules lack.
func (n namedRules) plus(rules game.Rules) string {
	name, implied := n.name, n.rules.HouseRules()
	for i, rule := range rules.HouseRules() {
		switch {
		case *implied[i].On && !*rule.On:
			return ""
		case !*implied[i].On && *rule.On:
			name += "+" + rule.Name
		}
	}
	return name
}

// RulesName names the variant and the house rules that are in force, like "tavla+TripleMars", "backgammon+Cube+Jacoby"
// or "nardy+Cube". Tavla with OpeningDice and TripleMars is "backgammon", and with Nackgammon too "nackgammon".
// The match length and the cube's limit are no part of the name.
func (v Variant) RulesName(rules game.Rules) string {
	for _, named := range rulesNames() {
		name := named.plus(rules.InForce())
		if named.variant == v && name != "" {
			return name
		}
	}
	return v.String()
}

func findRulesName(name string) (namedRules, bool) {
	first, _, _ := strings.Cut(strings.TrimSpace(name), "+")
	for _, named := range rulesNames() {
		if strings.EqualFold(first, named.name) {
			return named, true
		}
	}
	return namedRules{}, false
}

// IsRulesName reports whether a text starts as a name of these rules does. [ParseRules] checks the rest.
func IsRulesName(name string) bool {
	_, found := findRulesName(name)
	return found
}

// ParseRules reads what [Variant.RulesName] wrote, in any letter case, and a limit of the cube like "+Limit8".
// Each of the cube's rules brings the cube.
func ParseRules(name string) (Variant, game.Rules, error) {
	named, found := findRulesName(name)
	if !found {
		return Tavla, game.Rules{}, fmt.Errorf("unknown rules %.40q: write tavla, backgammon, nackgammon or nardy, with house rules like +Cube", name)
	}
	rules, words := named.rules, strings.Split(strings.TrimSpace(name), "+")
	for _, word := range words[1:] {
		if err := addHouseRule(&rules, word); err != nil {
			return Tavla, game.Rules{}, err
		}
	}
	rules.Cube = rules.Cube || rules.Jacoby || rules.Beaver || rules.NoCrawford || rules.CubeLimit != 0
	return named.variant, rules, named.variant.CheckRules(rules)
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
		return fmt.Errorf("unknown house rule %.40q: they are OpeningDice, TripleMars, NoHitAndRun, Nackgammon, Cube, Jacoby, Beaver and NoCrawford", word)
	}
	rules.CubeLimit = limit
	return checkCubeLimit(limit)
}
