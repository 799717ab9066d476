package table

import (
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/schema"
)

// The functions here tell why a command may not come next, or return nil.

func always(*desk) error { return nil }

// in allows a command in the phases given. In any other, the refusal tells what the table waits for.
func in(d *desk, phases ...schema.Phase) error {
	now := d.phase()
	for _, phase := range phases {
		if phase == now {
			return nil
		}
	}
	switch now {
	case schema.InLobby:
		return schema.Refuse(schema.NoMatch, "no match is on the table")
	case schema.Opening:
		return schema.Refuse(schema.NotRolled, "the throw for the start comes first")
	case schema.Rolling:
		return schema.Refuse(schema.NotRolled, "roll the dice first")
	case schema.Computer:
		return schema.Refuse(schema.NotYourTurn, "it is the computer's turn")
	case schema.Moving:
		return schema.Refuse(schema.WrongPhase, "the turn in hand must be played first")
	case schema.GameOver:
		return schema.Refuse(schema.WrongPhase, "the game is over, and the next has not begun")
	}
	if d.atDaily() {
		return schema.Refuse(schema.WrongPhase, "this position has been answered")
	}
	return schema.Refuse(schema.WrongPhase, "the match is over")
}

// inMatch is like in, for a command that the position of the day does not have.
func inMatch(d *desk, phases ...schema.Phase) error {
	if d.atDaily() {
		return schema.Refuse(schema.NoMatch, "that belongs to a match, not to the position of the day")
	}
	return in(d, phases...)
}

func mayRoll(d *desk) error { return in(d, schema.Opening, schema.Rolling) }

func mayMove(d *desk) error { return in(d, schema.Moving) }

func mayAdvance(d *desk) error { return in(d, schema.Computer) }

func mayGoOn(d *desk) error { return inMatch(d, schema.GameOver) }

func mayResign(d *desk) error {
	return inMatch(d, schema.Opening, schema.Rolling, schema.Moving, schema.Computer, schema.GameOver)
}

func mayAddWords(d *desk) error {
	if d.match() != nil && d.phase() != schema.Opening {
		return schema.Refuse(schema.WrongPhase, "words can be added only before the throw for the start")
	}
	return inMatch(d, schema.Opening)
}

func mayStep(d *desk) error {
	if err := mayMove(d); err != nil || d.turn().CanStep() {
		return err
	}
	return schema.Refuse(schema.TurnComplete, "the turn has no step left: finish it, or undo")
}

func mayUndo(d *desk) error {
	if err := in(d, schema.Rolling, schema.Moving); err != nil || d.turn().CanUndo() {
		return err
	}
	return schema.Refuse(schema.NothingToUndo, "no step is in hand: a roll and a finished turn cannot be taken back")
}

func mayFinish(d *desk) error {
	if err := mayMove(d); err != nil {
		return err
	}
	_, err := d.turn().Move()
	return err
}

func mayHint(d *desk) error {
	if err := inMatch(d, schema.Moving); err != nil || d.match().CanHint() {
		return err
	}
	return schema.Refuse(schema.NoHints, "the master shows his move only %d times in a match", match.HintsPerMatch)
}

func mayBearOff(d *desk) error {
	if err := inMatch(d, schema.Rolling, schema.Moving); err != nil || d.match().InRace() {
		return err
	}
	return schema.Refuse(schema.NotARace, "the best bear-off is played only in a race, once the two sides have passed each other")
}

func afterMatch(d *desk) error {
	if d.match() != nil && d.phase() != schema.Over {
		return schema.Refuse(schema.MatchNotOver, "that must wait until the match is over")
	}
	return inMatch(d, schema.Over)
}

func mayLeave(d *desk) error {
	if d.phase() == schema.InLobby {
		return in(d)
	}
	return nil
}

func mayResume(d *desk) error {
	if len(d.matches) == 0 {
		return schema.Refuse(schema.NoMatch, "there is no match to resume")
	}
	return nil
}

func mayBegin(d *desk) error { return d.vacant(schema.Quick) }

// vacant refuses to replace a match that has not ended.
func (d *desk) vacant(mode schema.Mode) error {
	if m := d.matches[mode]; m != nil && m.Phase() != schema.Over {
		return schema.Refuse(schema.MatchInHand, "a %s match against %s is in hand: resume it, and finish or resign it", mode, m.Shelved(mode).Opponent)
	}
	return nil
}

func mayRecover(*desk) error { return schema.Refuse(schema.WrongPhase, "the profile is not damaged") }
