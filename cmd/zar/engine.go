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
		name:    "zar",
		summary: "an engine for backgammon, Tavla, long nardy and Tzaar",
		details: `Without a command, zar speaks UGI or UBGI on standard input and output.`,
		example: `printf 'dice 3 1\ngo depth 2\n' | zar --rules backgammon`,
		define: func(flags *pflag.FlagSet) action {
			engine := defineEngineFlags(flags)
			guest := flags.Bool("guest", false, "let the table read and save nothing")
			showVersion := flags.Bool("version", false, "show the version, the network and the kernel")
			flags.BoolP("quiet", "q", false, "")
			flags.Lookup("quiet").Hidden = true // there is no progress to show
			return func(ctx context.Context, con console, _ []string) error {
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
	err := session.Run(ctx, polled(con.in), con.out,
		ugi.New(ugi.Config{Name: name, Author: author, Settings: settings, Extensions: extensions}),
		ubgi.New(name, author, forUBGI))
	if errors.Is(err, session.ErrRefused) {
		return errReported
	}
	return err
}
