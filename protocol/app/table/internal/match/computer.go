package match

import (
	"context"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

const (
	// HintsPerMatch is how often each player may ask for the master's move.
	HintsPerMatch = 3
	// MasterLevel is the level that gives hints, tutors, weighs offers and reviews.
	MasterLevel = "hard"
)

// Advance lets the computer reply to an offer, double, or play its turn. If ctx ends, it does the best that it has found.
func (m *Match) Advance(ctx context.Context, config ai.Config) error {
	if m.saved.Offer != nil {
		return m.weighOffer(ctx, config)
	}
	level := m.seats[m.mover()].Level
	if len(game.Decisions(m.position())) > 0 {
		action, err := m.choose(ctx, level, config)
		if err != nil {
			return err
		}
		if action != game.NoDouble {
			m.Finish(action)
			return nil
		}
		if m.saved.Entered {
			m.saved.Passed = true
			return nil
		}
	}
	return m.playAs(ctx, level, config)
}

// weighOffer accepts what is worth at least as much to the computer as playing on.
func (m *Match) weighOffer(ctx context.Context, config ai.Config) error {
	master, err := m.engine(MasterLevel, config)
	if err != nil {
		return err
	}
	var score ai.Score // for the side that offers
	if m.mustRoll() {
		score, err = master.Evaluate(ctx, m.round().History, 1)
	} else {
		var report ai.Report
		if report, err = master.Search(ctx, ai.Request{History: m.round().History}, nil); err == nil {
			score = report.Lines[0].Score
		}
	}
	if err != nil {
		return err
	}
	points := review.Equity(score)
	if score.Chances != nil {
		points = score.Chances.Equity
	}
	const noise = 0.005 // a network never says that a mars is quite impossible
	m.Reply(float64(m.saved.Offer.Concede)+noise >= -points)
	return nil
}

// BearOff plays a person's whole turn in a race, with the best move.
func (m *Match) BearOff(ctx context.Context, config ai.Config) error {
	return m.playAs(ctx, ai.DefaultLevel, config)
}

func (m *Match) playAs(ctx context.Context, level string, config ai.Config) error {
	if err := m.Roll(dice.Roll{}); err != nil {
		return err
	}
	move, err := m.choose(ctx, level, config)
	if err != nil {
		return err
	}
	return m.play(move)
}

// choose asks a level for its move or cube action. The search gets the game so far, and nothing that the dice's secret went into.
func (m *Match) choose(ctx context.Context, level string, config ai.Config) (game.Move, error) {
	if only, ok := hand.OnlyMove(m.position()); ok {
		return only, nil
	}
	engine, err := m.engine(level, config)
	if err != nil {
		return nil, err
	}
	limits := ai.Limits{ChoiceOnly: true}
	if len(game.Decisions(m.position())) > 0 {
		report, err := engine.Cube(ctx, m.round().History, limits, nil)
		return report.Best(), err
	}
	report, err := engine.Search(ctx, ai.Request{History: m.round().History, Limits: limits}, nil)
	if err != nil {
		return nil, err
	}
	return report.Best(), nil
}

// engine is new for each decision, which makes that the same whether or not a hint or a restart came before it.
func (m *Match) engine(level string, config ai.Config) (*ai.Engine, error) {
	config.Seed = uint64(m.saved.Seed)<<32 | uint64(len(m.games))<<24 | uint64(m.round().Len())
	return ai.New(m.game, ai.Options{Level: level, Config: config})
}

// CanHint reports whether the person on turn may see the master's move.
func (m *Match) CanHint() bool {
	return m.hint != nil || m.saved.Warned != nil || m.saved.HintsUsed[m.mover()] < HintsPerMatch
}

// Hint shows the master's move. Only the first time in a turn counts, and not even that after the tutor's warning.
func (m *Match) Hint(ctx context.Context, config ai.Config) error {
	if m.hint == nil {
		move, err := m.choose(ctx, MasterLevel, config)
		if err != nil {
			return err
		}
		if ctx.Err() != nil {
			return words.Refuse(schema.Stopped, "the master was stopped before he had his move, so no hint is spent")
		}
		if m.hint = move; m.saved.Warned == nil {
			m.saved.HintsUsed[m.mover()]++
		}
	}
	text := m.voice.Say("The master would play %s.", hand.Spoken(m.voice, m.hint))
	if _, isCube := m.hint.(game.CubeAction); isCube {
		text = m.voice.Say("The master's choice: %s.", hand.Spoken(m.voice, m.hint))
	}
	m.emit(schema.Event{Kind: schema.HintEvent, Side: schema.SideOf(m.mover()), Move: m.hint.String(), Text: text})
	return nil
}
