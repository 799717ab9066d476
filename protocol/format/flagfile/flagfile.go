// Package flagfile reads and writes the config file of a run: its flags, one to a line.
//
//	# a comment
//	version = 1
//	engine = name=new,cmd=./zar,depth=2
//	games = 400
//	gauntlet
//
// A name is that of a flag, with or without its dashes. A name alone means "true". A value
// runs to the end of the line, without the space around it; in `backquotes` it keeps that space.
package flagfile

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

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
func Read(in io.Reader) ([]Flag, error) {
	var flags []Flag
	for lines := plaintext.NewScanner(in); ; {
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
	if value = strings.TrimSpace(value); !hasValue {
		value = "true"
	} else if isQuoted(value) {
		value = value[1 : len(value)-1]
	}
	return Flag{strings.TrimLeft(strings.TrimSpace(name), "-"), value, number}
}

func isQuoted(value string) bool {
	return len(value) >= 2 && value[0] == '`' && value[len(value)-1] == '`'
}

// Heading is the first line of a file that was written for a command, like "zar match".
func Heading(command string) string { return "# " + command + " --config\n" }

// Format writes the flags of a command. It refuses a value that cannot stand on one line.
func Format(command string, flags []Flag) ([]byte, error) {
	text := fmt.Appendf(nil, "%sversion = %d\n", Heading(command), Version)
	for _, flag := range flags {
		value := flag.Value
		if strings.ContainsFunc(value, unicode.IsControl) || plaintext.String([]byte(value)) != value {
			return nil, fmt.Errorf("--%s %.40q cannot be written on one line of text", flag.Name, value)
		}
		if value == "" || value != strings.TrimSpace(value) || isQuoted(value) {
			value = "`" + value + "`"
		}
		text = fmt.Appendf(text, "%s = %s\n", flag.Name, value)
	}
	return text, nil
}
