package tavla

import (
	"iter"
	"slices"
	"strconv"

	"zar/engine/dice"
)

// Move is one whole turn with its roll. It implements [game.DicedMove]. Plays
// that give the same board are one Move, so moves can be compared with ==.
type Move struct {
	play Play
	roll dice.Roll
	hits uint8 // bit n is set if step n hits
}

func newMove(board Board, roll dice.Roll, play Play) Move {
	move := Move{play: play, roll: roll}
	for n, step := range play[:play.Len()] {
		if board.Step(step) {
			move.hits |= 1 << n
		}
	}
	return move
}

// find returns the one of plays that gives the same board as play.
func (b *Board) find(plays []Play, play Play) (Play, bool) {
	if slices.Contains(plays, play) {
		return play, true
	}
	want := b.After(play)
	for _, listed := range plays {
		if b.After(listed) == want {
			return listed, true
		}
	}
	return Play{}, false
}

// Roll is the roll that the move plays, with the higher die first.
func (m Move) Roll() dice.Roll { return m.roll }

// Play returns the move's steps, one for each die that it plays.
func (m Move) Play() Play { return m.play }

// Steps yields each step in an order that can be played, and whether it hits. A pass has none.
func (m Move) Steps() iter.Seq2[Step, bool] {
	return func(yield func(Step, bool) bool) {
		for n, step := range m.play[:m.play.Len()] {
			if !yield(step, m.hits>>n&1 != 0) {
				return
			}
		}
	}
}

// longestToken is the size of a buffer that holds any move.
const longestToken = len("66:") + 4*len("bar/19*,")

// String is the move as one token, like "65:bar/20*,20/14" or "66:pass".
func (m Move) String() string {
	text := append(make([]byte, 0, longestToken), '0'+byte(m.roll.High()), '0'+byte(m.roll.Low()), ':')
	return string(appendSteps(text, m.play, m.hits, ','))
}

// Notation is the move with one step for each die, without the dice: "bar/20* 20/14" or "pass".
func (m Move) Notation() string {
	return string(appendSteps(make([]byte, 0, longestToken), m.play, m.hits, ' '))
}

// String is the steps without marks for hits: "bar/20 20/14" or "pass".
func (p Play) String() string { return Move{play: p}.Notation() }

// String is the step without a mark for a hit, like "8/5", "bar/22" or "2/off".
func (s Step) String() string { return Play{s}.String() }

func appendSteps(text []byte, play Play, hits uint8, separator byte) []byte {
	if play.Len() == 0 {
		return append(text, "pass"...)
	}
	for n, step := range play[:play.Len()] {
		if n > 0 {
			text = append(text, separator)
		}
		text = append(text, placeName(int(step.From))...)
		text = append(text, '/')
		text = append(text, placeName(int(step.To))...)
		if hits>>n&1 != 0 {
			text = append(text, '*')
		}
	}
	return text
}

func placeName(place int) string {
	switch place {
	case Bar:
		return "bar"
	case Off:
		return "off"
	default:
		return strconv.Itoa(place)
	}
}
