package tavla

import "testing"

func TestMovesAreWrittenAsPeopleDo(t *testing.T) {
	const blots = "-a----E-C---eE---cae----B-:0:0:1:00:0:0:0:0:10"
	for _, c := range [][3]string{
		{startID, "11:24/23,23/22,22/21,21/20", "24/20"},
		{startID, "33:13/10,10/7,13/10,10/7", "13/7(2)"},
		{startID, "31:6/5,8/5", "8/5 6/5"},
		{startID, "11:6/5,8/7,6/5,8/7", "8/7(2) 6/5(2)"},
		{blots, "65:24/18,18/13", "24/18*/13"},
		{blots, "33:24/21,24/21,21/18,21/18", "24/18*(2)"},
		{blots, "22:24/22,22/20,20/18,18/16", "24/18*/16"},
		{"iFicAEAcACYDAA", "64:20/14,24/20", "24/14*"}, // the route by 18 would hit there too
		{blots, "61:24/18,24/23", "24/23 24/18*"},
	} {
		if move, err := mustParse(t, c[0]).Resolve(c[1]); err != nil || move.Compact() != c[2] {
			t.Errorf("%s is written %q (%v), want %q", c[1], move.Compact(), err, c[2])
		}
	}
}

func TestEveryCompactMoveIsReadBack(t *testing.T) {
	for _, position := range randomPositions(t, 11, 1500) {
		for _, play := range position.Plays() {
			move := position.ListedMove(play)
			if again, err := position.Resolve(move.Compact()); again != move {
				t.Fatalf("%v: %v is written %q and read as %v (%v)", position, move, move.Compact(), again, err)
			}
		}
	}
}
