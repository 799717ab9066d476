package table

import (
	"cmp"
	"slices"

	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// The functions here tell why a command may not come next, or return nil.

func always(*desk) error { return nil }

// in allows a command in the phases given. In any other, the refusal tells what the table waits for.
func in(d *desk, phases ...schema.Phase) error {
	now := d.phase()
	if slices.Contains(phases, now) {
		return nil
	}
	switch now {
	case schema.InLobby:
		return words.Refuse(schema.NoMatch, "no match is on the table")
	case schema.Opening:
		return words.Refuse(schema.NotRolled, "the throw for the start comes first")
	case schema.Rolling:
		return words.Refuse(schema.NotRolled, "roll the dice first")
	case schema.Computer:
		return errComputersTurn
	case schema.Moving:
		return words.Refuse(schema.WrongPhase, "the turn in hand must be played first")
	case schema.GameOver:
		return words.Refuse(schema.WrongPhase, "the game is over, and the next has not begun")
	case schema.Replying:
		return words.Refuse(schema.OfferOpen, "the offer must be answered first")
	case schema.Deciding:
		return words.Refuse(schema.WrongPhase, "this position asks whether to double")
	}
	if d.match() == nil {
		return words.Refuse(schema.WrongPhase, "this position has been answered")
	}
	return words.Refuse(schema.WrongPhase, "the match is over")
}

var errComputersTurn = words.Refuse(schema.NotYourTurn, "it is the computer's turn")

// withMatch allows a command that only a match has.
func withMatch(d *desk) error {
	switch {
	case d.atDaily():
		return words.Refuse(schema.NoMatch, "that belongs to a match, not to the position of the day")
	case d.atDrill():
		return words.Refuse(schema.NoMatch, "that belongs to a match, not to the drill")
	case d.match() == nil:
		return in(d)
	}
	return nil
}

func inMatch(d *desk, phases ...schema.Phase) error { return cmp.Or(withMatch(d), in(d, phases...)) }

// onTurn is like inMatch, but not while the table only asks for the computer's dice.
func onTurn(d *desk, phases ...schema.Phase) error {
	if err := inMatch(d, phases...); err != nil || d.match().PersonToAct() {
		return err
	}
	return errComputersTurn
}

func mayRoll(d *desk) error { return in(d, schema.Opening, schema.Rolling) }

func mayMove(d *desk) error { return in(d, schema.Moving) }

func mayAdvance(d *desk) error { return in(d, schema.Computer) }

func mayGoOn(d *desk) error {
	if d.atDrill() {
		return in(d, schema.Over)
	}
	return inMatch(d, schema.GameOver)
}

func mayResign(d *desk) error {
	return inMatch(d, schema.Opening, schema.Rolling, schema.Moving, schema.Computer, schema.GameOver, schema.Replying)
}

func mayAddWords(d *desk) error {
	switch m := d.match(); {
	case m != nil && d.phase() != schema.Opening:
		return words.Refuse(schema.WrongPhase, "words can be added only before the throw for the start")
	case m != nil && !m.OwnDice():
		return words.Refuse(schema.WrongPhase, "words cannot be added to seeded or entered dice")
	}
	return withMatch(d)
}

func mayStep(d *desk) error {
	if err := mayMove(d); err != nil || d.turn().CanStep() {
		return err
	}
	return words.Refuse(schema.TurnComplete, "the turn has no step left: finish it, or undo")
}

func mayUndo(d *desk) error {
	if err := in(d, schema.Rolling, schema.Moving); err != nil || d.turn().CanUndo() {
		return err
	}
	return words.Refuse(schema.NothingToUndo, "no step is in hand: undo takes back neither a roll nor a finished turn")
}

func mayFinish(d *desk) error {
	if err := mayMove(d); err != nil {
		return err
	}
	_, err := d.turn().Move()
	return err
}

func mayHint(d *desk) error {
	phases := []schema.Phase{schema.Moving}
	if d.match() != nil && mayReply(d) != nil && len(game.Decisions(d.turn().Position())) > 0 {
		phases = []schema.Phase{schema.Rolling, schema.Replying}
	}
	if err := onTurn(d, phases...); err != nil || d.match().CanHint() {
		return err
	}
	return words.Refuse(schema.NoHints, "the master shows his move only %d times in a match", match.HintsPerMatch)
}

func mayBearOff(d *desk) error {
	switch err := onTurn(d, schema.Rolling, schema.Moving); {
	case err != nil:
		return err
	case !hand.InRace(d.turn().Position()):
		return words.Refuse(schema.NotARace, "the best bear-off is played only in a race, once the two sides have passed each other")
	case d.match().AsksDice():
		return in(d)
	}
	return nil
}

func afterMatch(d *desk) error {
	if d.match() != nil && d.phase() != schema.Over {
		return words.Refuse(schema.MatchNotOver, "that must wait until the match is over")
	}
	return withMatch(d)
}

func mayLeave(d *desk) error {
	if d.phase() == schema.InLobby {
		return in(d)
	}
	return nil
}

func mayResume(d *desk) error {
	if len(d.matches) == 0 {
		return words.Refuse(schema.NoMatch, "there is no match to resume")
	}
	return nil
}

func mayForget(d *desk) error {
	if !slices.ContainsFunc(d.items(), profile.Item.Named) {
		return words.Refuse(schema.NoMatch, "there is no named match")
	}
	return nil
}

func mayBegin(d *desk) error { return d.vacant(profile.Quick) }

// vacant refuses to replace a match that has not ended.
func (d *desk) vacant(item profile.Item) error {
	m := d.matches[item]
	switch {
	case m == nil || m.Phase() == schema.Over:
		return nil
	case item == profile.Quick:
		return words.Refuse(schema.MatchInHand, "a quick match against %s is in hand: resume it, and finish or resign it", m.Shelved().Opponent)
	case item == profile.Coffeehouse:
		return words.Refuse(schema.MatchInHand, "a coffeehouse match against %s is in hand: resume it, and finish or resign it", m.Shelved().Opponent)
	}
	return words.Refuse(schema.MatchInHand, "the match %q is in hand: finish, resign or forget it", string(item))
}

func mayRecover(*desk) error { return words.Refuse(schema.WrongPhase, "the profile is not damaged") }
