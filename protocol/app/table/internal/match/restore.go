package match

import (
	"errors"
	"fmt"
	"slices"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

// Restore plays a stored match again, and refuses one that could not have been played.
func Restore(saved Saved, voice *lang.Printer) (*Match, error) {
	m, err := replay(saved, voice)
	if err != nil {
		return nil, err
	}
	if len(saved.Rolls) > 0 && (!saved.Entered || len(saved.Rolls) > len(m.rolls)) {
		return nil, errors.New("it has entered rolls that were never played")
	}
	return m, nil
}

func replay(saved Saved, voice *lang.Printer) (*Match, error) {
	m, err := prepare(saved, voice)
	if err != nil {
		return nil, err
	}
	agreed := saved.Agreed
	for n, turns := range saved.Games {
		err := m.replayGame(turns)
		if err == nil && len(agreed) > 0 && agreed[0].Game == n+1 {
			err, agreed = m.replayAgreement(agreed[0]), agreed[1:]
		}
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", n+1, err)
		}
	}
	if len(agreed) > 0 {
		return nil, fmt.Errorf("game %d cannot have ended by agreement", agreed[0].Game)
	}
	if err := m.replayHand(saved.InHand); err != nil {
		return nil, fmt.Errorf("the turn in hand: %w", err)
	}
	if saved.Resigned != "" && (m.Phase() == schema.Over || saved.Resigned != schema.P1 && saved.Resigned != schema.P2) {
		return nil, fmt.Errorf("%.20q cannot have resigned", saved.Resigned)
	}
	m.saved.Resigned, m.events = saved.Resigned, nil
	return m, nil
}

func (m *Match) replayGame(turns []string) error {
	if phase := m.Phase(); phase != schema.Opening && phase != schema.GameOver {
		return errors.New("it cannot have begun")
	}
	if err := m.beginGame(); err != nil {
		return err
	}
	for n, text := range turns {
		if m.round().Result().Over() {
			return fmt.Errorf("turn %d comes after the end", n+1)
		}
		if err := m.replayTurn(text); err != nil {
			return fmt.Errorf("turn %d: %w", n+1, err)
		}
	}
	m.turn = hand.Begin(m.position())
	return nil
}

func (m *Match) replayTurn(text string) error {
	isDecision := slices.ContainsFunc(game.Decisions(m.position()), func(d game.Decision) bool { return d.String() == text })
	if m.mustRoll() && !isDecision {
		roll, err := m.draw()
		if err != nil {
			return err
		}
		m.round().SetRoll(roll)
	}
	move, err := hand.Parse(m.position(), text)
	if err == nil {
		m.record(move)
	}
	return err
}

func (m *Match) replayAgreement(agreement Agreement) error {
	if err := m.replayHand(InHand{Rolled: agreement.Rolled, Offer: &agreement.Offer}); err != nil {
		return err
	}
	m.agree(agreement.Offer)
	return nil
}

func (m *Match) replayHand(in InHand) (err error) {
	m.saved.Passed = in.Passed && m.saved.Entered
	if in.Rolled && m.Phase() == schema.Rolling {
		if err := m.roll(); err != nil {
			return err
		}
	}
	if in.Rolled && !m.inPlay() || len(in.Steps) > 0 && (m.Phase() != schema.Moving || in.Offer != nil) || (in.Hint != "" || in.Warned != nil) && !m.PersonToAct() {
		return errors.New("no person is to move")
	}
	if in.Offer != nil {
		if err := m.checkOffer(*in.Offer); err != nil {
			return err
		}
	}
	if m.turn, err = hand.Resume(m.turn.Position(), in.Steps); err != nil {
		return err
	}
	if in.Warned != nil {
		if _, err := hand.ParseChoice(m.position(), in.Warned.Move); err != nil || in.Warned.Verdict != ai.Bad.String() && in.Warned.Verdict != ai.VeryBad.String() {
			return errors.New("the tutor cannot have given this warning")
		}
	}
	m.saved.Offer, m.saved.Warned = in.Offer, in.Warned
	if in.Hint != "" {
		m.hint, err = hand.ParseChoice(m.position(), in.Hint)
	}
	return err
}
