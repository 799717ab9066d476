package games

import (
	"fmt"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
)

// RulesName names a game with the house rules that are in force, like "tavla", "backgammon+Cube" or "tzaar-hex".
func RulesName(g game.Game, rules game.Rules) string {
	if board, ok := g.(tavla.Game); ok {
		return board.Variant.RulesName(rules)
	}
	return g.Name()
}

// RulesOf is the [RulesName] of a position, or "" if it belongs to no game of the list.
func RulesOf(position game.Position) string {
	if p, ok := position.(tavla.Position); ok {
		return p.Variant().RulesName(p.Rules())
	}
	if g, ok := Of(position); ok {
		return g.Name()
	}
	return ""
}

// ParseRules reads what [RulesName] wrote, in any letter case.
func ParseRules(name string) (game.Game, game.Rules, error) {
	if tavla.IsRulesName(name) {
		variant, rules, err := tavla.ParseRules(name)
		return tavla.Game{Variant: variant}, rules, err
	}
	first, _, hasMore := strings.Cut(strings.TrimSpace(name), "+")
	g, err := Find(first)
	if err != nil {
		return nil, game.Rules{}, fmt.Errorf("unknown rules %.40q: write backgammon, nackgammon or one of %s", name, strings.Join(Names(), ", "))
	}
	if hasMore {
		return nil, game.Rules{}, fmt.Errorf("unknown rules %.40q: %s has no house rules", name, g.Name())
	}
	return g, game.Rules{}, nil
}
