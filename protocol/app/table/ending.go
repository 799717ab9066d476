package table

import (
	"cmp"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// The commands here end a game off the board, or look back on a match.

func (c *call) resign() error {
	side, err := c.side(c.text())
	if err != nil {
		return err
	}
	if seat := c.match().Seats()[side]; !seat.Human() {
		return words.Refuse(schema.BadValue, "only a person can resign, and %s is %s", side, seat.Name)
	}
	c.match().Resign(side)
	return nil
}

func (c *call) concede() error {
	text := cmp.Or(c.text(), "3")
	if err := oneOf(string(schema.DoConcede), text, []string{"1", "2", "3"}); err != nil {
		return err
	}
	points, _ := strconv.Atoi(text)
	c.match().Concede(points)
	return nil
}

func (c *call) offerDraw() error {
	c.match().OfferDraw()
	return nil
}

func (c *call) reply(accept bool) error {
	c.match().Reply(accept)
	return nil
}

func (c *call) review() error {
	side, err := c.side(c.text())
	if err != nil {
		return err
	}
	if c.answer.Review, err = c.match().Review(c.ctx, c.config, side); err != nil {
		return err
	}
	if biggest := c.answer.Review.Biggest; biggest != nil && !c.profile.Settings.Pips {
		biggest.Board.Pips = nil
	}
	return nil
}

func (c *call) export() (err error) {
	c.answer.Export, err = c.match().Export()
	return err
}

// side is the side that the text names, or else the person's.
func (c *call) side(text string) (game.Side, error) {
	switch named := schema.Side(strings.ToLower(text)); named {
	case "":
		return c.match().Person(), nil
	case schema.P1, schema.P2:
		return game.Side(named.Index()), nil
	}
	return 0, words.Refuse(schema.BadValue, "a side is p1 or p2, not %.40q", text)
}
