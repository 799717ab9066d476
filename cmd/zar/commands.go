package main

import "slices"

// commands returns every subcommand, in the order of the help.
func commands() []command {
	return slices.Concat(
		studyCommands(),
		[]command{convertCommand(), movesCommand(), showCommand()},
		tableCommands(),
		tournamentCommands(),
		[]command{checkCommand(), serveCommand()},
		trainingCommands(),
		[]command{benchCommand(), perftCommand(), completionCommand(), manCommand()},
	)
}
