package tavla

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"zar/engine/game"
)

// ParsePosition reads "POSITIONID", "POSITIONID:MATCHID", an XGID or an OGID. A space
// may stand for the colon, and GNU Backgammon's labels may come along. The match
// length of a Match ID, an XGID or an OGID overrides that of the rules. With a Position
// ID alone, p1 is to roll at 0-0.
//
// With the rule Cube, an ID also gives the cube, the Crawford game and the Jacoby
// rule, and an XGID may allow beavers and limit the cube. Without it they are ignored.
//
// A name of rules after a last colon, as [Position.Notation] writes it, must agree with the given rules.
func ParsePosition(text string, rules game.Rules) (Position, error) {
	return Tavla.ParsePosition(text, rules)
}

// ParsePosition is [ParsePosition] for any variant. An XGID or an OGID can hold only a board of Tavla.
func (v Variant) ParsePosition(text string, rules game.Rules) (Position, error) {
	id, name := CutRules(text)
	if name != "" {
		return v.parseNamed(id, name, rules)
	}
	return v.parseID(id, rules)
}

func (v Variant) parseID(text string, rules game.Rules) (Position, error) {
	ogid, isOGID := cutOGID(text)
	xgid, isXGID := cutXGID(text)
	switch {
	case (isOGID || isXGID) && v != Tavla:
		return Position{}, fmt.Errorf("%.70q is a position of backgammon: write one of %s as POSITIONID or POSITIONID:MATCHID", text, v)
	case isOGID:
		return parseOGID(ogid, rules)
	case isXGID:
		return parseXGID(xgid, rules)
	}
	ids, err := splitIDs(text)
	if err != nil {
		return Position{}, err
	}
	board, err := v.ParsePositionID(ids.position)
	if err != nil {
		return Position{}, err
	}
	matchID := ids.match
	if matchID == "" {
		return NewPosition(board, game.P1, [2]int{}, rules)
	}
	state, err := decodeMatchID(matchID)
	if err != nil {
		return Position{}, fmt.Errorf("%.40q is not a Match ID: %w", matchID, err)
	}
	position, err := state.position(board, rules)
	if err != nil {
		return Position{}, fmt.Errorf("the Match ID %s: %w", matchID, err)
	}
	return position, nil
}

// cutLabel returns the text after a label like "XGID=", and whether it has one.
func cutLabel(text, label string) (string, bool) {
	if len(text) > len(label) && strings.EqualFold(text[:len(label)], label) {
		if id := strings.TrimLeft(text[len(label):], "=: \t"); len(id) < len(text)-len(label) {
			return id, true
		}
	}
	return text, false
}

// gnubgIDs are a Position ID and perhaps a Match ID.
type gnubgIDs struct {
	position, match string
	labelled        bool
}

// splitIDs finds the one or two words that are no labels. It drops the apostrophe
// that keeps a spreadsheet from taking an ID with a plus for a formula.
func splitIDs(text string) (gnubgIDs, error) {
	var ids gnubgIDs
	for word := range strings.FieldsFuncSeq(strings.TrimPrefix(text, "'"), func(r rune) bool { return r == ':' || r == '=' || unicode.IsSpace(r) }) {
		switch {
		case isLabel(word):
			ids.labelled = true
		case ids.position == "":
			ids.position = word
		case ids.match == "":
			ids.match = word
		default:
			return gnubgIDs{}, fmt.Errorf("%.60q is not a position: write POSITIONID, POSITIONID:MATCHID or an XGID", text)
		}
	}
	if ids.position == "" {
		return gnubgIDs{}, errors.New("the position is empty: write POSITIONID, POSITIONID:MATCHID or an XGID")
	}
	if len(ids.position) == matchIDLength && len(ids.match) == positionIDLength {
		ids.position, ids.match = ids.match, ids.position
	}
	return ids, nil
}

func isLabel(word string) bool {
	labels := []string{"position", "match", "id", "positionid", "matchid", "gnubgid", "gnubg", "gnu", "backgammon"}
	if len(word) >= matchIDLength {
		return false
	}
	if front, back, hyphenated := strings.Cut(word, "-"); hyphenated { // BGBlitz writes "Position-ID"
		word = front + back
	}
	return slices.ContainsFunc(labels, func(label string) bool { return strings.EqualFold(label, word) })
}
