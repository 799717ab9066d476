package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"zar/ai"
	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// The values of "starter", "setup" and "dice".
const (
	byLot, byYou, byOpponent                = "lot", "you", "opponent"
	fixedSetup, randomSetup, placementSetup = "fixed", "random", "placement"
	fairDice, enteredDice                   = "fair", "entered"
)

// orderChoices are what may follow "new".
var orderChoices = []string{
	"game", "level", "length", "starter", "setup", "position", "tutor", "dice", "seed", "name", "opponent",
	"Cube", "OpeningDice", "TripleMars", "NoHitAndRun", "Nackgammon",
}

// offerOf gives the choices that a menu should show for a game, or refuses one that the table cannot play.
func offerOf(g game.Game) (schema.Offer, error) {
	if _, err := hand.ShapeOf(g); err != nil {
		return schema.Offer{}, err
	}
	offer := schema.Offer{Game: g.Name(), Dice: game.PositionsAre[game.Diced](g), Cube: game.PositionsAre[game.Cubed](g)}
	offer.Levels = slices.DeleteFunc([]string{"easy", "medium", "hard", ai.DefaultLevel}, func(level string) bool { return !slices.Contains(ai.Levels(g), level) })
	offer.Levels = append(offer.Levels, schema.Human)
	if most := match.MaxLength(g); most > 1 {
		offer.Lengths, offer.MaxLength = []int{1, 3, 5}, most
	}
	if !offer.Dice {
		offer.Starters = []string{byLot, byYou, byOpponent}
	}
	if _, err := g.Start(game.Setup{Placement: true}); err == nil {
		offer.Setups = []string{fixedSetup, randomSetup, placementSetup}
	}
	return offer, nil
}

// order is what follows "new". What it leaves empty gets a default.
type order struct {
	choices
	game game.Game
	// start is the position that was given, or nil. It has its own rules if startHasRules.
	start         game.Position
	startHasRules bool
}

func (c *call) newMatch() error {
	o, err := parseOrder(c.args)
	if err != nil {
		return err
	}
	item, err := c.placeFor(o.choices["name"])
	if err != nil {
		return err
	}
	terms, err := o.terms(c.profile.Settings)
	if err != nil {
		return err
	}
	if err := c.begin(item, terms); err != nil || !terms.Cube || !game.MustDecide(o.start) {
		return err
	}
	// A record cannot begin with a reply, so the double is the game's first turn.
	double, err := hand.Parse(c.turn().Position(), game.Double.String())
	if err == nil {
		c.match().Finish(double)
	}
	return err
}

// placeFor finds room for a new quick match.
func (c *call) placeFor(name string) (profile.Item, error) {
	if name == "" {
		return profile.Quick, nil
	}
	item, err := parseMatchName(name)
	if err == nil && c.matches[item] == nil && len(c.profile.Named) >= maxNamed {
		err = words.Refuse(schema.TooLarge, "there are %d named matches already: forget one", maxNamed)
	}
	return item, cmp.Or(err, c.vacant(item))
}

func parseOrder(args []string) (o order, err error) {
	if o.choices, err = parseChoices(args, orderChoices, "opponent"); err != nil {
		return o, err
	}
	o.expandBackgammon()
	if o.game, err = findGame(cmp.Or(o.word("game"), games.Default().Name())); err != nil {
		return o, err
	}
	if text := o.choices["position"]; text != "" {
		// Rules that the position leaves open are those of the settings, so it need not say whether its match has a cube.
		terms := games.Terms{Game: o.game, GameNamed: true}
		o.game, o.start, err = parsePosition(text, terms, games.Source{}, o.word("game") == "")
		if err != nil {
			return o, err
		}
		if o.word("game") != "" && o.game != terms.Game {
			return o, badPosition(fmt.Errorf("it is one of %s, not of %s", o.game.Name(), terms.Game.Name()))
		}
		_, named := tavla.CutRules(text)
		o.startHasRules = named != "" || hand.CubeOf(o.start) != nil
	}
	return o, o.check()
}

// parsePosition reads a position of a game that goes on. With guess it may also be of another game.
func parsePosition(text string, terms games.Terms, source games.Source, guess bool) (game.Game, game.Position, error) {
	g := terms.Game
	position, err := terms.Parse(text, source)
	if errors.Is(err, tavla.ErrEitherGame) {
		return nil, nil, badPosition(fmt.Errorf(`%w: add "rules tavla" or "rules backgammon+Cube"`, err))
	}
	for _, other := range games.All() {
		if err == nil || !guess {
			break
		}
		// A damaged ID of Tavla may be a board of nardy, so that is never guessed.
		if found, otherErr := other.Parse(text, game.Rules{}); otherErr == nil && !game.PositionsAre[tavla.Position](other) {
			position, err = found, nil
		}
	}
	if err == nil {
		g, _ = games.Of(position)
	}
	switch {
	case err != nil && guess:
		return nil, nil, words.Refuse(schema.BadValue, "no game has that position; read as one of %s: %v", g.Name(), err)
	case err != nil:
		return nil, nil, badPosition(err)
	case position.Result().Over():
		return nil, nil, words.Refuse(schema.BadValue, "in that position the game is over")
	}
	return g, position, nil
}

func badPosition(err error) error {
	return words.Refuse(schema.BadValue, "that position cannot be used: %v", err)
}

// check refuses a choice that the game does not offer.
func (o order) check() error {
	offer, err := offerOf(o.game)
	if err != nil {
		return err
	}
	for name := range houseRules(new(schema.Rules)) {
		if o.choices[name] != "" && offer.MaxLength == 0 {
			return words.Refuse(schema.BadValue, "%s has no house rules", offer.Game)
		}
	}
	if o.start != nil {
		offer.Starters = []string{byYou, byOpponent}
	}
	if o.start != nil && o.word("setup") != "" || o.word("dice") == enteredDice && o.word("seed") != "" {
		return words.Refuse(schema.BadValue, "a position takes no setup, and entered dice take no seed")
	}
	for _, choice := range []struct {
		name    string
		has     bool
		offered []string
	}{
		{"length", offer.MaxLength > 0, nil}, {"cube", offer.Cube, nil}, {"dice", offer.Dice, []string{fairDice, enteredDice}},
		{"starter", offer.Starters != nil, offer.Starters}, {"setup", offer.Setups != nil, offer.Setups},
	} {
		switch value := o.word(choice.name); {
		case value != "" && !choice.has:
			return words.Refuse(schema.BadValue, "%s has no choice of %s", offer.Game, choice.name)
		case value != "" && choice.offered != nil:
			err = cmp.Or(err, oneOf(choice.name, value, choice.offered))
		}
	}
	return err
}
