package record

import (
	"regexp"
	"strings"
	"testing"

	"zar/engine/game"
	"zar/engine/tavla"
)

func TestNardyIsKnownByItsFirstMovesWhateverTheTags(t *testing.T) {
	m := randomMatch(t, "nardy", game.Rules{}, 2, 1)
	moves := regexp.MustCompile(`(?m)^;.*\n`).ReplaceAllString(written(t, WriteMAT, m), "")
	for _, tags := range []string{"", `; [Variation "Backgammon"]`, `; [Variation "Tavla"]`, `; [Variation "Long Nardy"]`} {
		back := readOne(t, tags+"\n"+moves)
		if back.Game != m.Game || len(back.Faults) > 0 || len(back.Games[1].Turns) != len(m.Games[1].Turns) {
			t.Errorf("with %q it is read as %s, with the faults %q", tags, back.RulesName(), back.Faults)
		}
	}
}

const nardyHeader = "; [Variation \"Long Nardy\"]\n 0 point match\n\n Game 1\n Ada : 0                        Bora : 0\n"

func TestAnIllegalPlayOfNardyIsNamedAndWrittenBack(t *testing.T) {
	m := readOne(t, nardyHeader+
		"  1) 21: 24/22 24/23             65: 24/18 18/13\n"+
		"  2) 43: 23/19 22/19             21: 24/23 13/11\n")
	back := readOne(t, written(t, WriteMAT, m))
	for _, m := range []*Match{m, back} {
		if len(m.Faults) != 1 || !strings.Contains(m.Faults[0], "only one checker may leave the head") || len(m.Games[0].Turns) != 4 {
			t.Errorf("got %d turns and the faults %q", len(m.Games[0].Turns), m.Faults)
		}
	}
}

func TestAGameOfNardyFromASetUpBoardComesBack(t *testing.T) {
	m := randomMatch(t, "nardy", game.Rules{}, 1, 2)
	for _, first := range []int{30, 1} { // the cut game starts with either side
		m.Games[0].Turns = m.Games[0].Turns[first:]
		back := readOne(t, written(t, WriteMAT, m))
		if got, want := back.Games[0].Turns[0].Position, m.Games[0].Turns[0].Position; got != want || len(back.Faults) > 0 {
			t.Errorf("it starts from %v with the faults %q, want %v", got, back.Faults, want)
		}
	}
}

func TestABoardOfBackgammonEndsAGameOfNardy(t *testing.T) {
	m := readOne(t, nardyHeader+"; Set Pos=-b----E-C---eE---c-e----B-/0\n  1) 31: 8/5 6/5\n")
	if m.variant() != tavla.Nardy || len(m.Faults) != 1 || len(m.Games[0].Turns) > 0 {
		t.Errorf("got %s with %d turns and the faults %q", m.RulesName(), len(m.Games[0].Turns), m.Faults)
	}
}
