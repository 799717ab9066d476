package main

import (
	"context"
	"errors"

	"github.com/spf13/pflag"

	"zar/protocol/app/table"
	"zar/protocol/options"
	"zar/protocol/session"
	"zar/protocol/ubgi"
	"zar/protocol/ugi"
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
			guest := flags.Bool("guest", false, "let the table read and save nothing")
			showVersion := flags.Bool("version", false, "show the version, the network and the kernel in use")
			return func(ctx context.Context, con console, args []string) error {
				if len(args) > 0 {
					return usagef("unexpected argument %.40q: a command goes before its flags", args[0])
				}
				if *showVersion {
					return con.print(versionText())
				}
				settings, err := engine.settings()
				if err != nil {
					return err
				}
				forUBGI, err := engine.applyTo(ubgi.Defaults())
				if err != nil {
					return err
				}
				host := table.New()
				if *guest {
					host = table.NewGuest()
				}
				return runSession(ctx, con, host, settings, forUBGI)
			}
		},
	}
}

func runSession(ctx context.Context, con console, host *table.Table, settings, forUBGI options.Settings) error {
	if settings.Config.EvalFile != "" || settings.Config.MatchEquityFile != "" {
		if _, err := settings.NewEngine(); err != nil {
			return err
		}
	}
	name, author := "zar "+versionName(), "the zar authors"
	extensions := map[string]ugi.Extension{"table": host}
	err := session.Run(ctx, con.in, con.out,
		ugi.New(ugi.Config{Name: name, Author: author, Settings: settings, Extensions: extensions}),
		ubgi.New(name, author, forUBGI))
	if errors.Is(err, session.ErrRefused) {
		return errReported
	}
	return err
}
