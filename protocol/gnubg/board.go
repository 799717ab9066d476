// Package gnubg speaks GNU Backgammon's external player protocol.
//
// There is no handshake. The side that runs the game sends one FIBS board line
// for each decision, and the player answers with one line: a move in its own
// numbering, nothing if it has none, or a word about the cube. [Request] is
// that line, and [Server] is the player's side over TCP.
package gnubg

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// The fields of a board line. The board is absolute: player 1 is positive and
// moves from 24 to 1 with its bar at 25, and player 0 is its mirror image.
const (
	fieldLength  = 3
	fieldScores  = 4 // players 0 and 1
	fieldBoard   = 6
	fieldTurn    = 32 // -1 is player 0
	fieldDice    = 33
	fieldDoubled = 40
	fieldCount   = 53
)

// padding is what may stand around a line. gnubg ends each of its own with LF and then NUL.
const padding = "\x00\r\n\t "

// Request is what a board line asks.
type Request struct {
	// Position has a roll if a move is wanted, and none if the question is about the cube.
	Position tavla.Position
	// Doubled tells that the opponent has just offered a double.
	Doubled bool
}

// ParseRequest reads a board line, with or without its LF and NUL. The line's
// match length takes the place of that in the rules.
func ParseRequest(line string, rules game.Rules) (Request, error) {
	fields, err := parseFields(line)
	if err != nil {
		return Request{}, err
	}
	board, err := parseBoard(fields[fieldBoard:fieldTurn])
	if err != nil {
		return Request{}, err
	}
	turn := game.P2
	switch fields[fieldTurn] {
	case -1:
		turn, board = game.P1, board.Flipped()
	case 1:
	default:
		return Request{}, fmt.Errorf("the turn is %d, not 1 or -1", fields[fieldTurn])
	}
	var score [2]int
	rules.MatchLength, score = withinReach(fields[fieldLength], [2]int(fields[fieldScores:]))
	position, err := tavla.NewPosition(board, turn, score, rules)
	if err != nil {
		return Request{}, err
	}
	if first, second := fields[fieldDice], fields[fieldDice+1]; first != 0 || second != 0 {
		roll, err := dice.New(first, second)
		if err != nil {
			return Request{}, err
		}
		position = position.Rolled(roll)
	}
	return Request{Position: position, Doubled: fields[fieldDoubled] != 0}, nil
}

// parseFields returns the numbers of a line under their field numbers. It counts
// from the end, since a player's name may hold a colon.
func parseFields(line string) (*[fieldCount]int, error) {
	line = strings.Trim(line, padding)
	if !strings.HasPrefix(line, "board:") {
		return nil, fmt.Errorf("%.40q is not a board line", line)
	}
	if count := strings.Count(line, ":") + 1; count < fieldCount {
		return nil, fmt.Errorf("the board line has %d fields, not %d", count, fieldCount)
	}
	var fields [fieldCount]int
	for field := fieldCount - 1; field >= fieldLength; field-- {
		colon := strings.LastIndexByte(line, ':')
		n, err := strconv.ParseInt(line[colon+1:], 10, 32)
		if err != nil {
			return nil, fmt.Errorf("field %d of the board line, %.20q, is not a number", field, line[colon+1:])
		}
		fields[field], line = int(n), line[:colon]
	}
	return &fields, nil
}

// parseBoard returns the 26 places as player 1 sees them.
func parseBoard(places []int) (tavla.Board, error) {
	if places[0] > 0 || places[tavla.Bar] < 0 {
		return tavla.Board{}, errors.New("a checker is on the other player's bar")
	}
	var board tavla.Board
	board.Mover[tavla.Off], board.Opponent[tavla.Off] = tavla.CheckersPerSide, tavla.CheckersPerSide
	for place, count := range places {
		side := &board.Mover
		if count < 0 {
			side, place, count = &board.Opponent, tavla.Bar-place, -count
		}
		if count > int(side[tavla.Off]) {
			return tavla.Board{}, fmt.Errorf("a side has over %d checkers", tavla.CheckersPerSide)
		}
		side[tavla.Off] -= uint8(count)
		side[place] += uint8(count)
	}
	return board, nil
}

// withinReach shortens a match that is longer than ours can be. The points that
// each side needs stay as they are; if they are too many, it is points play.
func withinReach(length int, score [2]int) (int, [2]int) {
	excess := max(length-tavla.MaxMatchLength, 0)
	if length == 0 || excess > 0 && min(score[0], score[1]) < excess {
		return 0, [2]int{}
	}
	return length - excess, [2]int{score[0] - excess, score[1] - excess}
}

// BoardLine writes the line, without its LF, that asks for the position's move.
// The side to move is always the positive player, which is what gnubg expects when it serves.
func BoardLine(position tavla.Position) string {
	board, roll, score, turn := position.Board(), position.Roll(), position.Score(), position.Turn()
	line := append(make([]byte, 0, 160), "board:a:b"...)
	add := func(numbers ...int) {
		for _, n := range numbers {
			line = strconv.AppendInt(append(line, ':'), int64(n), 10)
		}
	}
	add(position.Rules().MatchLength, score[turn.Other()], score[turn], -int(board.Opponent[tavla.Bar]))
	for point := 1; point < tavla.Bar; point++ {
		add(int(board.Mover[point]) - int(board.Opponent[tavla.Bar-point]))
	}
	add(int(board.Mover[tavla.Bar]), 1, roll.High(), roll.Low(), roll.High(), roll.Low())
	add(1, 1, 1, 0, 1, -1, 0, tavla.Bar) // a centred cube, and the directions of play
	add(int(board.Mover[tavla.Off]), int(board.Opponent[tavla.Off]), 0, 0, 0, 0, 0, 1)
	return string(line)
}

// FormatAnswer writes a move, without its LF. No move is the empty line: the word "pass" can crash gnubg.
func FormatAnswer(move tavla.Move) string {
	if play := move.Play(); play.Len() > 0 {
		return play.String()
	}
	return ""
}

// ParseAnswer reads the answer to the position's board line, like "25/24 13/10 " or "".
func ParseAnswer(position tavla.Position, line string) (tavla.Move, error) {
	if line = strings.Trim(line, padding); line == "" {
		line = "pass"
	}
	return position.Resolve(line)
}
