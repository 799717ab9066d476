package ugi

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/options"
	"zar/protocol/session"
)

// maxTurns is the limit on the moves of one "position" command.
const maxTurns = 10_000

// board is the session's position, with the words that made it.
type board struct {
	origin, turns []string
	history       *game.History
	// stream, if not empty, gives the rolls. It stays here: a search gets only the history.
	stream dice.Stream
	// rolls counts the rolls that were played. A decision uses none.
	rolls int
}

// newBoard sets up the position that the words before "moves" describe.
func newBoard(settings options.Settings, origin []string) (*board, error) {
	start, seed, err := parseOrigin(settings, origin)
	if err != nil {
		return nil, err
	}
	b := &board{origin: origin, history: game.NewHistory(start), stream: dice.Stream(seed)}
	b.rollUnlessDeciding()
	return b, nil
}

// leadsTo reports whether a command only adds turns to this board. Managers send
// the whole game before each move, and replaying it each time would cost more than the move.
func (b *board) leadsTo(origin, turns []string) bool {
	return b != nil && len(b.turns) > 0 && len(turns) >= len(b.turns) &&
		slices.Equal(origin, b.origin) && slices.Equal(turns[:len(b.turns)], b.turns)
}

// playOn plays those of the turns that the board does not have yet. A last word of two digits is the coming roll.
func (b *board) playOn(turns []string) error {
	if len(b.turns) > 0 {
		b.history.SetRoll(dice.Roll{})
		b.rollUnlessDeciding()
	}
	for n := len(b.turns); n < len(turns); n++ {
		if err := b.play(turns[n], n == len(turns)-1); err != nil {
			return fmt.Errorf("turn %d, %.60q: %w", n+1, turns[n], err)
		}
	}
	b.turns = turns[:b.history.Len()]
	return nil
}

func (b *board) play(word string, last bool) error {
	if last && len(word) == 2 && isDigit(word[0]) && isDigit(word[1]) {
		roll, err := dice.Parse(word)
		if err != nil {
			return err
		}
		return b.setRoll(roll)
	}
	if b.history.Len() == maxTurns {
		return fmt.Errorf("the limit is %d turns in a game", maxTurns)
	}
	if b.history.Result().Over() {
		return session.Refusef(session.BadValue, "the game is over")
	}
	move, err := b.parseMove(word)
	if err != nil {
		return err
	}
	b.history.Play(move)
	if _, decided := move.(game.Decision); !decided {
		b.rolls++
	}
	b.rollUnlessDeciding()
	return nil
}

// parseMove reads a decision, which comes before the roll, or a move, which must use the stream's roll if there is one.
func (b *board) parseMove(word string) (game.Move, error) {
	if position := b.history.Position(); len(game.Decisions(position)) > 0 {
		move, err := position.ParseMove(word)
		if _, decided := move.(game.Decision); decided && err == nil {
			return move, nil
		}
	}
	return b.rolled().ParseMove(word)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// replay sets the same position up again under other rules.
func (b *board) replay(settings options.Settings) (*board, error) {
	again, err := newBoard(settings, b.origin)
	if err == nil {
		err = again.playOn(b.turns)
	}
	if err != nil {
		return nil, err
	}
	if b.stream == "" {
		again.history.SetRoll(b.roll())
	}
	return again, nil
}

// roll is the roll of the side to move. It is zero before the roll, and in a game without dice.
func (b *board) roll() dice.Roll {
	if diced, ok := b.history.Position().(game.Diced); ok {
		return diced.Roll()
	}
	return dice.Roll{}
}

func (b *board) needsRoll() bool {
	position := b.history.Position()
	return is[game.Diced](position) && b.roll().IsZero() && !position.Result().Over() && !game.MustDecide(position)
}

// mayDecide reports whether the side to move has a decision before its roll.
func (b *board) mayDecide() bool { return len(game.Decisions(b.history.Position())) > 0 }

// rolled returns the position with the stream's roll, if it waits for one and there is a stream.
func (b *board) rolled() game.Position {
	if b.stream == "" || !b.needsRoll() {
		return b.history.Position()
	}
	return b.history.Position().(game.Diced).WithRoll(b.stream.Roll(b.rolls))
}

// rollUnlessDeciding sets the stream's roll, but not while a decision may come before it.
func (b *board) rollUnlessDeciding() {
	if b.stream != "" && b.needsRoll() && !b.mayDecide() {
		b.history.SetRoll(b.stream.Roll(b.rolls))
	}
}

func (b *board) setRoll(roll dice.Roll) error {
	switch position, diced := b.rolled().(game.Diced); {
	case !diced:
		return session.Refusef(session.Unsupported, "this game has no dice")
	case position.Result().Over():
		return session.Refusef(session.BadState, "the game is over")
	case game.MustDecide(position):
		return session.Refusef(session.BadState, "%v: the dice come after it", ai.ErrMustDecide)
	case b.stream != "" && roll.Sorted() != position.Roll().Sorted():
		return session.Refusef(session.BadValue, "with seed %.40q the roll is %v, not %v", b.stream, position.Roll(), roll)
	}
	b.history.SetRoll(roll)
	return nil
}

// rollFairly rolls for the side to move. A game that opens with the throw for the start cannot open with doubles.
func (b *board) rollFairly() dice.Roll {
	scored, ok := b.history.Position().(game.Scored)
	opening := ok && scored.Rules().OpeningDice && b.history.Len() == 0 && slices.Contains(b.origin, "startpos")
	for {
		if roll := dice.Nth(rand.UintN(36)); !opening || !roll.Double() {
			b.history.SetRoll(roll)
			return roll
		}
	}
}
