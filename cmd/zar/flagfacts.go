package main

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// choicesKey is the annotation that holds the values which the shell offers for a flag.
const choicesKey = "choices"

// offerChoices tells the shell completions which values a declared flag takes.
func offerChoices(flags *pflag.FlagSet, name string, choices ...string) {
	flags.Lookup(name).Annotations = map[string][]string{choicesKey: choices}
}

// flagFacts is what the help, the completions and the man page know of a flag.
type flagFacts struct {
	*pflag.Flag
	// placeholder names the flag's value, and is "" if it needs none.
	placeholder string
	usage       string
	choices     string // split by spaces
}

func (c command) flagFacts() []flagFacts {
	var facts []flagFacts
	flags, _ := c.declare()
	flags.VisitAll(func(flag *pflag.Flag) {
		placeholder, usage := pflag.UnquoteUsage(flag)
		if flag.NoOptDefVal != "" {
			placeholder = ""
		}
		if !flag.Hidden {
			facts = append(facts, flagFacts{flag, placeholder, strings.Join(strings.Fields(usage), " "), strings.Join(flag.Annotations[choicesKey], " ")})
		}
	})
	return facts
}

// spellings is "--help" or "-h, --help".
func (f flagFacts) spellings() string {
	if f.Shorthand != "" {
		return "-" + f.Shorthand + ", --" + f.Name
	}
	return "--" + f.Name
}

// description is the usage with the default.
func (f flagFacts) description() string { return f.usage + defaultNote(f.DefValue) }

func defaultNote(value string) string {
	if slices.Contains([]string{"", "0", "0s", "false", "[]"}, value) {
		return ""
	}
	return " (default " + value + ")"
}
