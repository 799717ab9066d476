package words

import (
	"zar/protocol/app/lang"
	"zar/protocol/app/table/schema"
)

// Label is how a menu shows a game, a level, a starter or a set-up.
func Label(p *lang.Printer, value string) schema.Label {
	label, ok := map[string][2]lang.Key{
		"tavla":      {"Tavla", "Turkish backgammon, with two points for a mars."},
		"backgammon": {"Backgammon", "The international game: two points for a gammon, and three for a backgammon."},
		"nardy":      {"Long nardy", "Both sides go the same way round, nobody is hit, and blocks win."},
		"tzaar":      {"Tzaar 6×6", "Steps and jumps on 6 by 6 squares."},
		"tzaar-9x9":  {"Tzaar 9×9", "Steps and jumps on 9 by 9 squares, with 33 pieces a side."},
		"tzaar-hex":  {"Tzaar on the hexagon", "Kris Burm's TZAAR: captures and stacks on a hexagon."},
		"easy":       {"Easy", "Makes a beginner's mistakes."},
		"medium":     {"Medium", "Plays a fair game, and overlooks things."},
		"hard":       {"Hard", "The one who shows you the master's move."},
		"full":       {"Full strength", "The engine at its best."},
		"human":      {"Two players", "A friend at the same board."},
		"lot":        {"By lot", "One die each, and the higher starts."},
		"you":        {"You", "You make the first move."},
		"opponent":   {"The opponent", "The opponent makes the first move."},
		"fixed":      {"Fixed", "The usual set-up."},
		"random":     {"Random", "The pieces are set up by lot."},
		"placement":  {"Placement", "You place your pieces in turn, as in a tournament."},
	}[value]
	if !ok {
		return schema.Label{Name: value}
	}
	return schema.Label{Name: p.Say(label[0]), About: p.Say(label[1])}
}
