package table

import (
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// The commands here act on what is on the table.

func (c *call) words() error { return c.match().SetWords(c.text()) }

func (c *call) roll() error {
	m := c.match()
	if c.phase() == schema.Opening {
		return c.next()
	}
	roll, err := c.enteredDice()
	if err != nil {
		return err
	}
	if held, err := c.tutorHoldsRoll(); held || err != nil {
		return err
	}
	return m.Roll(roll)
}

// tutorHoldsRoll asks the tutor about a person who could double, and rolls.
func (c *call) tutorHoldsRoll() (bool, error) {
	if !c.match().PersonToAct() || !hand.MayDouble(c.turn().Position()) {
		return false, nil
	}
	return c.match().Objects(c.ctx, c.config, game.NoDouble)
}

// enteredDice reads the dice that the match asks for. They are zero if it asks for none.
func (c *call) enteredDice() (dice.Roll, error) {
	switch asks := c.match().AsksDice(); {
	case !asks && len(c.args) > 0:
		return dice.Roll{}, takesNothing(string(schema.DoNext), c.args[0])
	case !asks:
		return dice.Roll{}, nil
	case len(c.args) == 0:
		return dice.Roll{}, words.Refuse(schema.DiceNeeded, "the dice of this match are entered: give both, like %s", "6 5")
	}
	roll, err := dice.Parse(strings.Join(c.args, ""))
	if err != nil {
		return roll, words.Refuse(schema.BadValue, "%.20q is not a roll: give two dice from 1 to 6", c.text())
	}
	if c.phase() != schema.Rolling && roll.Double() {
		return roll, words.Refuse(schema.BadValue, "that is a tie: throw again")
	}
	return roll, nil
}

func (c *call) next() error {
	if c.atDrill() {
		c.askNext()
		return nil
	}
	thrown, err := c.enteredDice()
	if err != nil {
		return err
	}
	return c.match().Begin(thrown)
}

func (c *call) step() error {
	events, err := c.turn().Step(c.text())
	c.changeSteps(events...)
	return err
}

func (c *call) undo() error {
	c.changeSteps(c.turn().Undo())
	return nil
}

func (c *call) changeSteps(events ...schema.Event) {
	if c.emit(events...); c.match() != nil {
		c.match().Reconsider()
	}
}

func (c *call) routes() (err error) {
	c.answer.Routes, err = c.turn().Routes(c.text())
	return err
}

func (c *call) done() error {
	move, err := c.turn().Move()
	if err != nil {
		return err
	}
	return c.decide(move)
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
	return c.decide(move)
}

// decide makes a person's legal choice: the move that the steps in hand make, or a cube action.
func (c *call) decide(choice game.Move) error {
	if c.atDaily() {
		c.emit(c.puzzle.Answer(c.voice, choice, &c.profile.Streak, c.today())...)
		return nil
	}
	if c.atDrill() {
		events, err := c.deck.Answer(c.ctx, c.config, c.voice, choice, c.today())
		c.emit(events...)
		return err
	}
	held, err := c.match().Objects(c.ctx, c.config, choice)
	if !held && err == nil {
		c.match().Finish(choice)
	}
	return err
}

func (c *call) hint() error { return c.match().Hint(c.ctx, c.config) }

func (c *call) bearOff() error {
	if held, err := c.tutorHoldsRoll(); held || err != nil {
		return err
	}
	return c.match().BearOff(c.ctx, c.config)
}

func (c *call) advance() error { return c.match().Advance(c.ctx, c.config) }

func (c *call) takeBack() error { return c.match().TakeBack() }

func (c *call) tutor() error {
	var on bool
	err := setSwitch(&on, string(schema.DoTutor), c.text())
	c.match().SetTutor(on)
	return err
}
