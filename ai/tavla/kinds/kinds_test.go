package kinds

import (
	"slices"
	"testing"

	"zar/engine/game"
	"zar/engine/tavla"
)

func TestKindsOfPosition(t *testing.T) {
	for board, want := range map[string]string{
		"-b----E-C---eE---c-e----B-": "opening",
		"b--BB-D-B---eC---c-e----B-": "blitz",
		"-b--BBCBB---dB---c-db---B-": "prime",
		"-----bEBC----E----bddba---": "holding game",
		"-b-bBCDCC----------dcbb---": "back game",
		"-a--BBD-B---dB-a-cBd-b--A-": "middle game",
		"---BBCDBB--------bdccc----": "race",
		"-BBBCCC----------bdccc----": "bear-off",
	} {
		for _, turn := range []string{"1", "-1"} {
			position, err := tavla.ParsePosition("XGID="+board+":0:0:"+turn+":31:0:0:0:0:10", game.Rules{})
			if err != nil {
				t.Fatal(err)
			}
			if got := Of(position); got != want && (want != "bear-off" || turn == "1") || !slices.Contains(Names(), got) {
				t.Errorf("%s is a %s, want %s", board, got, want)
			}
		}
	}
}
