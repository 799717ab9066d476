package table

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strconv"
	"strings"

	"zar/ai/players"
	"zar/engine/game"
	"zar/engine/pieces"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/schema"
)

// The values of "starter" and "setup".
const (
	byLot, byYou, byOpponent                = "lot", "you", "opponent"
	fixedSetup, randomSetup, placementSetup = "fixed", "random", "placement"
)

// offers lists each game with the choices that a menu should show.
func offers() []schema.Offer {
	var all []schema.Offer
	for _, entry := range players.All() {
		all = append(all, offerOf(entry))
	}
	return all
}

func offerOf(entry players.Entry) schema.Offer {
	offer := schema.Offer{Game: entry.Game.Name(), Levels: []string{"easy", "medium", "hard", players.DefaultLevel, schema.Human}}
	start, _ := entry.Game.Start(game.Setup{}) // every game has its usual start
	board, isTzaar := start.(pieces.Position)
	if !isTzaar {
		offer.Lengths = []int{1, 3, 5}
		return offer
	}
	offer.Starters = []string{byLot, byYou, byOpponent}
	if board.Hexagonal() {
		offer.Setups = []string{fixedSetup, randomSetup, placementSetup}
	}
	return offer
}

// order is what follows "new". What it leaves empty gets a default.
type order struct {
	game, level, length, starter, setup, opponent string
	rules                                         schema.Rules
	namesRule                                     bool
}

func parseOrder(args []string, rules schema.Rules) (order, error) {
	o := order{rules: rules}
	fields := map[string]*string{"game": &o.game, "level": &o.level, "length": &o.length, "starter": &o.starter, "setup": &o.setup}
	for ; len(args) > 0; args = args[2:] {
		name := strings.ToLower(args[0])
		field, rule := fields[name], houseRule(&o.rules, name)
		switch {
		case field == nil && rule == nil && name != "opponent":
			return o, schema.Refuse(schema.BadValue, "new has no choice %.40q: it takes game, level, length, starter, setup, opponent, %s", args[0], houseRuleNames)
		case len(args) == 1:
			return o, schema.Refuse(schema.BadValue, "%s needs a value", name)
		case field != nil:
			*field = strings.ToLower(args[1])
		case rule != nil:
			o.namesRule = true
			if err := setSwitch(rule, name, args[1]); err != nil {
				return o, err
			}
		default: // a name may hold spaces, so it runs to the end
			o.opponent = strings.Join(args[1:], " ")
			return o, nil
		}
	}
	return o, nil
}

func (c *call) newMatch() error {
	o, err := parseOrder(c.args, c.profile.Settings.Rules)
	if err != nil {
		return err
	}
	entry, err := players.Find(cmp.Or(o.game, players.DefaultGame))
	if err != nil {
		return schema.Refuse(schema.BadValue, "%v", err)
	}
	if err := o.check(entry); err != nil {
		return err
	}
	terms := match.Saved{Game: entry.Game.Name(), Length: 1, Seats: o.seats(c.profile.Settings.Name), Lot: cmp.Or(o.starter, byLot) == byLot}
	if offerOf(entry).Lengths != nil {
		terms.Length, _ = strconv.Atoi(cmp.Or(o.length, "3"))
		terms.Rules = o.rules
	}
	if o.setup == randomSetup || o.setup == placementSetup {
		setup := game.Setup{Placement: true}
		if o.setup == randomSetup {
			setup = game.Setup{Seed: rand.Text()}
		}
		start, err := entry.Game.Start(setup)
		if err != nil {
			return err
		}
		terms.Start = start.String()
	}
	return c.begin(schema.Quick, terms)
}

// check refuses a choice that the game does not offer.
func (o order) check(entry players.Entry) error {
	offer := offerOf(entry)
	var lengths []string
	for _, length := range offer.Lengths {
		lengths = append(lengths, strconv.Itoa(length))
	}
	if lengths == nil && o.namesRule {
		return schema.Refuse(schema.BadValue, "%s has no house rules", offer.Game)
	}
	for _, choice := range []struct {
		name, value string
		offered     []string
	}{{"length", o.length, lengths}, {"starter", o.starter, offer.Starters}, {"setup", o.setup, offer.Setups}} {
		if choice.value != "" && choice.offered == nil {
			return schema.Refuse(schema.BadValue, "%s has no choice of %s", offer.Game, choice.name)
		} else if choice.value != "" && !slices.Contains(choice.offered, choice.value) {
			return schema.Refuse(schema.BadValue, "%s is one of %s, not %.40q", choice.name, strings.Join(choice.offered, ", "), choice.value)
		}
	}
	return nil
}

// seats puts the player on p1's side, unless the opponent is to start.
func (o order) seats(name string) [2]match.Seat {
	player := match.Seat{Name: name, Level: schema.Human}
	opponent := match.Seat{Level: cmp.Or(o.level, "medium")}
	opponent.Name = "Zar (" + opponent.Level + ")"
	if i := masterIndex(opponent.Level); i >= 0 {
		opponent.Name = masters()[i].Name
	} else if opponent.Human() {
		opponent.Name = "Player 2"
		if name == match.You {
			player.Name = "Player 1"
		}
	}
	opponent.Name = cmp.Or(o.opponent, opponent.Name)
	if o.starter == byOpponent {
		return [2]match.Seat{opponent, player}
	}
	return [2]match.Seat{player, opponent}
}
