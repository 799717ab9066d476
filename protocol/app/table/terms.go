package table

import (
	"cmp"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"strconv"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// usualLength is the length of a quick match, in a game that has matches.
const usualLength = 3

// terms are the match that an order describes.
func (o order) terms(settings schema.Settings) (match.Saved, error) {
	terms := match.Saved{
		Game: o.game.Name(), Length: 1, Seats: o.seats(settings.Name), Lot: o.start == nil && cmp.Or(o.word("starter"), byLot) == byLot,
		DiceSeed: o.choices["seed"], Entered: o.word("dice") == enteredDice,
	}
	if most := match.MaxLength(o.game); most > 1 {
		terms.Length, terms.Rules = usualLength, usualRules(o.game, settings)
		if scored, ok := o.start.(game.Scored); ok {
			own := scored.Rules().InForce()
			if own.NoCrawford {
				return terms, badPosition(errors.New("a match at the table has the Crawford rule"))
			}
			terms.Length, terms.Cube = cmp.Or(own.MatchLength, usualLength), own.Cube
			if o.startHasRules {
				terms.Rules = schema.Rules{OpeningDice: own.OpeningDice, TripleMars: own.TripleMars, NoHitAndRun: own.NoHitAndRun, Nackgammon: own.Nackgammon}
			}
		}
		if text := o.word("length"); text != "" {
			if terms.Length, _ = strconv.Atoi(text); terms.Length < 1 || terms.Length > most {
				return terms, words.Refuse(schema.BadValue, "length is from 1 to %d, not %.40q", most, text)
			}
		}
	}
	switches := houseRules(&terms.Rules)
	switches["cube"], switches["tutor"] = &terms.Cube, &terms.Tutor
	for _, name := range slices.Sorted(maps.Keys(switches)) {
		if value := o.choices[name]; value != "" {
			if err := setSwitch(switches[name], name, value); err != nil {
				return terms, err
			}
		}
	}
	if _, err := o.game.Start(game.Setup{Rules: terms.GameRules()}); err != nil {
		return terms, words.Refuse(schema.BadValue, "those rules cannot be used: %v", err)
	}
	start, err := o.firstPosition(terms.GameRules())
	if err != nil {
		return terms, badPosition(err)
	}
	if start != nil {
		terms.Start = start.String()
	}
	return terms, nil
}

// usualRules are those of the settings that the game has. The others are Tavla's alone.
func usualRules(g game.Game, settings schema.Settings) schema.Rules {
	if g != (tavla.Game{}) {
		return schema.Rules{OpeningDice: settings.OpeningDice}
	}
	return settings.Rules
}

// firstPosition is nil for the usual start.
func (o order) firstPosition(rules game.Rules) (game.Position, error) {
	switch {
	case o.start != nil:
		return hand.InMatch(o.start, rules)
	case o.word("setup") == placementSetup:
		return o.game.Start(game.Setup{Placement: true})
	case o.word("setup") == randomSetup:
		return o.game.Start(game.Setup{Seed: cmp.Or(o.choices["seed"], rand.Text())})
	}
	return nil, nil
}

// seats puts the player on the side that is first to act, unless the opponent is to start.
func (o order) seats(name string) [2]match.Seat {
	player := match.Seat{Name: name, Level: schema.Human}
	opponent := match.Seat{Level: cmp.Or(o.word("level"), "medium")}
	if opponent.Name = match.ComputerName(opponent.Level); opponent.Human() {
		opponent.Name = match.Player2
		if name == match.You {
			player.Name = match.Player1
		}
	}
	opponent.Name = cmp.Or(o.choices["opponent"], opponent.Name)
	if second := o.start != nil && o.start.Turn() == game.P2; second != (o.word("starter") == byOpponent) {
		return [2]match.Seat{opponent, player}
	}
	return [2]match.Seat{player, opponent}
}
