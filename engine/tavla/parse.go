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
func ParsePosition(text string, rules game.Rules) (Position, error) {
	text = strings.TrimSpace(text)
	if id, ok := cutOGID(text); ok {
		return parseOGID(id, rules)
	}
	if id, ok := cutXGID(text); ok {
		return parseXGID(id, rules)
	}
	positionID, matchID, err := splitIDs(text)
	if err != nil {
		return Position{}, err
	}
	board, err := ParsePositionID(positionID)
	if err != nil {
		return Position{}, err
	}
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

// splitIDs drops the labels, and returns the one or two words that are left.
func splitIDs(text string) (positionID, matchID string, err error) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ':' || r == '=' || unicode.IsSpace(r) }) {
		switch {
		case isLabel(word):
		case positionID == "":
			positionID = word
		case matchID == "":
			matchID = word
		default:
			return "", "", fmt.Errorf("%.60q is not a position: write POSITIONID, POSITIONID:MATCHID or an XGID", text)
		}
	}
	switch {
	case positionID == "":
		return "", "", errors.New("the position is empty: write POSITIONID, POSITIONID:MATCHID or an XGID")
	case len(positionID) == matchIDLength && len(matchID) == positionIDLength:
		return matchID, positionID, nil
	default:
		return positionID, matchID, nil
	}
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
