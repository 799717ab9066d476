package analyze

import (
	"fmt"
	"strings"

	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
	"zar/protocol/options"
)

// terms are the game and the rules of a line.
type terms struct {
	game  game.Game
	house game.Rules
	diced bool
}

func termsOf(g game.Game, house game.Rules) terms {
	return terms{g, house, game.PositionsAre[game.Diced](g)}
}

// setTerms applies a line's rules column, which overrides the game and the house rules of the options.
func (l *list) setTerms(it *item) error {
	if it.rules != l.rules {
		g, house, err := games.ParseRules(it.rules)
		if err != nil {
			return fmt.Errorf("the rules column: %w", err)
		}
		house.MatchLength = l.usual.house.MatchLength
		if l.rules, l.terms = it.rules, termsOf(g, house); l.options.RulesGiven && g == l.usual.game {
			l.terms = l.usual
		}
	}
	it.terms = l.terms
	return nil
}

const xgidNotice = "XGIDs are judged as Tavla, which has no cube and no triple mars: --rules backgammon+Cube judges them as XG does"

// resolve parses an item's position. If nobody has given its rules, and it was pasted
// from a backgammon program or shows the cube in use, they are [Options.CubeRules].
func (o *Options) resolve(it *item, pasted bool) {
	if it.err != nil {
		return
	}
	it.parsed, it.err = it.parsePosition(it.game, it.house)
	open := it.game == tavla.Game{} && !o.RulesGiven && it.rules == ""
	position, _ := it.parsed.(tavla.Position)
	switch {
	case !open || it.house == o.CubeRules:
	case pasted || position.CubeIgnored() || isCubeAction(it.move):
		it.house, it.implied = o.CubeRules, true
		it.parsed, it.err = it.parsePosition(it.game, it.house)
	case it.err == nil && it.house == game.Rules{MatchLength: it.house.MatchLength} && strings.Count(it.position, ":") > 4:
		it.notice = xgidNotice
	}
	if noticed, ok := it.parsed.(game.Noticed); ok && noticed.Notice() != "" {
		it.notice = noticed.Notice()
	}
}

// ReadRules fills in the rules of the options. The name is that of the flag --rules, or "".
// apply sets the engine's options on top of some settings.
func (o *Options) ReadRules(name string, apply func(options.Settings) (options.Settings, error)) error {
	under := func(name string) (settings options.Settings, err error) {
		settings = options.Default()
		if name != "" {
			if settings.Game, settings.Rules, err = games.ParseRules(name); err != nil {
				return settings, err
			}
		}
		return apply(settings)
	}
	withCube, err := under("backgammon+Cube")
	if err != nil {
		return err
	}
	o.CubeRules, o.RulesGiven = withCube.Rules, name != ""
	o.Settings, err = under(name)
	return err
}
