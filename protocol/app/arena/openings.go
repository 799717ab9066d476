package arena

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"zar/engine/game"
	"zar/protocol/format/ledger"
)

// Limits of an openings file.
const (
	maxOpeningBytes = 64 << 10
	maxOpeningsSize = 500_000 // positions and moves
)

// ReadOpenings reads one opening from each line: a position in any of the game's notations or
// "startpos", then optionally "moves" and some turns. Blank lines and those that start with # are skipped.
func ReadOpenings(in io.Reader, g game.Game, rules game.Rules) ([]*game.History, error) {
	var openings []*game.History
	lines := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	lines.Split(scanAnyLines)
	lines.Buffer(nil, maxOpeningBytes)
	number, size := 1, 0
	for ; lines.Scan(); number++ {
		words := strings.Fields(strings.TrimPrefix(lines.Text(), "\ufeff"))
		if len(words) == 0 || strings.HasPrefix(words[0], "#") {
			continue
		}
		opening, err := parseOpening(words, g, rules)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
		if size += 1 + opening.Len(); size > maxOpeningsSize {
			return nil, fmt.Errorf("line %d: the file is over the limit of %d positions and moves", number, maxOpeningsSize)
		}
		openings = append(openings, opening)
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("line %d: the line is over the limit of %d KiB", number, maxOpeningBytes>>10)
	case err != nil:
		return nil, err
	case len(openings) == 0:
		return nil, errors.New("it holds no opening")
	}
	return openings, nil
}

// scanAnyLines ends a line at LF, CRLF or a lone CR.
func scanAnyLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

func parseOpening(words []string, g game.Game, rules game.Rules) (*game.History, error) {
	text, moves, _ := strings.Cut(strings.Join(words, " ")+" ", " moves ")
	start, err := g.Start(game.Setup{Rules: rules})
	if text = strings.TrimSpace(text); text != "startpos" {
		start, err = g.Parse(text, rules)
	}
	if err != nil {
		return nil, err
	}
	if scored, ok := start.(game.Scored); ok && scored.Rules() != rules {
		return nil, errors.New("the position is from a match, and openings are for single games: leave out its Match ID")
	}
	history := game.NewHistory(start)
	for word := range strings.FieldsSeq(moves) {
		if history.Result().Over() {
			break
		}
		move, err := history.Position().ParseMove(word)
		if err != nil {
			return nil, err
		}
		history.Play(move)
	}
	if history.Result().Over() || history.Len() > ledger.MaxTurns/2 {
		return nil, fmt.Errorf("the game is over, or has over %d turns", ledger.MaxTurns/2)
	}
	return history, nil
}

// digest tells lists of openings apart, however their files spell them.
func digest(openings []*game.History) string {
	if len(openings) == 0 {
		return ""
	}
	hash := sha256.New()
	for _, opening := range openings {
		fmt.Fprintln(hash, opening.At(0), moveTexts(opening))
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

func moveTexts(history *game.History) []string {
	texts := make([]string, history.Len())
	for n := range texts {
		texts[n] = history.Move(n).String()
	}
	return texts
}
