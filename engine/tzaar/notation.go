package tzaar

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/engine/pieces"
)

// Game is the rules on one of the two boards.
type Game uint8

// The two boards.
const (
	Small Game = iota // "tzaar", 6×6
	Large             // "tzaar-9x9"
)

const maxQuiet = 9999

// Name is the game's name on the wire.
func (g Game) Name() string { return [...]string{"tzaar", "tzaar-9x9"}[g] }

func (g Game) size() int { return [...]int{6, 9}[g] }

// Has reports whether a position is on this game's board, for [game.Recognizer].
func (g Game) Has(position game.Position) bool {
	p, ok := position.(Position)
	return ok && p.board.Size() == g.size()
}

// Start returns the first position. White always starts.
func (g Game) Start(setup game.Setup) (game.Position, error) {
	if setup.Placement {
		return nil, fmt.Errorf("%s has no placement phase", g.Name())
	}
	return g.Parse([...]string{
		"zzzzzz/aaaaaa/tttttt/TTTTTT/AAAAAA/ZZZZZZ w x 0",
		"zzzzzzzzz/aaaaaaaaa/ttttttttt/.ttt.ttt./........./.TTT.TTT./TTTTTTTTT/AAAAAAAAA/ZZZZZZZZZ w x 0",
	}[g], setup.Rules)
}

// Parse reads "BOARD SIDE OPENING QUIET". The last two may be left out.
func (g Game) Parse(text string, _ game.Rules) (game.Position, error) {
	fields := strings.Fields(text)
	if len(fields) < 2 || len(fields) > 4 {
		return nil, fmt.Errorf("a %s position is BOARD SIDE [OPENING [QUIET]], not %.40q", g.Name(), text)
	}
	fields = append(fields, []string{"-", "0"}[len(fields)-2:]...)
	board := Board{size: uint8(g.size()), opening: fields[2] == "x"}
	if count := strings.Count(fields[0], "/") + 1; count != g.size() {
		return nil, fmt.Errorf("a %s board has %d ranks, not %d", g.Name(), g.size(), count)
	}
	for i, row := range strings.Split(fields[0], "/") {
		if err := board.parseRank(row, g.size()-1-i); err != nil {
			return nil, fmt.Errorf("rank %d, %.20q: %w", g.size()-i, row, err)
		}
	}
	quiet, err := strconv.ParseUint(fields[3], 10, 16)
	switch {
	case fields[1] != "w" && fields[1] != "b":
		return nil, fmt.Errorf("the side to move is w or b, not %.20q", fields[1])
	case fields[2] != "x" && fields[2] != "-":
		return nil, fmt.Errorf("the opening field is x or -, not %.20q", fields[2])
	case err != nil || quiet > maxQuiet:
		return nil, fmt.Errorf("the count of quiet turns is from 0 to %d, not %.20q", maxQuiet, fields[3])
	case fields[1] == "b":
		board.turn = game.P2
	}
	board.quiet = uint16(quiet)
	return Position{board}, nil
}

func (b *Board) parseRank(row string, rank int) error {
	for file := range b.Size() {
		if row == "" {
			return fmt.Errorf("it has %d squares, not %d", file, b.size)
		}
		square := only(Square(file*stride + rank))
		b.squares = b.squares.Or(square)
		letter := row[0]
		if row = row[1:]; letter == '.' {
			continue
		}
		piece, ok := pieces.FromLetter(letter)
		if !ok {
			return errors.New("a square is a dot, or one of ZATzat with an optional +")
		}
		var strong bool
		row, strong = strings.CutPrefix(row, "+")
		b.put(square, piece.Side, piece.Kind, strong)
	}
	if row != "" {
		return fmt.Errorf("it goes on after %d squares", b.size)
	}
	return nil
}

// String returns the notation that [Game.Parse] reads.
func (p Position) String() string {
	var text []byte
	for rank := p.board.Size() - 1; rank >= 0; rank-- {
		for file := range p.board.Size() {
			piece := p.board.at(Square(file*stride + rank))
			if text = append(text, piece.Letter()); piece.Height > 1 {
				text = append(text, '+')
			}
		}
		text = append(text, '/')
	}
	opening := '-'
	if p.board.opening {
		opening = 'x'
	}
	return fmt.Sprintf("%s %c %c %d", text[:len(text)-1], "wb"[p.board.turn], opening, p.board.quiet)
}
