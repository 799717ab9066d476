package main

import (
	"context"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"
)

func manCommand() command {
	return command{
		name:    "man",
		summary: "print the manual page, in roff",
		example: "zar man | man -l -",
		define:  func(*pflag.FlagSet) action { return writeManual },
	}
}

// writeManual writes the engine's page, and after it that of each command.
func writeManual(_ context.Context, con console, _ []string) error {
	engine := engineCommand()
	engine.details += "\n\n" + optionsTopic().Long
	for n, c := range append([]command{engine}, commands()...) {
		page := c.forArgs(nil).build(con)
		// The text and the flags are laid out already, and are no Markdown.
		page.Long = "```\n" + page.Long + "\n```\n# OPTIONS\n```\n" + page.Flags().FlagUsagesWrapped(72) + "```"
		page.Flags().VisitAll(func(flag *pflag.Flag) { flag.Hidden = true })
		page.DisableAutoGenTag = true
		if n > 0 {
			page.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "zar " + c.name}
		}
		if err := doc.GenMan(page, &doc.GenManHeader{Source: "zar " + versionName()}, con.out); err != nil {
			return err
		}
	}
	return nil
}
