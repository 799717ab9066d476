// Package gnubg speaks GNU Backgammon's external player protocol.
//
// There is no handshake. The side that runs the game sends one FIBS board line
// for each decision, and the player answers with one line: a move in its own
// numbering, nothing if it has none, or a word about the cube. [Board] is
// that line, and [Server] is the player's side over TCP.
package gnubg

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// The fields of a board line. Two sides are named by the line's colour: "own" has that
// sign and moves in the line's direction, and is our P2; "other" is its mirror image.
const (
	fieldLength    = 3
	fieldScores    = 4 // other and own, but the other way round while a double is offered
	fieldBoard     = 6
	fieldTurn      = 32 // the sign of the side on roll, even when it has doubled
	fieldDice      = 33
	fieldOtherDice = 35
	fieldCube      = 37
	fieldMayDouble = 38 // own and other
	fieldDoubled   = 40
	fieldColour    = 41
	fieldDirection = 42 // -1 is from 24 to 1, with the bar at 25
	fieldCrawford  = 51 // the Crawford game is over, or the match has none
	fieldCount     = 53
)

// unlimited is the match length by which FIBS means points play.
const unlimited = 9999

// padding is what may stand around a line. gnubg ends each of its own with LF and then NUL.
const padding = "\x00\r\n\t "

// Board is the numbers of a board line, under their field numbers.
type Board [fieldCount]int

// Position returns the line's position under some rules, whose match length it
// replaces. Without the rule Cube it ignores the cube and an offer of it.
func (b *Board) Position(rules game.Rules) (tavla.Position, error) {
	if turn := b[fieldTurn]; turn != 1 && turn != -1 {
		return tavla.Position{}, fmt.Errorf("the turn is %d, not 1 or -1", turn)
	}
	board, err := b.checkers()
	if err != nil {
		return tavla.Position{}, err
	}
	onRoll := game.P2
	if (b[fieldTurn] < 0) != (b[fieldColour] < 0) {
		onRoll, board = game.P1, board.Flipped()
	}
	score := [2]int(b[fieldScores:])
	if b.offered() {
		score[0], score[1] = score[1], score[0]
	}
	rules.MatchLength = b[fieldLength]
	if rules.MatchLength == 0 || rules.MatchLength == unlimited {
		rules.MatchLength, score = 0, [2]int{}
	}
	position, err := tavla.NewPosition(board, onRoll, score, rules)
	if err == nil && rules.Cube && !position.Result().Over() {
		position, err = position.WithCube(b.cube(position))
	}
	if err != nil {
		return tavla.Position{}, err
	}
	roll, err := b.roll()
	return position.Rolled(roll), err
}

// offered reports whether a double waits for its reply. FIBS shows that by letting neither side double.
func (b *Board) offered() bool {
	return b[fieldDoubled] != 0 || b[fieldMayDouble] == 0 && b[fieldMayDouble+1] == 0
}

func (b *Board) dice() [2]int {
	if own := [2]int(b[fieldDice:]); own != [2]int{} {
		return own
	}
	return [2]int(b[fieldOtherDice:])
}

func (b *Board) roll() (dice.Roll, error) {
	if pips := b.dice(); pips != [2]int{} {
		return dice.New(pips[0], pips[1])
	}
	return dice.Roll{}, nil
}

// showsCube reports whether the line could come only from a game with the cube.
func (b *Board) showsCube() bool {
	return b.offered() || b.dice() == [2]int{} || b[fieldCube] > 1
}

// cube returns the cube of the line's position.
func (b *Board) cube(position tavla.Position) game.Cube {
	own, other := b[fieldMayDouble] != 0, b[fieldMayDouble+1] != 0
	cube := game.Cube{Value: max(b[fieldCube], 1), Owned: own != other, Offered: b.offered()}
	switch {
	case own && !other:
		cube.Owner = game.P2
	case !own && !other && cube.Value > 1:
		cube.Owned, cube.Owner = true, position.Turn() // or it could not have redoubled
	}
	rules, score := position.Rules(), position.Score()
	cube.Crawford = !rules.NoCrawford && max(score[0], score[1]) == rules.MatchLength-1 &&
		[2]int(b[fieldCrawford:]) == [2]int{} && cube == game.Cube{Value: 1}
	return cube
}

// ParseBoard reads a board line, with or without its LF and NUL. It counts the
// fields from the end, since a player's name may hold a colon.
func ParseBoard(line string) (*Board, error) {
	line = strings.Trim(line, padding)
	if !strings.HasPrefix(line, "board:") {
		return nil, fmt.Errorf("%.40q is not a board line", line)
	}
	if count := strings.Count(line, ":") + 1; count < fieldCount {
		return nil, fmt.Errorf("the board line has %d fields, not %d", count, fieldCount)
	}
	var fields Board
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

// checkers returns the 26 places as the own side sees them. A colour or direction of 0 counts as gnubg's own.
func (b *Board) checkers() (tavla.Board, error) {
	places := slices.Clone(b[fieldBoard:fieldTurn])
	if b[fieldDirection] > 0 {
		slices.Reverse(places)
	}
	if b[fieldColour] < 0 {
		for place := range places {
			places[place] = -places[place]
		}
	}
	// The place tells whose bar it is, and programs differ in the sign that they give it.
	places[0], places[tavla.Bar] = -max(places[0], -places[0]), max(places[tavla.Bar], -places[tavla.Bar])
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
