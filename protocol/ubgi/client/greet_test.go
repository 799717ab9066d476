package client

import (
	"fmt"
	"math"
	"testing"
)

func TestEveryFormOfKeyIsRead(t *testing.T) {
	for line, want := range map[string]string{
		"engine.ply int 1..4 2 search depth ! deep": "{engine.ply 2 1 4 true [] false}",
		"engine.threads int 1..64 8 ! workers":      "{engine.threads 8 1 64 true [] true}",
		"engine.seed int * 42 !":                    "{engine.seed 42 -Inf +Inf true [] true}",
		"engine.size int 42":                        "{engine.size 42 -Inf +Inf true [] false}",
		"engine.prune bool true !":                  "{engine.prune true -Inf +Inf false [] true}",
		"game.variant enum backgammon|tavla tavla":  "{game.variant tavla -Inf +Inf false [backgammon tavla] false}",
		"engine.book string * 1..2":                 "{engine.book 1..2 -Inf +Inf false [] false}",
	} {
		if got := fmt.Sprint(parseKey(line)); got != want {
			t.Errorf("%q gives %s", line, got)
		}
	}
}

func FuzzKey(f *testing.F) {
	f.Add("engine.threads int 1..64 8 ! workers")
	f.Fuzz(func(t *testing.T, line string) {
		if offer := parseKey(line); math.IsNaN(offer.Min) || math.IsNaN(offer.Max) {
			t.Errorf("read %+v", offer)
		}
	})
}
