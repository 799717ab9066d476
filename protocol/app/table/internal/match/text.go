package match

import (
	"slices"
	"strings"
	"unicode/utf8"

	"zar/ai/players"
	"zar/engine/game"
	"zar/protocol/app/table/schema"
	"zar/protocol/format/plaintext"
)

// The limits on what a player types, in characters.
const (
	MaxName  = 24
	MaxWords = 200
)

// You is the name of a player who has given none.
const You = "You"

// CheckName refuses a name that cannot be shown on one line.
func CheckName(name string) error {
	if strings.TrimSpace(name) == "" {
		return schema.Refuse(schema.BadValue, "a name cannot be empty")
	}
	return checkText("a name", name, MaxName)
}

func checkWords(words string) error { return checkText("the words", words, MaxWords) }

func checkText(what, text string, limit int) error {
	if utf8.RuneCountInString(text) > limit {
		return schema.Refuse(schema.BadValue, "%s may have at most %d characters", what, limit)
	}
	if !utf8.ValidString(text) || plaintext.OneLine(text) != text || strings.ContainsRune(text, '\uFEFF') {
		return schema.Refuse(schema.BadValue, "%s must be UTF-8 without control characters, unlike %q", what, text)
	}
	return nil
}

// checkLevel refuses a level that is neither a person nor one of the game's.
func checkLevel(entry players.Entry, level string) error {
	if levels := append(entry.Levels(), schema.Human); !slices.Contains(levels, level) {
		return schema.Refuse(schema.BadValue, "%s has no level %.40q: its levels are %s", entry.Game.Name(), level, strings.Join(levels, ", "))
	}
	return nil
}

// does begins a sentence: "You roll", or "Captain Rıfat rolls".
func (m *Match) does(side game.Side, verb string) string {
	if name := m.seats[side].Name; name != You {
		return name + " " + verb + "s"
	}
	return You + " " + verb
}
