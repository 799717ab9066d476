package table

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"zar/ai"
	"zar/engine/games"
	"zar/protocol/app/table/internal/drill"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// Card is a position for the drill.
type Card = drill.Card

// MaxCards is the most positions that the drill keeps.
const MaxCards = drill.MaxCards

// DrillChange is a change to the drill. Its parts are made in this order.
type DrillChange struct {
	// Clear removes all positions.
	Clear bool
	// Cards go to the front, in order.
	Cards []Card
	// AllDue makes every position due today.
	AllDue bool
}

// ChangeDrill makes the whole change, or none of it if a card fails [Card.Check] or
// the profile cannot be saved. The command "drill" then asks the first position that is due.
func (t *Table) ChangeDrill(change DrillChange) (sum drill.Addition, err error) {
	_, err = t.change(context.Background(), ai.Config{}, command{allowed: always, run: func(c *call) (err error) {
		c.closeDrill()
		if change.Clear {
			c.deck = new(drill.Deck)
		}
		sum, err = c.deck.Add(change.Cards)
		if change.AllDue {
			c.deck.MakeDue(c.today())
		}
		return err
	}}, nil)
	return sum, err
}

func (c *call) drill() error {
	if len(c.args) == 0 {
		return c.openDrill()
	}
	what, args := strings.ToLower(c.args[0]), c.args[1:]
	if err := oneOf(string(schema.DoDrill), what, []string{"add", "mistakes", "all", "remove", "clear"}); err != nil {
		return err
	}
	switch {
	case what == "add":
		return c.addPosition(args)
	case what == "mistakes":
		return c.addMistakes(strings.Join(args, " "))
	case len(args) > 0:
		return takesNothing(what, args[0])
	case what == "all":
		c.deck.MakeDue(c.today())
	case what == "clear":
		c.closeDrill()
		c.deck = new(drill.Deck)
	case !c.atDrill():
		return words.Refuse(schema.WrongPhase, "no position of the drill is on the table")
	default:
		c.deck.Remove()
		c.askNext()
	}
	return nil
}

func (c *call) openDrill() error {
	if open := c.deck.Open(); (open == nil || open.Phase() == schema.Over) && !c.deck.Ask(c.today()) {
		if date := c.deck.NextDate(); date != "" {
			return words.Refuse(schema.NothingDue, "no position is due before %s", date)
		}
		return words.Refuse(schema.NothingDue, "the drill has no positions yet")
	}
	c.show(profile.Drill)
	return nil
}

// askNext goes on to the next position, or to the lobby.
func (c *call) askNext() {
	if c.deck.Ask(c.today()) {
		c.show(profile.Drill)
		return
	}
	c.profile.OnTable = profile.Nothing
	if date := c.deck.NextDate(); date != "" {
		c.notice("That is all for today. The next position is due on %s.", date)
	}
}

func (c *call) closeDrill() {
	if c.atDrill() {
		c.profile.OnTable = profile.Nothing
	}
	c.deck.Close()
}

func (c *call) addPosition(args []string) error {
	given, err := parseChoices(args, []string{"position", "rules", "best", "played", "source"}, "source")
	if err != nil {
		return err
	}
	card, err := parseCard(given)
	if err != nil {
		return err
	}
	return c.addCards([]Card{card})
}

func parseCard(given choices) (card Card, err error) {
	if given["position"] == "" {
		return card, words.Refuse(schema.BadValue, "%s needs a value", "position")
	}
	terms := games.Terms{Game: games.Default()}
	_, card.Position, err = parsePosition(given["position"], terms, games.Source{Rules: given["rules"]}, given["rules"] == "")
	if err != nil {
		return card, err
	}
	if err := card.Check(); err != nil {
		return card, err
	}
	var bestErr error
	card.Best, bestErr = drill.ParseAnswer(card.Position, given["best"])
	card.Played, err = drill.ParseAnswer(card.Position, given["played"])
	card.Source = given["source"]
	return card, cmp.Or(bestErr, err)
}

func (c *call) addMistakes(sideName string) error {
	if err := afterMatch(c.desk); err != nil {
		return err
	}
	side, err := c.side(sideName)
	if err != nil {
		return err
	}
	judged, err := c.match().Judge(c.ctx, c.config, side)
	if err != nil {
		return err
	}
	slices.SortStableFunc(judged, func(a, b match.Judged) int { return cmp.Compare(b.Loss, a.Loss) })
	var cards []Card
	for _, choice := range judged {
		// The drill looks deeper than the review, so it is left to find the best answer.
		card := Card{Position: choice.Position, Played: choice.Played.Moves[0]}
		card.Source = c.voice.Say("against %s, game %d, turn %d", c.match().Name(side.Other()), choice.Game, choice.Number)
		if choice.Mark > ai.Fine && card.Check() == nil {
			cards = append(cards, card)
		}
	}
	return c.addCards(cards)
}

func (c *call) addCards(cards []Card) error {
	sum, err := c.deck.Add(cards)
	if err != nil {
		return err
	}
	if sum.LeftOut > 0 && sum.New == 0 {
		return words.Refuse(schema.TooLarge, "the drill is full, with %d positions", MaxCards)
	}
	c.notice("The drill has %d new positions.", sum.New)
	if sum.LeftOut+sum.Displaced > 0 {
		c.notice("The drill is full. Positions left out: %d.", sum.LeftOut+sum.Displaced)
	}
	return nil
}
