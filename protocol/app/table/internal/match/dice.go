package match

import (
	"errors"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/app/table/fair"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// SetWords adds the player's words to the dice's seed, in place of any earlier ones.
func (m *Match) SetWords(text string) error {
	m.saved.Words = text
	return checkWords(text)
}

// OwnDice reports whether the dice follow from the table's secret.
func (m *Match) OwnDice() bool { return m.saved.DiceSeed == "" && !m.saved.Entered }

// AsksDice reports whether the match can go on only with two dice that are entered.
func (m *Match) AsksDice() bool {
	phase := m.Phase()
	return m.saved.Entered && (phase == schema.Opening || phase == schema.Rolling || phase == schema.GameOver && m.throwIsDue())
}

// enter keeps dice that were entered, unless they are zero.
func (m *Match) enter(roll dice.Roll) {
	if !roll.IsZero() {
		m.entered = append(m.entered, roll)
	}
}

// computerWaitsForDice reports whether the computer, on turn, has nothing to decide before dice that must be entered.
func (m *Match) computerWaitsForDice() bool {
	return m.saved.Entered && m.Offer() == nil && m.mustRoll() && (m.saved.Passed || !hand.MayDouble(m.position()))
}

func (m *Match) mustRoll() bool { return m.diced && hand.RollOf(m.position()).IsZero() }

// Roll rolls the dice of the side to move, unless it has them already or the game has none.
// If the match asks for dice, they are those entered.
func (m *Match) Roll(entered dice.Roll) error {
	if !m.mustRoll() {
		return nil
	}
	m.enter(entered)
	err := m.roll()
	if err == nil {
		m.announceRoll()
	}
	return err
}

func (m *Match) roll() error {
	roll, err := m.draw()
	m.round().SetRoll(roll)
	m.turn, m.saved.Rolled, m.saved.Warned, m.hint = hand.Begin(m.position()), true, nil, nil
	return err
}

func (m *Match) announceRoll() {
	turn := m.turn.View(false)
	fell := turn.Dice // of a position that came with its dice
	if len(m.rolls) > 0 {
		fell = hand.Faces(m.rolls[len(m.rolls)-1])
	}
	roll := fair.Fell(hand.RollOf(m.position()))
	text := m.does(m.mover(), "You roll %s.", "%s rolls %s.", roll)
	if turn.RollName != "" {
		text = m.does(m.mover(), "You roll %s, %s.", "%s rolls %s, %s.", roll, turn.RollName)
	}
	m.emit(schema.Event{Kind: schema.RollEvent, Side: turn.Side, Dice: fell, RollName: turn.RollName, Text: text})
}

// throw gives each side one die, again on a tie, and returns the side with the higher.
func (m *Match) throw() (game.Side, dice.Roll, error) {
	for {
		roll, err := m.draw()
		if err != nil {
			return 0, roll, err
		}
		event := schema.Event{Kind: schema.ThrowEvent, Dice: hand.Faces(roll)}
		event.Text = m.does(game.P1, "You throw %d.", "%s throws %d.", roll.First()) + " " + m.does(game.P2, "You throw %d.", "%s throws %d.", roll.Second())
		if roll.Double() {
			event.Text += " " + m.voice.Say("A tie, so again.")
			m.emit(event)
			continue
		}
		winner := fair.ThrowWinner(roll)
		event.Side = schema.SideOf(winner)
		m.emit(event)
		return winner, roll, nil
	}
}

func (m *Match) draw() (roll dice.Roll, err error) {
	switch n := len(m.rolls); {
	case m.saved.DiceSeed != "":
		roll = dice.Stream(m.saved.DiceSeed).Roll(n)
	case !m.saved.Entered:
		roll = fair.Stream(m.saved.Secret, m.saved.Words).Roll(n)
	case n < len(m.entered):
		roll = m.entered[n]
	default:
		return roll, errors.New("an entered roll is missing")
	}
	m.rolls = append(m.rolls, roll)
	return roll, nil
}

// Receipt is what may be known of the dice by now. It is nil in a match that uses none.
// A match with aids never shows its secret, so that no release can verify it.
func (m *Match) Receipt() *schema.Receipt {
	if !m.diced && !m.saved.Lot {
		return nil
	}
	receipt := &schema.Receipt{Words: m.saved.Words, Aids: m.aids()}
	if m.OwnDice() {
		receipt.Hash = m.saved.Hash
	}
	if m.Phase() == schema.Over {
		if receipt.Rolls = m.fallen(); receipt.Aids == nil {
			receipt.Secret = m.saved.Secret
		}
	}
	return receipt
}

func (m *Match) fallen() (rolls []string) {
	for _, roll := range m.rolls {
		rolls = append(rolls, fair.Fell(roll))
	}
	return rolls
}

// EntersDice reports whether the dice are entered by hand.
func (m *Match) EntersDice() bool { return m.saved.Entered }
