package tzaarhex

import (
	"iter"
	"strings"

	"zar/engine/game"
	"zar/engine/pieces"
)

// Move is a whole turn: one action or two.
type Move struct {
	steps [2]Action
	count uint8
}

// Steps returns the turn's actions in the form that [Board.Apply] takes.
func (m Move) Steps() []Action { return m.steps[:m.count] }

// Actions returns the turn's actions.
func (m Move) Actions() []pieces.Action {
	actions := make([]pieces.Action, m.count)
	for i, step := range m.Steps() {
		actions[i] = step.named()
	}
	return actions
}

// String returns the turn as one token.
func (m Move) String() string {
	text := m.steps[0].named().String()
	if m.count == 2 {
		text += "," + m.steps[1].named().String()
	}
	return text
}

func (m Move) with(action Action) Move {
	m.steps[m.count] = action
	m.count++
	return m
}

func (a Action) named() pieces.Action {
	switch a.Verb {
	case pieces.Pass:
		return pieces.Action{Verb: a.Verb}
	case pieces.Put:
		return pieces.Action{Verb: a.Verb, To: a.To.place(), Kind: a.Kind}
	}
	return pieces.Action{Verb: a.Verb, From: a.From.place(), To: a.To.place()}
}

// Moves yields each legal turn as it is written, even where two give the same board.
func (p Position) Moves() iter.Seq[game.Move] {
	return func(yield func(game.Move) bool) {
		if p.Result().Over() {
			return
		}
		var seconds []Action
		for _, action := range p.board.AppendActions(nil) {
			move, after := Move{}.with(action), p.board
			if after.Apply(action); after.phase != Second {
				if !yield(move) {
					return
				}
				continue
			}
			seconds = after.AppendActions(seconds[:0])
			for _, second := range seconds {
				if !yield(move.with(second)) {
					return
				}
			}
		}
	}
}

// MoveFor returns the move that a list of actions begins with, if that is a whole, legal turn.
func (p Position) MoveFor(actions []Action) (Move, bool) {
	h := p.begin()
	for _, action := range actions {
		if h.do(action.named()) != nil {
			break
		}
	}
	return h.move, h.complete()
}

// ParseMove resolves a whole turn.
func (p Position) ParseMove(text string) (game.Move, error) {
	h := p.begin()
	for word := range strings.SplitSeq(text, ",") {
		action, err := pieces.ParseAction(word)
		if err != nil {
			return nil, pieces.RuleNotation.Errorf("%.40q is not written like a turn: c5xc4,d3xd4, c5xc4,d3-e3, c5xc4,pass or Z@c3", text)
		}
		if err := h.do(action); err != nil {
			return nil, err
		}
	}
	return h.Move()
}
