package levels

import (
	"testing"

	"zar/ai/review"
	"zar/ai/search"
	"zar/ai/tavla/expectimax"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// nardyPR is a player's PR by depth 1, over the positions of its own games.
func nardyPR(t *testing.T, judge Engine, player search.Player) float64 {
	const turns = 2000
	start, err := tavla.NewPosition(tavla.Nardy.Start(game.Rules{}), game.P1, [2]int{}, game.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	position, loss, decisions := start, 0.0, 0
	for turn := range turns {
		position = position.Rolled(dice.Stream("levels").Roll(turn))
		move := choice(player, position)
		lines := ask(judge, position, search.Request{Limits: search.Limits{Depth: 1}, MultiPV: len(position.Plays())}).Lines
		if review.Loss(lines[0].Score, lines[len(lines)-1].Score) >= 0.001 {
			decisions++
		}
		for _, line := range lines {
			if line.Moves[0] == move {
				loss += review.Loss(lines[0].Score, line.Score)
			}
		}
		if position = position.After(move); position.Result().Over() {
			position = start
		}
	}
	return 500 * loss / float64(decisions)
}

func TestNardysWeakLevelsErrAsMuchAsTheyShould(t *testing.T) {
	judge, err := expectimax.New(tavla.Nardy, search.Config{HashMB: 1})
	if err != nil {
		t.Fatal(err)
	}
	easy, medium := Levels(tavla.Nardy)[0], Levels(tavla.Nardy)[1]
	for name, c := range map[string]struct {
		player      search.Player
		least, most float64
	}{
		"greedy": {newPlayer(t, "greedy", 1), 40, 100},
		"easy":   {easy.Player(judge, 1), 24, 36},
		"medium": {medium.Player(judge, 1), 7, 15},
	} {
		pr := nardyPR(t, judge, c.player)
		if t.Logf("%s: PR %.1f", name, pr); pr < c.least || pr > c.most {
			t.Errorf("%s has a PR of %.1f, want %g to %g", name, pr, c.least, c.most)
		}
	}
}
