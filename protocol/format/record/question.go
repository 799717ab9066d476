package record

import (
	"errors"
	"io"

	"zar/protocol/format/record/internal/xgfile"
)

// Question returns the one decision of a record that is only a position, as an .xgp or a Snowie
// position is. The turn's position has the rules, the score and the cube. With a roll it asks
// for the play, and without one for the cube action. The Move is nil unless the file has an answer.
func (m *Match) Question() (Turn, bool) {
	if len(m.Games) != 1 || !onBoard(m.Game) {
		return Turn{}, false
	}
	g := &m.Games[0]
	if len(g.Turns) == 0 {
		return Turn{}, false
	}
	first, last := g.Turns[0], g.Turns[len(g.Turns)-1]
	switch {
	case last.Number > 1:
		return Turn{}, false
	case last.isDecision():
		return first, true // the double, whose verdict covers the reply
	default:
		return last, !g.Result.Over()
	}
}

// IsXG reports whether a file starts as eXtreme Gammon's .xg and .xgp do. Eight bytes are enough.
func IsXG(start []byte) bool { return xgfile.Sniff(start) }

// ReadQuestion returns the [Match.Question] of a file.
func ReadQuestion(input io.Reader, options Options) (Turn, error) {
	var matches []*Match
	for match, err := range Read(input, options) {
		if err != nil {
			return Turn{}, err
		}
		matches = append(matches, match)
		if len(matches) > 1 {
			break
		}
	}
	if faults := matches[0].Faults; len(faults) > 0 {
		return Turn{}, errors.New(faults[0])
	}
	question, ok := matches[0].Question()
	if !ok || len(matches) > 1 {
		return Turn{}, errors.New("the file holds games, not one position: zar review judges them, and zar convert --to positions lists their positions")
	}
	return question, nil
}
