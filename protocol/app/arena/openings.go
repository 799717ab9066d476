package arena

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/ledger"
	"zar/protocol/format/plaintext"
)

// Limits of an openings file.
const (
	maxOpeningBytes = 64 << 10
	maxOpeningsSize = 500_000 // positions and moves
)

// ReadOpenings reads one opening from each line: a position in any of the game's notations or
// "startpos", then optionally "moves" and some turns. Blank lines and those that start with # are skipped.
func ReadOpenings(in io.Reader, encoding plaintext.Encoding, g game.Game, rules game.Rules) ([]*game.History, error) {
	var openings []*game.History
	lines, size := plaintext.NewScanner(in, encoding), 0
	for {
		line, err := lines.Next()
		switch {
		case errors.Is(err, io.EOF) && len(openings) == 0:
			return nil, errors.New("it holds no opening")
		case errors.Is(err, io.EOF):
			return openings, nil
		case len(line) > maxOpeningBytes:
			return nil, fmt.Errorf("line %d: the line is over the limit of %d KiB", lines.Number(), maxOpeningBytes>>10)
		case err != nil:
			return nil, err
		}
		words := strings.Fields(line)
		if len(words) == 0 || strings.HasPrefix(words[0], "#") {
			continue
		}
		opening, err := parseOpening(words, g, rules)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", lines.Number(), err)
		}
		if size += 1 + opening.Len(); size > maxOpeningsSize {
			return nil, fmt.Errorf("line %d: the file is over the limit of %d positions and moves", lines.Number(), maxOpeningsSize)
		}
		openings = append(openings, opening)
	}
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
	if err := checkRules(start, rules); err != nil {
		return nil, err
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

// checkRules refuses an opening that belongs to another game than the run's.
func checkRules(start game.Position, rules game.Rules) error {
	if position, ok := start.(tavla.Position); ok && position.CubeIgnored() {
		return errors.New("the position has the cube in play, and the run has no cube: play with --rules backgammon+Cube or tavla+Cube")
	}
	scored, ok := start.(game.Scored)
	switch {
	case !ok:
		return nil
	case scored.Rules().MatchLength != rules.MatchLength:
		return errors.New("the position is from a match, and openings are for single games: leave out its Match ID")
	case scored.Rules().InForce() != rules.InForce():
		return errors.New("the position has other rules for the cube than the run: leave out its Match ID, or set the rules with --rules")
	}
	return nil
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
