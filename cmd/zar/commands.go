package main

// commands returns every subcommand, in the order of the help.
func commands() []command {
	return []command{
		analyzeCommand(), reviewCommand(), convertCommand(),
		movesCommand(), showCommand(),
		playCommand(), dailyCommand(), diceCommand(),
		matchCommand(), reportCommand(), checkCommand(), serveCommand(),
		trainCommand(), benchCommand(), perftCommand(),
		completionCommand(), manCommand(),
	}
}
