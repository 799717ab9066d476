package table

import (
	"strings"

	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// The commands here act on what is on the table.

func (c *call) words() error { return c.match().SetWords(c.text()) }

func (c *call) roll() error {
	if c.phase() == schema.Opening {
		return c.match().Begin()
	}
	c.match().Roll()
	return nil
}

func (c *call) step() error {
	events, err := c.turn().Step(c.text())
	c.emit(events...)
	return err
}

func (c *call) routes() (err error) {
	c.answer.Routes, err = c.turn().Routes(c.text())
	return err
}

func (c *call) undo() error {
	c.emit(c.turn().Undo())
	return nil
}

func (c *call) done() error {
	if m := c.match(); m != nil {
		return m.Finish()
	}
	events, err := c.puzzle.Answer(&c.profile.Streak, c.today)
	c.emit(events...)
	return err
}

func (c *call) move() error {
	move, err := hand.Parse(c.turn().Position(), c.text())
	if err != nil {
		return err
	}
	events, err := c.turn().Replace(move)
	if err != nil {
		return err
	}
	c.emit(events...)
	return c.done()
}

func (c *call) hint() error { return c.match().Hint(c.ctx, c.config) }

func (c *call) bearOff() error { return c.match().BearOff(c.ctx, c.config) }

func (c *call) advance() error { return c.match().Advance(c.ctx, c.config) }

func (c *call) next() error { return c.match().Begin() }

func (c *call) resign() error {
	side, err := c.side()
	if err != nil {
		return err
	}
	if seat := c.match().Seats()[side]; !seat.Human() {
		return schema.Refuse(schema.BadValue, "only a person can resign, and %s is %s", side, seat.Name)
	}
	c.match().Resign(side)
	return nil
}

func (c *call) review() error {
	side, err := c.side()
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

// side is the side that the arguments name, or else the person's.
func (c *call) side() (game.Side, error) {
	switch named := schema.Side(strings.ToLower(c.text())); named {
	case "":
		return c.match().Person(), nil
	case schema.P1, schema.P2:
		return game.Side(named.Index()), nil
	}
	return 0, schema.Refuse(schema.BadValue, "a side is p1 or p2, not %.40q", c.text())
}
