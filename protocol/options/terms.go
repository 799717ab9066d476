package options

import (
	"zar/engine/game"
	"zar/engine/games"
)

// SetRules sets the game and its house rules by their name, like "backgammon+Cube", as the flag --rules does.
// Rules that options have set, before or after, apply on top.
func (s *Settings) SetRules(name string) error {
	g, rules, err := games.ParseRules(name)
	if err != nil {
		return err
	}
	s.Rules = s.Terms().Amend(rules)
	s.said.Settled = true
	return s.setGame(g.Name())
}

// ReplaceRules is [Settings.SetRules] after the house rules that options have set are forgotten.
func (s *Settings) ReplaceRules(name string) error {
	s.said.Fixed = game.Rules{MatchLength: s.said.Fixed.MatchLength}
	return s.SetRules(name)
}

// Terms tells what was said of the game and its rules, so that a position can settle the rest.
func (s Settings) Terms() games.Terms {
	terms := s.said
	terms.Game, terms.Rules = s.Game, s.Rules
	return terms
}

// remember notes that an option was set, if it is the game or a rule.
func (s *Settings) remember(option string) {
	switch option {
	case Game:
		s.said.GameNamed = true
	case "MatchLength":
		s.said.Fixed.MatchLength = 1
	case "Crawford":
		s.said.Fixed.NoCrawford = true
	case "Cube":
		s.said.Settled = true
	}
	for _, rule := range s.said.Fixed.HouseRules() {
		if rule.Name == option {
			*rule.On = true
		}
	}
}
