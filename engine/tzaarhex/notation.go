package tzaarhex

import (
	"errors"
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/engine/pieces"
)

// phaseLetters is indexed by Phase. No position stands in the phase Second.
const phaseLetters = "--xp"

// Parse reads "BOARD SIDE PHASE". The phase may be left out.
func (Game) Parse(text string, _ game.Rules) (game.Position, error) {
	fields := strings.Fields(text)
	if len(fields) == 2 {
		fields = append(fields, "-")
	}
	if len(fields) != 3 {
		return nil, fmt.Errorf("a tzaar-hex position is BOARD SIDE [PHASE], not %.40q", text)
	}
	if count := strings.Count(fields[0], "/") + 1; count != 9 {
		return nil, fmt.Errorf("a tzaar-hex board has 9 columns, not %d", count)
	}
	var board Board
	for i, column := range strings.Split(fields[0], "/") {
		if err := board.parseColumn(column, columnStarts[i], columnStarts[i+1]); err != nil {
			return nil, fmt.Errorf("column %c, %.20q: %w", 'a'+i, column, err)
		}
	}
	phase := strings.Index(phaseLetters, fields[2])
	switch {
	case fields[1] != "w" && fields[1] != "b":
		return nil, fmt.Errorf("the side to move is w or b, not %.20q", fields[1])
	case phase < 0 || len(fields[2]) != 1:
		return nil, fmt.Errorf("the phase is p, x or -, not %.20q", fields[2])
	case fields[1] == "b":
		board.turn = game.P2
	}
	board.phase = Phase(phase)
	if err := board.validate(); err != nil {
		return nil, err
	}
	return Position{board}, nil
}

func (b *Board) parseColumn(text string, start, end Point) error {
	for point := start; point < end; point++ {
		if text == "" {
			return fmt.Errorf("it has %d points, not %d", point-start, end-start)
		}
		letter := text[0]
		if text = text[1:]; letter == '.' {
			continue
		}
		piece, ok := pieces.FromLetter(letter)
		if !ok {
			return errors.New("a point is a dot, or one of ZATzat with an optional height")
		}
		rest := strings.TrimLeft(text, "0123456789")
		if digits := text[:len(text)-len(rest)]; digits != "" {
			height, err := strconv.Atoi(digits)
			if err != nil || height < 2 || height > piecesPerSide {
				return fmt.Errorf("a written height is from 2 to %d", piecesPerSide)
			}
			piece.Height, text = height, rest
		}
		b.toggle(point, newCell(piece.Side, piece.Kind, piece.Height))
	}
	if text != "" {
		return fmt.Errorf("it goes on after %d points", end-start)
	}
	return nil
}

// validate refuses the boards on which the rules would break down.
func (b *Board) validate() error {
	var totals [2]int
	for _, cell := range b.cells {
		totals[cell.Side()] += cell.Height()
	}
	switch most := max(totals[0], totals[1]); {
	case most > piecesPerSide:
		return fmt.Errorf("a side has at most %d pieces, not %d", piecesPerSide, most)
	case b.phase == Opening && b.turn != game.P1:
		return errors.New("the phase x is White's first turn, so White must be to move")
	case b.phase != Placing && b.Lacks(game.P1) && b.Lacks(game.P2):
		return errors.New("both sides lack a type, but the game ends as soon as one does")
	case b.phase != Placing:
		return nil
	case totals[0]+totals[1] != bits.OnesCount64(b.Occupied()):
		return errors.New("there are no stacks in the placement phase")
	case b.Occupied() == allPoints:
		return errors.New("the board is full, so the placement phase is over")
	case totals[0]-totals[1] != int(b.turn):
		return fmt.Errorf("pieces are placed in turn, White first: %d white and %d black ones do not fit %s to move",
			totals[0], totals[1], pieces.Colour(b.turn))
	}
	for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
		if most := max(b.Count(game.P1, kind), b.Count(game.P2, kind)); most > supply[kind] {
			return fmt.Errorf("a side has only %d %ss to place, not %d", supply[kind], kind, most)
		}
	}
	return nil
}

// String returns the notation that [Game.Parse] reads.
func (p Position) String() string {
	var text []byte
	for column := range 9 {
		for _, cell := range p.board.cells[columnStarts[column]:columnStarts[column+1]] {
			if text = append(text, cell.piece().Letter()); cell.Height() > 1 {
				text = strconv.AppendInt(text, int64(cell.Height()), 10)
			}
		}
		text = append(text, '/')
	}
	return fmt.Sprintf("%s %c %c", text[:len(text)-1], "wb"[p.board.turn], phaseLetters[p.board.phase])
}
