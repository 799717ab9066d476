package game

import (
	"iter"
	"strconv"
	"testing"

	"zar/engine/dice"
)

// walk is a toy game: the sides move one token along a line, and a move of 0 cannot be undone.
type walk struct {
	at, quiet int
	turn      Side
	roll      dice.Roll
}

type stride struct {
	by   int
	roll dice.Roll
}

func (s stride) String() string  { return strconv.Itoa(s.by) }
func (s stride) Roll() dice.Roll { return s.roll }

func (w walk) Turn() Side                   { return w.turn }
func (walk) Result() Result                 { return Result{} }
func (walk) Moves() iter.Seq[Move]          { return nil }
func (walk) ParseMove(string) (Move, error) { return stride{}, nil }
func (w walk) String() string               { return strconv.Itoa(w.at) }
func (w walk) Roll() dice.Roll              { return w.roll }
func (walk) RollName() string               { return "" }
func (w walk) Quiet() int                   { return w.quiet }
func (w walk) Repeats(earlier Position) bool {
	return w.at == earlier.(walk).at && w.turn == earlier.Turn()
}

func (w walk) WithRoll(roll dice.Roll) Position {
	w.roll = roll
	return w
}

func (w walk) Play(move Move) Position {
	if by := move.(stride).by; by != 0 {
		return walk{at: w.at + by, quiet: w.quiet + 1, turn: w.turn.Other()}
	}
	return walk{at: w.at, turn: w.turn.Other()}
}

func walked(strides ...int) *History {
	history := NewHistory(walk{})
	for _, by := range strides {
		history.Play(stride{by: by})
	}
	return history
}

func TestTheThirdOccurrenceIsADraw(t *testing.T) {
	for _, c := range []struct {
		strides []int
		want    Outcome
	}{
		{[]int{1, -1}, Ongoing},
		{[]int{1, -1, 1, -1}, Draw},
		{[]int{1, 1, -2, 1, -1}, Ongoing},    // twice with the other side to move
		{[]int{1, -1, 0, 0, 1, -1}, Ongoing}, // nothing before an irreversible move counts
	} {
		if got := walked(c.strides...).Result().Outcome; got != c.want {
			t.Errorf("%v gives %v, want %v", c.strides, got, c.want)
		}
	}
}

func TestAHistoryKeepsEachRollWithItsPosition(t *testing.T) {
	history, move := walked(), stride{3, dice.Nth(12)}
	history.Play(move)
	history.SetRoll(dice.Nth(0))
	if history.Len() != 1 || history.Move(0) != move || history.At(0) != (walk{roll: move.roll}) || history.Position().(Diced).Roll() != dice.Nth(0) {
		t.Errorf("the history is %+v", history)
	}
}

func TestACopyLeavesTheHistoryAlone(t *testing.T) {
	history := walked(1, 2, 3)
	prefix, clone := history.Prefix(1), history.Clone()
	prefix.Play(stride{by: 10})
	clone.SetRoll(dice.Nth(0))
	if prefix.Position().String() != "11" || history.At(2).String() != "3" || !history.Position().(Diced).Roll().IsZero() {
		t.Errorf("the history is %+v, and its prefix %+v", history, prefix)
	}
}

func TestAResultGivesEachSideItsPoints(t *testing.T) {
	mars := Win(P2, 2)
	if winner, won := mars.Winner(); !won || winner != P2 || mars.PointsFor(P2) != 2 || mars.PointsFor(P1) != -2 || mars.Outcome.String() != "p2win" {
		t.Errorf("p2's mars is %+v", mars)
	}
	for result, over := range map[Result]bool{{}: false, {Outcome: Draw}: true} {
		if _, won := result.Winner(); won || result.Over() != over || result.PointsFor(P1) != 0 {
			t.Errorf("%+v has a winner, or is wrongly over", result)
		}
	}
}
