package lang

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/message"
)

// Key is a sentence in English, with the verbs of package fmt. Every constant of this type must be in its package's catalogue.
type Key string

// Phrase is a key with its arguments, to be said once the language is known.
type Phrase struct {
	Key  Key
	Args []any
}

// NewPhrase returns a phrase.
func NewPhrase(key Key, args ...any) Phrase { return Phrase{key, args} }

// Printer says a catalogue's keys in one language. It may be used from any goroutine.
type Printer struct {
	language Language
	printer  *message.Printer
}

// Printer returns the printer of a language. The empty language is English.
func (c *Catalogue) Printer(l Language) *Printer {
	l = cmp.Or(l, English)
	return &Printer{l, message.NewPrinter(l.tag(), message.Catalog(c.languages[l]()))}
}

// Language is the language that the printer speaks.
func (p *Printer) Language() Language { return p.language }

// Say translates a key and fills in its arguments. Numbers are written as the language
// writes them, and an argument that is a [Key] or a [Phrase] is translated too.
func (p *Printer) Say(key Key, args ...any) string {
	if p.language == English && !strings.Contains(string(key), "%") && len(args) == 0 {
		return string(key) // a review's page says thousands of these
	}
	filled := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case Key:
			filled[i] = p.Say(arg)
		case Phrase:
			filled[i] = p.Say(arg.Key, arg.Args...)
		case string, error, fmt.Stringer:
			if filled[i] = fmt.Sprint(arg); p.language.RightToLeft() {
				filled[i] = isolated(fmt.Sprint(arg))
			}
		default:
			filled[i] = arg
		}
	}
	return p.printer.Sprintf(string(key), filled...)
}

// isolated is text that keeps its own direction in a sentence that runs from the right. Otherwise "13/8 6/5" would show as "6/5 13/8".
type isolated string

// Format puts Unicode's isolating marks round the text as the verb writes it.
func (text isolated) Format(state fmt.State, verb rune) {
	const firstStrongIsolate, popIsolate = "\u2068", "\u2069"
	fmt.Fprintf(state, firstStrongIsolate+fmt.FormatString(state, verb)+popIsolate, string(text))
}
