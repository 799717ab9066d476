package table

import (
	"strings"

	"zar/engine/tavla"
)

// backgammon is a game of its own in the lobby, and Tavla under other house rules everywhere else.
const backgammon = "backgammon"

// expandBackgammon turns the choice of that game into Tavla and its house rules. Those that are given apply on top.
func (given choices) expandBackgammon() {
	if given.word("game") != backgammon {
		return
	}
	given["game"] = tavla.Game{}.Name()
	for name, value := range map[string]string{"openingdice": "on", "triplemars": "on", "nohitandrun": "off"} {
		if given[name] == "" {
			given[name] = value
		}
	}
}

// lobbyName is the game of the lobby that a name of rules, like "backgammon+Cube", belongs to.
func lobbyName(rulesName string) string {
	name, _, _ := strings.Cut(rulesName, "+")
	return name
}
