package main

import (
	"context"
	"fmt"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"zar/protocol/options"
)

func manCommand() command {
	return command{
		name:    "man",
		summary: "print the manual page, in roff",
		example: "zar man | man -l -",
		define: func(*pflag.FlagSet) action {
			return func(_ context.Context, con console, args []string) error {
				if len(args) > 0 {
					return usagef("unexpected argument %.40q: one page covers every command", args[0])
				}
				return con.print(manPage())
			}
		},
	}
}

func manPage() string {
	var page strings.Builder
	root := engineCommand()
	fmt.Fprintf(&page, ".TH ZAR 1 \"\" \"zar %s\"\n.nh\n.ad l\n.SH NAME\nzar \\- %s\n", roff(versionName()), roff(root.summary))
	fmt.Fprintf(&page, ".SH SYNOPSIS\n%s\n.br\nzar COMMAND [FLAGS] [ARGUMENTS]\n.SH DESCRIPTION\n", roff(root.synopsis()))
	writeManBody(&page, root)
	page.WriteString(".SH ENGINE OPTIONS\n")
	for _, option := range options.All() {
		fmt.Fprintf(&page, ".TP\n\\fB%s\\fR\n%s\n", option.Name, roff(option.Help+defaultNote(option.Value(options.Default()))))
	}
	page.WriteString(".SH COMMANDS\n")
	for _, cmd := range commands() {
		fmt.Fprintf(&page, ".SS %s\n\\fB%s\\fR\n.br\n%s\n", cmd.name, roff(cmd.synopsis()), roff(cmd.summary))
		writeManBody(&page, cmd)
	}
	page.WriteString(".SH EXIT STATUS\n0 for success, 1 if any input was refused or a check failed, and 2 for wrong usage.\n")
	return page.String()
}

// writeManBody writes a command's details, flags and example.
func writeManBody(page *strings.Builder, cmd command) {
	for paragraph := range strings.SplitSeq(strings.Trim(cmd.details, "\n"), "\n\n") {
		switch {
		case strings.HasPrefix(paragraph, " ") || strings.Contains(paragraph, "\n "): // laid out by hand
			fmt.Fprintf(page, ".PP\n.nf\n%s\n.fi\n", roff(paragraph))
		case paragraph != "":
			fmt.Fprintf(page, ".PP\n%s\n", roff(paragraph))
		}
	}
	for _, flag := range cmd.flagFacts() {
		if flag.Name == "help" && cmd.name != "" {
			continue
		}
		fmt.Fprintf(page, ".TP\n\\fB%s\\fR \\fI%s\\fR\n%s\n", roff(flag.spellings()), roff(flag.placeholder), roff(flag.description()))
	}
	fmt.Fprintf(page, ".PP\nExample:\n.RS\n.nf\n%s\n.fi\n.RE\n", roff(strings.Join(cmd.exampleLines(), "\n")))
}

// roff escapes text, so that it is shown as it is and a command can be copied from the page.
func roff(text string) string {
	var escaped strings.Builder
	for i, r := range text {
		switch special := strings.IndexRune("\\-'`^~", r); {
		case special >= 0:
			escaped.WriteString([...]string{`\e`, `\-`, `\(aq`, `\(ga`, `\(ha`, `\(ti`}[special])
		case r > unicode.MaxASCII:
			fmt.Fprintf(&escaped, `\[u%04X]`, r)
		case r == '.' && (i == 0 || text[i-1] == '\n'):
			escaped.WriteString(`\&.`)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
