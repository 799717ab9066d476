package main

import (
	"fmt"
	"strings"

	"zar/protocol/options"
)

// The width of the help, and the columns at which its descriptions start.
const (
	helpWidth  = 80
	nameColumn = 16
	flagColumn = 24
)

// synopsis is the form of the command line.
func (c command) synopsis() string {
	return strings.TrimSpace(c.title() + " [FLAGS] " + c.arguments)
}

// help is the text of --help. That of the engine itself also lists the commands and the options.
func (c command) help() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n\nUsage:\n  %s\n", c.title(), c.summary, c.synopsis())
	if c.name == "" {
		text.WriteString("  zar COMMAND [FLAGS] [ARGUMENTS]\n")
	}
	if c.details != "" {
		fmt.Fprintf(&text, "\n%s\n", strings.Trim(c.details, "\n"))
	}
	if c.name == "" {
		text.WriteString("\nCommands (see 'zar COMMAND --help'):\n")
		for _, cmd := range commands() {
			text.WriteString(listItem(nameColumn, cmd.name, cmd.summary))
		}
	}
	text.WriteString("\nFlags:\n")
	for _, flag := range c.flagFacts() {
		text.WriteString(listItem(flagColumn, flag.spellings()+" "+flag.placeholder, flag.description()))
	}
	if c.name == "" {
		text.WriteString("\nEngine options:\n")
		for _, option := range options.All() {
			text.WriteString(listItem(nameColumn, option.Name, option.Help))
		}
	}
	text.WriteString("\nExample:\n")
	for _, line := range c.exampleLines() {
		text.WriteString("  " + line + "\n")
	}
	return text.String()
}

func (c command) exampleLines() []string { return strings.Split(strings.Trim(c.example, "\n"), "\n") }

// listItem lays out a name and its description in two columns.
func listItem(column int, name, description string) string {
	var text strings.Builder
	line := fmt.Sprintf("  %-*s ", column-4, name)
	for word := range strings.FieldsSeq(description) {
		if len(line)+1+len(word) > helpWidth {
			text.WriteString(line + "\n")
			line = strings.Repeat(" ", column-1)
		}
		line += " " + word
	}
	return text.String() + line + "\n"
}
