package match

import (
	"context"

	"zar/ai/players"
	"zar/ai/search"
	"zar/engine/game"
	"zar/protocol/app/table/internal/hand"
	"zar/protocol/app/table/schema"
)

const (
	// HintsPerMatch is how often each player may ask for the master's move.
	HintsPerMatch = 3
	// MasterLevel is the level that gives hints and reviews.
	MasterLevel = "hard"
)

// Advance plays the computer's turn. If ctx ends, it plays the best move that it has found.
func (m *Match) Advance(ctx context.Context, config search.Config) error {
	return m.playAs(ctx, m.seats[m.mover()].Level, config)
}

// InRace reports whether the two sides have passed each other.
func (m *Match) InRace() bool { return hand.InRace(m.turn.Position()) }

// BearOff plays a person's whole turn in a race, with the best move.
func (m *Match) BearOff(ctx context.Context, config search.Config) error {
	return m.playAs(ctx, players.DefaultLevel, config)
}

func (m *Match) playAs(ctx context.Context, level string, config search.Config) error {
	m.Roll()
	move, err := m.choose(ctx, level, config)
	if err != nil {
		return err
	}
	return m.Play(move)
}

// choose asks a level for its move. The search gets the game so far, and nothing that the dice's secret went into.
func (m *Match) choose(ctx context.Context, level string, config search.Config) (game.Move, error) {
	history := m.history()
	if only, ok := onlyMove(history.Position()); ok {
		return only, nil
	}
	// A new player for each turn makes the move the same whether or not a hint or a restart came before it.
	config.Seed = uint64(m.saved.Seed)<<32 | uint64(len(m.games))<<24 | uint64(history.Len())
	player, err := m.entry.NewPlayer(level, config)
	if err != nil {
		return nil, err
	}
	return player.Search(ctx, search.Request{History: history}, nil).Best(), nil
}

// CanHint reports whether the person on turn may see the master's move.
func (m *Match) CanHint() bool { return m.hint != nil || m.saved.HintsUsed[m.mover()] < HintsPerMatch }

// Hint shows the master's move. Only the first time in a turn counts.
func (m *Match) Hint(ctx context.Context, config search.Config) error {
	if m.hint == nil {
		move, err := m.choose(ctx, MasterLevel, config)
		if err != nil {
			return err
		}
		if ctx.Err() != nil {
			return schema.Refuse(schema.Stopped, "the master was stopped before he had his move, so no hint is spent")
		}
		if err := m.keepHint(move); err != nil {
			return err
		}
		m.saved.HintsUsed[m.mover()]++
	}
	m.emit(schema.Event{Kind: schema.HintEvent, Side: schema.SideOf(m.mover()), Move: m.hint.Move, Text: "The master would play " + schema.Spoken(m.hint.Move) + "."})
	return nil
}

func (m *Match) keepHint(move game.Move) error {
	hint, err := hand.Describe(m.history().Position(), move)
	m.hint, m.saved.Hint = &hint, hint.Move
	return err
}
