package main

import (
	"context"
	"errors"

	"github.com/spf13/pflag"
)

// engineCommand is what runs without a subcommand: a session on standard input and output.
func engineCommand() command {
	return command{
		summary: "an engine for Tavla and Tzaar",
		details: `Without a command, zar reads UGI or UBGI commands from standard input and
answers on standard output. Type "help" there for the list.`,
		example: `printf 'position gnubgid 4HPwATDgc/ABMA\ndice 3 1\ngo depth 2\n' | zar
echo 'go depth 3' | zar --game tzaar`,
		define: func(flags *pflag.FlagSet) action {
			engine := defineEngineFlags(flags)
			showVersion := flags.Bool("version", false, "show the version, the network and the kernel in use")
			return func(_ context.Context, con console, args []string) error {
				if len(args) > 0 {
					return usagef("unexpected argument %.40q: a command goes before its flags", args[0])
				}
				if *showVersion {
					return con.print(versionText())
				}
				if _, err := engine.settings(); err != nil {
					return err
				}
				return errors.New("the session is not wired in")
			}
		},
	}
}
