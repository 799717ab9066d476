package terminal

import (
	"embed"
	"strings"
	"unicode"

	"zar/protocol/app/lang"
	"zar/protocol/app/table/schema"
)

//go:embed catalogue
var catalogueFiles embed.FS

var catalogue = lang.NewCatalogue(catalogueFiles)

// voice says the client's own words, in the language of the table's.
type voice struct{ printer *lang.Printer }

// follow changes to the language of a state, if it names one.
func (v *voice) follow(state schema.State) {
	if state.Language != nil && state.Language.Tag != string(v.printer.Language()) {
		language, _ := lang.Parse(state.Language.Tag)
		v.printer = catalogue.Printer(language)
	}
}

func (v voice) say(key lang.Key, args ...any) string { return v.printer.Say(key, args...) }

// sentence gives a refusal's message a full stop, and a capital unless it begins with a move or a path.
func (v voice) sentence(message string) string {
	first, _, _ := strings.Cut(message, " ")
	if first != "" && strings.IndexFunc(first, func(r rune) bool { return !unicode.IsLower(r) }) < 0 {
		var casing unicode.SpecialCase
		if v.printer.Language() == lang.Turkish {
			casing = unicode.TurkishCase
		}
		letters := []rune(message)
		letters[0] = casing.ToUpper(letters[0])
		message = string(letters)
	}
	return message + "."
}

// player is the player's name. Until they have chosen one, it is a word to translate.
func (v voice) player(profile *schema.Profile) string {
	const unnamed lang.Key = "You"
	if profile.Settings.Name == string(unnamed) {
		return v.say(unnamed)
	}
	return profile.Settings.Name
}

func (v voice) onOrOff(on bool) string {
	if on {
		return v.say("on")
	}
	return v.say("off")
}

// onOff is the table's word for a switch.
func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// latinKey returns the letter that a key of the Russian layout has in the English one, so that commands work in both.
func latinKey(letter rune) rune {
	const russian, english = "йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"
	if at := strings.IndexRune(russian, letter); at >= 0 {
		return rune(english[at/len("й")])
	}
	return letter
}
