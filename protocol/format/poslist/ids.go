package poslist

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"zar/engine/game"
	"zar/engine/tavla"
)

const positionIDLength, matchIDLength = 14, 12

// look is what a line seems to be. It goes by shapes and not by words, which differ with a program's language.
type look uint8

const (
	unseen look = iota
	// plain has a position where the lines of a list have it.
	plain
	// xgid holds an XGID.
	xgid
	// scenery is what only a backgammon program writes: a board's edge, its heading, or a line of analysis.
	scenery
	// prose is anything else.
	prose
)

var sceneryPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\+[-+]*\d[-+\d]{28,}\+|^\+-{18}\+---\+-{18}\+|^\s*X:.*\sO:|GNU Backgammon\s.*[:：]|^\s*eXtreme Gammon Version|(?i:eq\.?):\s*[-+]?\d[.,]\d`)
})

func (l *line) looks() look {
	if l.look == unseen {
		switch text := strings.TrimSpace(l.text); {
		case base64Run(text) == positionIDLength && isPositionID(text[:positionIDLength]):
			l.look = plain
		case strings.HasPrefix(text, "#"):
			l.look = prose
		case findXGID(text) != "":
			l.look = xgid
		case hasPositionColumn(text):
			l.look = plain
		case sceneryPattern().MatchString(text):
			l.look = scenery
		default:
			l.look = prose
		}
	}
	return l.look
}

// hasPositionColumn reports whether one of a line's first columns starts with a position.
func hasPositionColumn(text string) bool {
	const firstColumns = 8
	fields := splitFields(text, separatorOf(text))
	return slices.ContainsFunc(fields[:min(len(fields), firstColumns)], func(field string) bool {
		word, _, _ := strings.Cut(field, " ")
		if len(word) < positionIDLength {
			return word == "startpos"
		}
		id, name := tavla.CutRules(word)
		variant, _, _ := tavla.ParseRules(name) // Tavla without a name
		_, err := variant.ParsePosition(id, game.Rules{})
		return err == nil
	})
}

// base64Run is the number of Base64 characters that the text starts with.
func base64Run(text string) int {
	for i := range len(text) {
		if c := text[i]; !isLetterOrDigit(rune(c)) && c != '+' && c != '/' {
			return i
		}
	}
	return len(text)
}

func isLetterOrDigit(r rune) bool {
	return 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z' || '0' <= r && r <= '9'
}

func isPositionID(word string) bool {
	_, notTavla := tavla.ParsePositionID(word)
	if notTavla == nil {
		return true
	}
	_, notNardy := tavla.Nardy.ParsePositionID(word)
	return notNardy == nil
}

func isMatchID(word string) bool {
	start := tavla.StartBoard()
	_, err := tavla.ParsePosition(start.PositionID()+":"+word, game.Rules{})
	return len(word) == matchIDLength && err == nil
}

// findXGID returns the XGID, good or bad, that has its label anywhere in the text or starts the text without one.
func findXGID(text string) string {
	const label, boardLength, leastColons = "XGID=", 26, 8
	labelled := false
	if at := strings.Index(text, label[:len(label)-1]); at >= 0 {
		text, labelled = strings.TrimLeft(text[at+len(label)-1:], "=: \t"), true
	}
	if end := strings.IndexFunc(text, func(r rune) bool { return !isLetterOrDigit(r) && !strings.ContainsRune("-:+", r) }); end >= 0 {
		text = text[:end]
	}
	if colons := strings.Count(text, ":"); labelled && colons > 1 || colons >= leastColons && strings.IndexByte(text, ':') == boardLength {
		return label + text
	}
	return ""
}

// gnubgIDs are the IDs that a line holds.
type gnubgIDs struct {
	position, match string
	// rules is the ":RULES" after the Match ID, or "".
	rules string
	// labelled tells that each has a label of its own.
	labelled bool
	// rest is what follows them.
	rest string
}

// isPair reports whether there are both IDs, each with its label.
func (ids gnubgIDs) isPair() bool { return ids.position != "" && ids.match != "" && ids.labelled }

// findIDs finds a Position ID and a Match ID after their labels, joined by a colon,
// or alone on the line. A damaged one counts if its label leaves no doubt.
func findIDs(text string) gnubgIDs {
	const shortest = 10
	ids := gnubgIDs{labelled: true}
	for at, since := 0, 0; at < len(text); at++ {
		word := text[at : at+base64Run(text[at:])]
		before, after := text[since:at], text[at+len(word):]
		if at += len(word); len(word) < shortest {
			continue
		}
		since = at
		label, labelled := labelOf(before)
		alone := strings.TrimSpace(text) == word
		joined := strings.HasPrefix(after, ":") && base64Run(after[1:]) == matchIDLength
		switch named := labelled && strings.Contains(label, "id"); {
		case ids.position == "" && (named && strings.Contains(label, "osition") || (labelled || alone || joined) && isPositionID(word)):
			ids.position = word
		case ids.match == "" && (named && len(word) < positionIDLength || (labelled || alone) && isMatchID(word)):
			ids.match = word
			ids.rules, after = cutRulesName(after)
			at += len(ids.rules)
		default:
			continue
		}
		ids.labelled, ids.rest = ids.labelled && label != "", after
	}
	return ids
}

// cutRulesName splits off the ":RULES" with which a text starts, if it does.
func cutRulesName(text string) (rules, rest string) {
	name, joined := strings.CutPrefix(text, ":")
	if !joined || base64Run(name) == 0 {
		return "", text
	}
	end := len(":") + base64Run(name)
	return text[:end], text[end:]
}

// labelOf returns, in lower case, the last words before a colon that ends the text. An HTML tag may follow the colon.
func labelOf(text string) (label string, found bool) {
	const longest = len("ID de la position    ")
	text = strings.TrimRight(text, " \t\u00a0")
	if at := strings.LastIndexByte(text, '<'); at >= 0 && strings.HasSuffix(text, ">") {
		text = strings.TrimSpace(text[:at])
	}
	label = strings.TrimRight(text, ":：=")
	if label == text {
		return "", false
	}
	return strings.ToLower(label[max(len(label)-longest, 0):]), true
}
