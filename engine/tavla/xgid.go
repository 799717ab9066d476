package tavla

import (
	"fmt"
	"strconv"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
)

// The fields of an XGID, between its colons. Its bottom player is p2.
const (
	xgBoard = iota
	xgCube
	xgCubeOwner
	xgTurn
	xgDice
	xgBottomScore
	xgTopScore
	xgCrawford
	xgLength
	xgMaxCube
	xgFields
)

// XGID writes the position as eXtreme Gammon's ID, with "XGID=" in front. The bottom player is p2.
func (p Position) XGID() string {
	top, bottom := p.Checkers(game.P1), p.Checkers(game.P2)
	board := []byte(strings.Repeat("-", Bar+1))
	for place := 1; place <= Bar; place++ {
		if bottom[place] > 0 {
			board[place] = 'A' + bottom[place] - 1
		}
		if top[place] > 0 {
			board[Bar-place] = 'a' + top[place] - 1
		}
	}
	return fmt.Sprintf("XGID=%s:0:0:%d:%s:%d:%d:0:%d:10",
		board, 2*int(p.turn)-1, p.roll, p.score[game.P2], p.score[game.P1], p.rules.MatchLength)
}

// cutXGID returns the text without its label, and whether it is meant as an XGID.
func cutXGID(text string) (string, bool) {
	const label = "XGID"
	if len(text) > len(label) && strings.EqualFold(text[:len(label)], label) {
		if id := strings.TrimLeft(text[len(label):], "=: \t"); len(id) < len(text)-len(label) {
			return id, true
		}
	}
	board, _, _ := strings.Cut(text, ":")
	return text, strings.Count(text, ":") > xgDice || strings.Contains(board, "-") && len(board) > positionIDLength
}

func parseXGID(id string, rules game.Rules) (Position, error) {
	position, err := decodeXGID(id, rules)
	if err != nil {
		return Position{}, fmt.Errorf("%.70q is not a valid XGID: %w", id, err)
	}
	return position, nil
}

func decodeXGID(id string, rules game.Rules) (Position, error) {
	// Early versions of the format lack the last field.
	if count := strings.Count(id, ":") + 1; count != xgFields && count != xgFields-1 {
		return Position{}, fmt.Errorf("it has %d fields, not %d", count, xgFields)
	}
	fields := strings.Split(id, ":")
	board, err := decodeXGBoard(fields[xgBoard])
	if err != nil {
		return Position{}, err
	}
	state, err := decodeXGState(fields)
	if err != nil {
		return Position{}, err
	}
	if state.turn == game.P1 {
		board = board.Flipped()
	}
	return state.position(board, rules)
}

// decodeXGBoard returns the board as the bottom player sees it.
func decodeXGBoard(text string) (Board, error) {
	if len(text) != Bar+1 {
		return Board{}, fmt.Errorf("its board has %d characters, not %d", len(text), Bar+1)
	}
	board := Board{Checkers{Off: CheckersPerSide}, Checkers{Off: CheckersPerSide}}
	for at, letter := range text {
		side, place, count := &board.Mover, at, letter-'A'+1
		switch {
		case letter == '-':
			continue
		case letter >= 'a' && letter <= 'z':
			side, place, count = &board.Opponent, Bar-at, letter-'a'+1
		case letter < 'A' || letter > 'Z':
			return Board{}, fmt.Errorf("its board has the character %q", letter)
		}
		if place == Off {
			return Board{}, fmt.Errorf("%q stands on the other side's bar", letter)
		}
		if uint8(count) > side[Off] {
			return Board{}, fmt.Errorf("a side has over %d checkers", CheckersPerSide)
		}
		side[Off] -= uint8(count)
		side[place] = uint8(count)
	}
	return board, nil
}

func decodeXGState(fields []string) (matchState, error) {
	var numbers [xgFields]int
	for n, field := range fields {
		if n == xgBoard || n == xgDice {
			continue
		}
		var err error
		if numbers[n], err = strconv.Atoi(field); err != nil {
			return matchState{}, fmt.Errorf("its field %d is %.20q, not a number", n+1, field)
		}
	}
	state := matchState{
		score:  [2]int{game.P1: numbers[xgTopScore], game.P2: numbers[xgBottomScore]},
		length: numbers[xgLength],
		cube:   numbers[xgCube] != 0 || numbers[xgCubeOwner] != 0,
	}
	switch numbers[xgTurn] {
	case 1:
		state.turn = game.P2
	case -1:
		state.turn = game.P1
	default:
		return matchState{}, fmt.Errorf("its turn is %d, not 1 or -1", numbers[xgTurn])
	}
	var err error
	switch fields[xgDice] {
	case "00":
	case "D", "B", "R": // a double, a beaver or a raccoon is on offer
		state.cube = true
	default:
		state.roll, err = dice.Parse(fields[xgDice])
	}
	return state, err
}
