package games

import (
	"cmp"
	"errors"
	"fmt"

	"zar/engine/game"
	"zar/engine/tavla"
)

// Terms are what a user has said of the game and its rules. [Terms.Parse] settles the rest.
type Terms struct {
	// Game and Rules are the defaults, with all that was said applied to them.
	Game  game.Game
	Rules game.Rules
	// Settled tells that they hold for every position of the game, whatever it says itself.
	Settled bool
	// GameNamed tells that the user has named the game.
	GameNamed bool
	// Fixed marks the rules that were set one by one, with true or with a MatchLength of 1. They apply on top of any others.
	Fixed game.Rules
}

// Source is what is known of a position from where it stands.
type Source struct {
	// Rules is the name of the rules that stand beside it, or "".
	Rules string
	// Backgammon tells that a backgammon program wrote it, or that a cube action comes with it.
	Backgammon bool
}

// Parse reads a position, or the word "startpos", under the first of these: the terms if they are settled,
// the rules beside it, those after its last colon, and its [tavla.Variant.OwnRules]. The fixed rules apply on top.
//
// If nothing settles the rules of a match, it returns the position as Tavla's, and [tavla.ErrEitherGame].
func (t Terms) Parse(text string, source Source) (game.Position, error) {
	g, rules, err := t.settle(text, source)
	if err != nil && !errors.Is(err, tavla.ErrEitherGame) {
		return nil, err
	}
	position, parseErr := t.parse(g, text, t.Amend(rules))
	return position, cmp.Or(parseErr, err)
}

func (t Terms) settle(text string, source Source) (game.Game, game.Rules, error) {
	own, onBoard := t.Game.(tavla.Game)
	id, name := tavla.CutRules(text)
	if !onBoard {
		name = ""
	}
	if source.Rules != "" || tavla.IsRulesName(name) {
		g, rules, err := ParseRules(cmp.Or(source.Rules, name))
		if t.Settled && g == t.Game {
			rules = t.Rules
		}
		return g, rules, err
	}
	if t.Settled || !onBoard {
		return t.Game, t.Rules, nil
	}
	if source.Backgammon {
		return t.Game, own.Variant.CubeRules(), nil
	}
	rules, err := own.Variant.OwnRules(id)
	if t.GameNamed && errors.Is(err, tavla.ErrEitherGame) {
		err = nil
	}
	return t.Game, rules, err
}

func (t Terms) parse(g game.Game, text string, rules game.Rules) (game.Position, error) {
	if text == "startpos" {
		return g.Start(game.Setup{Rules: rules})
	}
	own, onBoard := g.(tavla.Game)
	if !onBoard {
		return g.Parse(text, rules)
	}
	id, name := tavla.CutRules(text)
	if name != "" {
		variant, named, err := tavla.ParseRules(name)
		if err != nil {
			return nil, err
		}
		if variant != own.Variant {
			return nil, fmt.Errorf("the position is one of %s, but the rules beside it are those of %s", variant, own.Variant)
		}
		rules.CubeLimit = cmp.Or(rules.CubeLimit, named.CubeLimit)
	}
	position, err := own.Variant.ParsePosition(id, rules)
	if err != nil {
		return nil, err
	}
	// An ID has its own length and Jacoby rule, which yield to what was said.
	said := position.Rules()
	said.Jacoby = said.Jacoby || rules.Jacoby
	position, err = position.WithRules(t.Amend(said))
	if err != nil {
		return nil, fmt.Errorf("the position does not fit the options: %w", err)
	}
	return position, nil
}

// Amend applies the fixed rules on top of others.
func (t Terms) Amend(rules game.Rules) game.Rules {
	said, amended := t.Rules.HouseRules(), rules.HouseRules()
	for n, fixed := range t.Fixed.HouseRules() {
		if *fixed.On {
			*amended[n].On = *said[n].On
		}
	}
	if t.Fixed.MatchLength != 0 {
		rules.MatchLength = t.Rules.MatchLength
	}
	return rules
}
