package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// usageTemplate follows a command's description in its help. Unlike cobra's own, it wraps the flags and fits zar on a screen.
const usageTemplate = `Usage:
  {{.UseLine}}
{{- if not .HasParent}}
  zar COMMAND [FLAGS] [ARGUMENTS]    (see 'zar COMMAND --help'){{end}}
{{- range $group := .Groups}}

{{.Title}}{{range $.Commands}}{{if eq .GroupID $group.ID}}
  {{rpad .Name 11}} {{.Short}}{{end}}{{end}}{{end}}
{{- if .HasAvailableSubCommands}}

For the shell:{{range .Commands}}{{if and .IsAvailableCommand (not .GroupID)}}
  {{rpad .Name 11}} {{.Short}}{{end}}{{end}}{{end}}

Flags:
{{.Flags.FlagUsagesWrapped 80}}
{{- if .HasExample}}
Example:
{{.Example}}
{{end}}`

// newRoot returns zar with all its subcommands. For a quick start, only those that the arguments name get their flags.
func newRoot(con console, args []string) *cobra.Command {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click starts the engine

	root := engineCommand().build(con)
	root.Args = checkCommandName
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SetOut(con.out)
	root.SetErr(con.err)
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{err} })
	root.SetUsageTemplate(usageTemplate)

	for _, group := range groups() {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, c := range group.commands {
			cmd := c.outline()
			if slices.Contains(args, c.name) {
				cmd = c.forArgs(args).build(con)
			}
			cmd.GroupID = group.title
			root.AddCommand(cmd)
		}
	}
	root.AddCommand(manCommand().build(con), optionsTopic())
	addCobraCommands(root)
	return root
}

// addCobraCommands adds "help" and "completion". By themselves they would answer an unknown word with status 0.
func addCobraCommands(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, args []string) error {
		cmd, unknown, _ := root.Find(args)
		return checkCommandName(cmd, unknown)
	}

	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Short = "print the script that completes zar's commands in a shell"
	completion.Args = cobra.ArbitraryArgs
	completion.RunE = func(*cobra.Command, []string) error { return usagef("name the shell: bash, zsh, fish or powershell") }
	for _, shell := range completion.Commands() {
		shell.Args = checkCommandName
	}
}

// checkCommandName refuses what is left of the arguments once their command has been found.
func checkCommandName(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	cmd.SuggestionsMinimumDistance = 2
	if similar := cmd.SuggestionsFor(args[0]); len(similar) > 0 {
		return usagef("unknown command %.40q: did you mean %s?", args[0], strings.Join(similar, " or "))
	}
	return usagef("unknown command %.40q", args[0])
}

// checkDashes refuses a long flag with one dash, which would be read as a row of short ones.
func checkDashes(flags *pflag.FlagSet, args []string) error {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		word, _, hasValue := strings.Cut(args[i], "=")
		name, isFlag := strings.CutPrefix(word, "-")
		flag := flags.Lookup(strings.TrimPrefix(name, "-"))
		if isFlag && len(name) == 1 {
			flag = flags.ShorthandLookup(name)
		}
		switch {
		case !isFlag || flag == nil:
		case len(name) > 1 && name[0] != '-':
			return usagef("%s is not a flag: write -%s, with two dashes", word, word)
		case flag.NoOptDefVal == "" && !hasValue:
			i++ // its value may look like a flag
		}
	}
	return nil
}

// markXGIDs puts "XGID=" before each bare XGID, whose leading dash would make it a flag.
func markXGIDs(args []string) []string {
	marked := make([]string, len(args))
	for i, arg := range args {
		if strings.HasPrefix(arg, "-") && strings.Count(arg, ":") == 9 && !strings.Contains(arg, "=") {
			arg = "XGID=" + arg
		}
		marked[i] = arg
	}
	return marked
}
