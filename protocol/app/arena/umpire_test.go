package arena

import (
	"strconv"
	"strings"
	"testing"

	"zar/engine/game"
	"zar/protocol/format/ledger"
)

func TestAGameIsAdjudicatedOnlyWhileBothEnginesAgree(t *testing.T) {
	// Each score is for the side that gives it, p1 first. The verdict must come with the last, and not before.
	for scores, want := range map[string]game.Outcome{
		"600 -600 700 -900":                game.P1Win,
		"0 600 -600 mate -600":             game.P2Win,
		"600 -600 600 -599 600 -600 600":   game.Ongoing,
		"600 600 600 600 600 600":          game.Ongoing,
		"600 none 600 none 600 none":       game.Ongoing,
		"0 0 0 0 10 -10":                   game.Draw,
		"0 0 0 0 11 0 0 0 none 0 0 0 mate": game.Ongoing,
	} {
		u := umpire{win: &ledger.Adjudication{Score: 600, Moves: 2}, draw: &ledger.Adjudication{Score: 10, Moves: 2, After: 6}}
		for n, word := range strings.Fields(scores) {
			if u.verdict.Over() {
				t.Errorf("%s: a verdict after %d turns", scores, n)
			}
			var thought ledger.Thought
			if cp, err := strconv.Atoi(word); err == nil {
				thought.CP = &cp
			} else if word == "mate" {
				thought.Mate = 3
			}
			u.hear(game.Side(n%2), thought, n+1)
		}
		if u.verdict.Outcome != want {
			t.Errorf("%s gives %v", scores, u.verdict)
		}
	}
}
