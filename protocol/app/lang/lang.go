// Package lang says things to people in their language.
//
// A sentence is written in English where it is used, as a [Key] with the verbs
// of package fmt. A package's [Catalogue] holds its translations, and
// golang.org/x/text picks the plural form and writes the numbers. Package
// langtest holds a catalogue to the keys that its package uses.
package lang

import (
	"cmp"
	"strings"

	"golang.org/x/text/language"
)

// Language is one of the languages that zar speaks, as its BCP 47 tag.
type Language string

// The languages.
const (
	English Language = "en"
	Turkish Language = "tr"
	Russian Language = "ru"
	Persian Language = "fa"
)

// All returns every language, English first.
func All() []Language { return []Language{English, Turkish, Russian, Persian} }

// Name is what the language calls itself.
func (l Language) Name() string {
	return map[Language]string{English: "English", Turkish: "Türkçe", Russian: "Русский", Persian: "فارسی"}[l]
}

// RightToLeft reports whether the language is written from the right.
func (l Language) RightToLeft() bool { return l == Persian }

func (l Language) tag() language.Tag { return language.Make(string(l)) }

// Parse finds the language of a tag such as "tr-TR", or of a locale such as "ru_RU.UTF-8".
func Parse(text string) (Language, bool) {
	if end := strings.IndexAny(text, ".@"); end >= 0 {
		text = text[:end]
	}
	tag, err := language.Parse(text)
	if base, confidence := tag.Base(); err == nil && confidence == language.Exact {
		for _, l := range All() {
			if base.String() == string(l) {
				return l, true
			}
		}
	}
	return English, false
}

// FromEnvironment finds the user's language as gettext does: the first that zar speaks in the
// list LANGUAGE, or else that of LC_ALL, LC_MESSAGES or LANG. In the C locale it is English.
func FromEnvironment(getenv func(string) string) Language {
	locale := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"), "C")
	if locale == "C" || locale == "POSIX" || strings.HasPrefix(locale, "C.") {
		return English
	}
	for _, wish := range append(strings.Split(getenv("LANGUAGE"), ":"), locale) {
		if l, ok := Parse(wish); ok {
			return l
		}
	}
	return English
}
