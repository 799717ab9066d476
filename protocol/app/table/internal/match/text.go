package match

import (
	"slices"
	"strings"
	"unicode/utf8"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
	"zar/protocol/format/plaintext"
)

// The limits on what a player types, in characters.
const (
	MaxName  = 24
	MaxWords = 200
)

// The names that the table gives to people who have given none. They are stored in English, and shown translated.
const (
	You     = "You"
	Player1 = "Player 1"
	Player2 = "Player 2"
)

// ComputerName is the name of the computer at a level.
func ComputerName(level string) string {
	if i := MasterIndex(level); i >= 0 {
		return string(Masters()[i].Name)
	}
	return "Zar (" + level + ")"
}

// CheckName refuses a name that cannot be shown on one line.
func CheckName(name string) error {
	if strings.TrimSpace(name) == "" {
		return words.Refuse(schema.BadValue, "a name cannot be empty")
	}
	return checkText(name, MaxName, "a name may have at most %d characters")
}

func checkWords(text string) error {
	return checkText(text, MaxWords, "the words may have at most %d characters")
}

func checkText(text string, limit int, tooLong lang.Key) error {
	if utf8.RuneCountInString(text) > limit {
		return words.Refuse(schema.BadValue, tooLong, limit)
	}
	if !utf8.ValidString(text) || plaintext.OneLine(text) != text || strings.ContainsRune(text, '\uFEFF') {
		return words.Refuse(schema.BadValue, "text must be UTF-8 without control characters, unlike %q", text)
	}
	return nil
}

// checkLevel refuses a level that is neither a person nor one of the game's.
func checkLevel(g game.Game, level string) error {
	if levels := append(ai.Levels(g), schema.Human); !slices.Contains(levels, level) {
		return words.Refuse(schema.BadValue, "%s has no level %.40q: its levels are %s", g.Name(), level, strings.Join(levels, ", "))
	}
	return nil
}

// Name is a side's name as it is shown.
func (m *Match) Name(side game.Side) string {
	switch seat := m.seats[side]; {
	case seat.Human() || seat.Name != ComputerName(seat.Level):
		return words.Among(m.voice, seat.Name, You, Player1, Player2)
	case MasterIndex(seat.Level) >= 0:
		return m.voice.Say(Masters()[MasterIndex(seat.Level)].Name)
	default:
		return "Zar (" + words.Token(m.voice, seat.Level) + ")"
	}
}

// does tells what a side does: to a player without a name, or else of the side by its name, which is the first argument.
func (m *Match) does(side game.Side, you, named lang.Key, args ...any) string {
	if m.seats[side].Name == You {
		return m.voice.Say(you, args...)
	}
	return m.voice.Say(named, append([]any{m.Name(side)}, args...)...)
}
