package match

import (
	"context"
	"slices"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/judge"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// Warned is a decision that the tutor holds back.
type Warned struct {
	Move    string  `json:"move"`
	Loss    float64 `json:"loss"`
	Verdict string  `json:"verdict"`
}

func (m *Match) aids() (aids []schema.Aid) {
	for _, aid := range []struct {
		schema.Aid
		used bool
	}{
		{schema.TakebackAid, m.saved.TookBack}, {schema.TutorAid, m.saved.Tutor || m.saved.Tutored},
		{schema.SeededAid, m.saved.DiceSeed != ""}, {schema.EnteredAid, m.saved.Entered},
	} {
		if aid.used {
			aids = append(aids, aid.Aid)
		}
	}
	return aids
}

// Aided reports whether the match is marked.
func (m *Match) Aided() bool { return m.aids() != nil }

// SetTutor turns the tutor on or off. The match stays marked.
func (m *Match) SetTutor(on bool) {
	m.saved.Tutor, m.saved.Tutored, m.saved.Warned = on, m.saved.Tutored || m.saved.Tutor, nil
}

// Objects asks the tutor about a person's move or cube decision, and reports whether he holds it back.
// He does so once: the same decision a second time goes through.
func (m *Match) Objects(ctx context.Context, config ai.Config, choice game.Move) (bool, error) {
	if warned := m.saved.Warned; !m.saved.Tutor || warned != nil && warned.Move == choice.String() {
		return false, nil
	}
	master, err := m.engine(MasterLevel, config)
	if err != nil {
		return false, err
	}
	verdict, err := judge.Choice(ctx, master, m.round().History, choice, ai.Limits{})
	if err != nil || verdict.Mark < ai.Bad {
		return false, err
	}
	m.saved.Warned = &Warned{Move: choice.String(), Loss: judge.Rounded(verdict.Loss), Verdict: verdict.Mark.String()}
	m.emit(schema.Event{Kind: schema.WarningEvent, Side: schema.SideOf(m.mover()), Move: choice.String(), Text: m.warning().Text})
	return true, nil
}

// Reconsider ends the tutor's warning, because the steps in hand have changed.
func (m *Match) Reconsider() { m.saved.Warned = nil }

func (m *Match) warning() *schema.Warning {
	warned := m.saved.Warned
	if warned == nil {
		return nil
	}
	text := m.voice.Say("The tutor calls this %s: it loses %.3f. Think again, or confirm it.", words.Token(m.voice, warned.Verdict), warned.Loss)
	if warned.Move == game.NoDouble.String() {
		text = m.voice.Say("The tutor would double here: rolling loses %.3f. Think again, or confirm it.", warned.Loss)
	}
	return &schema.Warning{Move: warned.Move, Loss: warned.Loss, Verdict: warned.Verdict, Text: text}
}

// CanTakeBack reports whether this game has something to go back to.
func (m *Match) CanTakeBack() bool {
	_, ok := m.takeBackTo()
	return ok
}

// takeBackTo is the number of this game's turns that stay.
func (m *Match) takeBackTo() (int, bool) {
	if len(m.games) == 0 || m.saved.Resigned != "" || m.saved.Offer != nil || m.round().agreed.Over() {
		return 0, false
	}
	r := m.round()
	if m.saved.Entered && m.saved.Rolled {
		return r.Len(), true
	}
	for n := r.Len() - 1; n >= 0; n-- {
		if _, forced := hand.OnlyMove(r.At(n)); m.saved.Entered || !forced && m.seats[r.At(n).Turn()].Human() {
			return n, true
		}
	}
	return 0, false
}

// TakeBack goes back to the last choice that a person made. With entered dice it goes back one roll, which may have been entered wrongly.
func (m *Match) TakeBack() error {
	n, _ := m.takeBackTo()
	saved, last := *m.Saved(), len(m.games)-1
	saved.Games = append(slices.Clone(saved.Games[:last]), saved.Games[last][:n])
	saved.InHand, saved.TookBack = InHand{Rolled: !saved.Entered && !hand.RollOf(m.round().At(n)).IsZero()}, true
	earlier, err := replay(saved, m.voice)
	if err != nil {
		return err
	}
	*m = *earlier
	m.entered = m.entered[:min(len(m.entered), len(m.rolls))]
	m.emit(schema.Event{Kind: schema.TakebackEvent, Side: schema.SideOf(m.mover()), Text: m.voice.Say("The turn is taken back.")}, m.turn.SetAnew())
	return nil
}
