package tavla

import (
	"encoding/base64"
	"errors"
	"fmt"
)

const (
	positionIDBytes  = 10
	positionIDLength = 14
)

// PositionID writes the board as GNU Backgammon's Position ID.
func (b *Board) PositionID() string {
	var raw [positionIDBytes]byte
	bit := 0
	for _, side := range [...]*Checkers{&b.Opponent, &b.Mover} {
		for _, count := range side[1:] {
			for range count {
				raw[bit/8] |= 1 << (bit % 8)
				bit++
			}
			bit++
		}
	}
	return base64.RawStdEncoding.EncodeToString(raw[:])
}

// ParsePositionID reads GNU Backgammon's Position ID, and refuses a board that is impossible in Tavla.
func ParsePositionID(id string) (Board, error) { return Tavla.ParsePositionID(id) }

// ParsePositionID reads a Position ID as a board of the variant, and refuses an impossible one.
func (v Variant) ParsePositionID(id string) (Board, error) {
	what := "a Position ID"
	board, err := decodePositionID(id)
	if err == nil {
		board.Variant = v
		err = board.Check()
		if v != Tavla {
			what = "a board of " + v.String()
		}
	}
	if err != nil {
		return Board{}, fmt.Errorf("%.40q is not %s: %w", id, what, err)
	}
	return board, nil
}

func decodePositionID(id string) (Board, error) {
	if len(id) != positionIDLength {
		return Board{}, fmt.Errorf("it has %d characters, not %d", len(id), positionIDLength)
	}
	raw, err := base64.RawStdEncoding.Strict().DecodeString(id)
	if err != nil || len(raw) != positionIDBytes {
		return Board{}, errors.New("it is not Base64, or has stray bits")
	}
	var board Board
	bit := 0
	isSet := func() bool { return bit < 8*len(raw) && raw[bit/8]>>(bit%8)&1 != 0 }
	for _, side := range [...]*Checkers{&board.Opponent, &board.Mover} {
		side[Off] = CheckersPerSide
		for place := 1; place <= Bar; place, bit = place+1, bit+1 {
			for ; isSet(); bit++ {
				if side[Off] == 0 {
					return Board{}, fmt.Errorf("a side has over %d checkers", CheckersPerSide)
				}
				side[Off]--
				side[place]++
			}
		}
	}
	for ; bit < 8*len(raw); bit++ {
		if isSet() {
			return Board{}, errors.New("it has stray bits after the board")
		}
	}
	return board, nil
}
