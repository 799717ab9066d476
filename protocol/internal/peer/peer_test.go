package peer

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"
)

func TestTheLastFiguresOfTheBestMoveAreKept(t *testing.T) {
	for lines, want := range map[string]string{
		"depth 1 score cp 5 nodes 9|depth 2 multipv 1 score cp -12 lowerbound nodes 80 pv depth 7": "score -12, depth 2, 80 nodes",
		"depth 2 multipv 1 score cp 3|depth 9 multipv 2 score cp -50":                              "score +3, depth 2",
		"score cp 3|score mate -2|string depth 4 score cp 1":                                       "mate -2",
		"score mate 2|score cp 0":                                        "score +0",
		"role chequer depth 2 eq -0.1234 mwc 0.5":                        "score -123, depth 2",
		"score 0.25 time_ms 3":                                           "score +250",
		"depth -1 nodes 99999999999999999999 score cp NaN eq 1e99 depth": "",
	} {
		var answer Answer
		for line := range strings.SplitSeq(lines, "|") {
			answer.Hear("info", line)
		}
		if got := answer.Thought.String(); got != want {
			t.Errorf("%q gives %q, want %q", lines, got, want)
		}
	}
}

func TestAnOptionIsReadWithItsRange(t *testing.T) {
	spin := ParseOption("name Move\tOverhead type spin default 10 min -5 max 100")
	if want := (Offer{Name: "Move Overhead", Default: "10", Min: -5, Max: 100, Whole: true}); !reflect.DeepEqual(spin, want) {
		t.Errorf("got %+v", spin)
	}
	combo := ParseOption("name Style type combo default Very Solid var Very Solid var Risky")
	for _, c := range []struct {
		offer       Offer
		value, want string
	}{
		{spin, "100", ""}, {spin, "101", "from -5 to 100"}, {spin, "1.5", "a whole number"},
		{combo, "very solid", ""}, {combo, "Wild", "one of Very Solid, Risky"}, {ParseOption("name File type string"), "x", ""},
	} {
		if got := c.offer.Misfit(c.value); got != c.want {
			t.Errorf("%s=%s gives %q, want %q", c.offer.Name, c.value, got, c.want)
		}
	}
}

func FuzzEngineLines(f *testing.F) {
	f.Add("depth 2 multipv 1 score cp -12 nodes 80 eq 0.5 pv a1")
	f.Add("name A b type spin default 1 min NaN max 9 var x")
	f.Fuzz(func(t *testing.T, line string) {
		var answer Answer
		answer.Hear("info", line)
		thought := answer.Thought
		if _, err := json.Marshal(thought); err != nil || thought.Depth < 0 || thought.Nodes < 0 || thought.CP != nil && thought.Mate != 0 {
			t.Errorf("heard %+v: %v", thought, err)
		}
		if offer := ParseOption(line); math.IsNaN(offer.Min) || math.IsNaN(offer.Max) {
			t.Errorf("read %+v", offer)
		}
	})
}
