package record

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/plaintext"
)

// The fields of a Snowie position, between its semicolons. Of each pair, the side to move comes first.
const (
	snowieLength      = 0
	snowieJacoby      = 1
	snowieTurn        = 4
	snowieNames       = 5
	snowieCrawford    = 7
	snowieScore       = 8
	snowieCube        = 10 // then its owner: 1 for the side to move, -1 for the other
	snowieOpponentBar = 12 // then the mover's points from 1 to 24, and its bar
	snowieDice        = 38
	snowieFields      = 40
)

// snowiePosition is one line of Snowie's text. Its pairs have the side to move first.
type snowiePosition struct {
	length           int
	turn             game.Side
	names            [2]string
	score            [2]int
	board            tavla.Board
	roll             dice.Roll
	cube             game.Cube // its owner is p1 for the side to move
	jacoby, crawford bool
}

func isSnowiePosition(text string) bool {
	length, _, _ := strings.Cut(strings.TrimSpace(text), ";")
	_, err := strconv.Atoi(length)
	return err == nil && strings.Count(text, ";") >= snowieFields-1
}

func parseSnowie(text string) (snowiePosition, error) {
	fields := strings.SplitN(text, ";", snowieFields+1)
	if len(fields) < snowieFields {
		return snowiePosition{}, fmt.Errorf("a Snowie position has %d fields, not %d", snowieFields, len(fields))
	}
	var numbers [snowieFields]int
	for n, field := range fields[:snowieFields] {
		number, err := strconv.ParseInt(strings.TrimSpace(field), 10, 16)
		if numbers[n] = int(number); err != nil && n != snowieNames && n != snowieNames+1 {
			return snowiePosition{}, fmt.Errorf("field %d of the Snowie position is %.20q, not a number", n+1, field)
		}
	}
	position := snowiePosition{
		length:   max(numbers[snowieLength], 0),
		turn:     game.Side(numbers[snowieTurn] & 1),
		names:    [2]string{clip(strings.TrimSpace(fields[snowieNames]), maxNameRunes), clip(strings.TrimSpace(fields[snowieNames+1]), maxNameRunes)},
		score:    [2]int{max(numbers[snowieScore], 0), max(numbers[snowieScore+1], 0)},
		cube:     signedCube(numbers[snowieCube+1], game.P1),
		jacoby:   numbers[snowieJacoby] != 0,
		crawford: numbers[snowieCrawford] != 0,
	}
	position.cube.Value = max(numbers[snowieCube], 1)
	counts := [tavla.Bar + 1]int(numbers[snowieOpponentBar:])
	counts[0], counts[tavla.Bar] = -max(counts[0], -counts[0]), max(counts[tavla.Bar], -counts[tavla.Bar]) // a bar has either sign
	var err error
	position.board, err = signedBoard(counts)
	if err == nil && numbers[snowieDice] != 0 {
		position.roll, err = dice.New(numbers[snowieDice], numbers[snowieDice+1])
	}
	return position, err
}

// signedBoard reads the counts of the opponent's bar, the mover's points and its bar. The opponent's are negative.
func signedBoard(counts [tavla.Bar + 1]int) (tavla.Board, error) {
	board := emptyBoard()
	for at, count := range counts {
		side, place := &board.Mover, at
		if count < 0 {
			side, place = &board.Opponent, tavla.Bar-at
		}
		if err := put(side, place, max(count, -count)); err != nil {
			return board, err
		}
	}
	return board, board.Check()
}

func emptyBoard() tavla.Board {
	side := tavla.Checkers{tavla.Off: tavla.CheckersPerSide}
	return tavla.Board{Mover: side, Opponent: side}
}

// put takes checkers from those that are off, and puts them on a place.
func put(side *tavla.Checkers, place, count int) error {
	if count > int(side[tavla.Off]) {
		return fmt.Errorf("a side has over %d checkers", tavla.CheckersPerSide)
	}
	side[tavla.Off] -= uint8(count)
	side[place] += uint8(count)
	return nil
}

// snowieBoard reads the board in "Illegal play (…)", as p1 sees it, or returns nil.
func (r *matReader) snowieBoard(text string) *tavla.Board {
	_, text, _ = strings.Cut(text, "(")
	position, err := parseSnowie(strings.TrimSuffix(text, ")"))
	if err != nil {
		return nil
	}
	position.turn = position.turn.Other() // see snowieText
	if first := position.names[0]; first != position.names[1] {
		switch first {
		case r.players[game.P1]:
			position.turn = game.P1
		case r.players[game.P2]:
			position.turn = game.P2
		}
	}
	return new(seenBy(position.turn, position.board))
}

// snowieText writes a board of a game, seen by one side, as a Snowie position.
// Inside a match, the field for the turn names the other side.
func snowieText(m *Match, g *Game, turn game.Side, board tavla.Board) string {
	text := fmt.Appendf(nil, "%d;0;0;0;%d;%s;%s;0;%d;%d;1;0;", m.Rules.MatchLength, turn.Other(),
		columnName(m.Players[turn]), columnName(m.Players[turn.Other()]), g.Score[turn], g.Score[turn.Other()])
	board.Mover[tavla.Off], board.Opponent[tavla.Off] = 0, 0
	for at := range tavla.Bar + 1 {
		text = fmt.Appendf(text, "%d;", int(board.Mover[at])-int(board.Opponent[tavla.Bar-at]))
	}
	return string(text) + "0;0;"
}

// readSnowie reads a position on each line, each as a match of its own.
func readSnowie(input io.Reader, found func(*script) bool) error {
	lines := plaintext.NewScanner(input, nil)
	for {
		text, err := lines.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if text = strings.TrimSpace(text); err == nil && (text == "" || text[0] == '#') {
			continue
		}
		var position snowiePosition
		if err == nil {
			position, err = parseSnowie(text)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", lines.Number(), err)
		}
		s := position.script(lines.Number())
		s.noteOnce(&s.garbled, lines.Notice())
		if !found(s) {
			return nil
		}
	}
}

func (p *snowiePosition) script(line int) *script {
	if p.cube.Owned {
		p.cube.Owner ^= p.turn
	}
	g := scriptGame{line: line, crawford: &p.crawford, entries: []entry{
		cubeAt(p.cube, line),
		{kind: setUp, board: new(seenBy(p.turn, p.board)), line: line},
		{kind: unknown, side: p.turn, roll: p.roll, line: line},
	}}
	s := &script{length: p.length, tags: []Tag{{"Variation", "Backgammon"}, {"Cube", "On"}}}
	if p.jacoby && p.length == 0 {
		s.tags = append(s.tags, Tag{"Jacoby", "On"})
	}
	for i, side := range [...]game.Side{p.turn, p.turn.Other()} {
		s.players[side], g.score[side] = p.names[i], p.score[i]
	}
	s.games = []scriptGame{g}
	return s
}
