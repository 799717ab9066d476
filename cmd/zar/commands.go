package main

import "slices"

// group is some subcommands, as the help lists them.
type group struct {
	title    string
	commands []command
}

// groups returns the subcommands in the order of the help.
func groups() []group {
	return []group{
		{"For players:", []command{
			playCommand(), analyzeCommand(), reviewCommand(), studyCommand(), drillCommand(), dailyCommand(), convertCommand(), diceCommand(),
		}},
		{"For apps and GUIs:", []command{serveCommand(), movesCommand(), showCommand()}},
		{"For engine authors:", []command{
			matchCommand(), reportCommand(), tuneCommand(), checkCommand(), trainCommand(), bookCommand(), benchCommand(), perftCommand(),
		}},
	}
}

// commands returns the subcommands of all groups.
func commands() []command {
	var all []command
	for _, group := range groups() {
		all = slices.Concat(all, group.commands)
	}
	return all
}
