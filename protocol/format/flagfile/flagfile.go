// Package flagfile reads and writes the config file of a run: its flags, one to a line.
//
//	# a comment
//	version = 1
//	engine = name=new,cmd=./zar,depth=2
//	games = 400
//	gauntlet
//
// A name is that of a flag, with or without its dashes. A name alone means "true". A value
// runs to the end of the line or to a # after a space, without the space around it. In quotes of any of the three kinds it keeps both.
package flagfile

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"zar/protocol/format/plaintext"
)

// Version is the version of the format. A file that names none has version 1.
const Version = 1

// MaxFlags is the most flags that a file may hold. A line may have [plaintext.MaxLine] bytes.
const MaxFlags = 10_000

// Flag is one setting.
type Flag struct {
	Name, Value string
	// Line is where it was read.
	Line int
}

// Read returns the flags of a file in their order. An error names the line.
func Read(in io.Reader, from plaintext.Encoding) ([]Flag, error) {
	var flags []Flag
	for lines := plaintext.NewScanner(in, from); ; {
		line, err := lines.Next()
		if errors.Is(err, io.EOF) {
			return flags, nil
		}
		if err != nil && lines.Number() == 0 {
			return nil, err
		}
		if line = strings.TrimSpace(line); err == nil && (line == "" || line[0] == '#') {
			continue
		}
		flag := parse(line, lines.Number())
		switch {
		case err != nil:
		case lines.Notice() != "" && strings.Contains(flag.Value, `\x`):
			return nil, errors.New(lines.Notice()) // a path or a command would be another with its bytes spelt out
		case flag.Name == "" || strings.ContainsFunc(flag.Name, func(r rune) bool { return r != '-' && (r < 'a' || r > 'z') }):
			err = fmt.Errorf("%.40q is not NAME = VALUE, like games = 400", line)
		case len(flags) == MaxFlags:
			err = fmt.Errorf("the file is over the limit of %d flags", MaxFlags)
		case flag.Name != "version":
			flags = append(flags, flag)
		case flag.Value != strconv.Itoa(Version):
			err = fmt.Errorf("the file has version %.20q, and this zar reads version %d: get a newer zar", flag.Value, Version)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", lines.Number(), err)
		}
	}
}

func parse(line string, number int) Flag {
	name, value, hasValue := strings.Cut(line, "=")
	if bare := withoutComment(name); !hasValue || bare != strings.TrimSpace(name) {
		name, value = bare, "true"
	}
	return Flag{strings.TrimLeft(strings.TrimSpace(name), "-"), parseValue(value), number}
}

func parseValue(text string) string {
	if value := strings.TrimSpace(text); value != "" && strings.Contains("`\"'", value[:1]) {
		for end := len(value) - 1; end > 0; end-- {
			if value[end] == value[0] && withoutComment(value[end+1:]) == "" {
				return value[1:end]
			}
		}
	}
	return withoutComment(text)
}

// withoutComment drops a # after a space with all that follows, and the space around the rest.
func withoutComment(text string) string {
	text, _, _ = strings.Cut(text, " #")
	text, _, _ = strings.Cut(text, "\t#")
	return strings.TrimSpace(text)
}

// Heading is the first line of a file that was written for a command, like "zar match".
func Heading(command string) string { return "# " + command + " --config\n" }

// Format writes the flags of a command. It refuses a value that cannot stand on one line.
func Format(command string, flags []Flag) ([]byte, error) {
	text := fmt.Appendf(nil, "%sversion = %d\n", Heading(command), Version)
	for _, flag := range flags {
		value := flag.Value
		if strings.ContainsFunc(value, unicode.IsControl) || !utf8.ValidString(value) {
			return nil, fmt.Errorf("--%s %.40q cannot be written on one line of text", flag.Name, value)
		}
		if value == "" || parseValue(" "+value) != value {
			value = "`" + value + "`"
		}
		text = fmt.Appendf(text, "%s = %s\n", flag.Name, value)
	}
	return text, nil
}
