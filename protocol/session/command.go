package session

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"zar/ai"
)

// Command is one line of input.
type Command struct {
	// Name is the first word, and Args are the others.
	Name string
	Args []string
	text string
}

func parseCommand(text string) Command {
	words := strings.Fields(text)
	if len(words) == 0 {
		return Command{}
	}
	return Command{Name: words[0], Args: words[1:], text: text}
}

// From returns the text from argument n on, with its spaces as they were typed.
func (c Command) From(n int) string {
	rest := strings.TrimPrefix(c.text, c.Name)
	for _, word := range c.Args[:min(n, len(c.Args))] {
		_, rest, _ = strings.Cut(rest, word)
	}
	return strings.TrimSpace(rest)
}

// Option splits "setoption name N value V". The value may be left out, and is then empty.
func (c Command) Option() (name, value string, err error) {
	end := 1
	for end < len(c.Args) && !strings.EqualFold(c.Args[end], "value") {
		end++
	}
	if end == 1 || !strings.EqualFold(c.Args[0], "name") {
		return "", "", Refusef(BadCommand, "setoption takes \"name N value V\", not %.40q", c.From(0))
	}
	return strings.Join(c.Args[1:end], " "), c.From(end + 1), nil
}

// firstWord returns the name of a command without splitting the whole of its line.
func firstWord(text string) string {
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end]
	}
	return text
}

// Code is the kind of a refusal.
type Code string

// The codes.
const (
	// BadCommand is a command that is unknown or has the wrong shape.
	BadCommand Code = "bad_command"
	// BadValue is a word that the command cannot take.
	BadValue Code = "bad_value"
	// BadState is a command that cannot be carried out now.
	BadState Code = "bad_state"
	// Unsupported is something that this game or engine lacks.
	Unsupported Code = "unsupported"
)

// Refusal is an error with its code.
type Refusal struct {
	Code    Code
	Message string
}

func (r Refusal) Error() string { return r.Message }

// Refusef returns a [Refusal] with a formatted message.
func Refusef(code Code, format string, args ...any) error {
	return Refusal{code, fmt.Sprintf(format, args...)}
}

// ErrorLine writes an error as "error CODE MESSAGE".
func ErrorLine(err error) string { return "error " + Describe(err) }

// Describe writes an error as "CODE MESSAGE", on one line.
func Describe(err error) string { return string(codeOf(err)) + " " + oneLine(err.Error()) }

// codeOf returns the code of a [Refusal] or of an engine's error. That of any other is BadValue.
func codeOf(err error) Code {
	if refusal, ok := errors.AsType[Refusal](err); ok {
		return refusal.Code
	}
	switch {
	case errors.Is(err, ai.ErrUnsupported):
		return Unsupported
	case errors.Is(err, ai.ErrGameOver), errors.Is(err, ai.ErrNoDice), errors.Is(err, ai.ErrMustDecide), errors.Is(err, ai.ErrNoDecision):
		return BadState
	}
	return BadValue
}

// oneLine keeps a message, whatever of the user's text it quotes, to one short line of valid UTF-8.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, fmt.Sprintf("%.1000s", text))
}
