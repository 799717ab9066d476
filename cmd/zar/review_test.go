package main

import (
	"encoding/json"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zar/engine/refdata"
)

// outputOf runs a command line that must succeed.
func outputOf(t *testing.T, args ...string) string {
	t.Helper()
	var out, notices strings.Builder
	if status := run(t.Context(), console{in: strings.NewReader(""), out: &out, err: &notices}, args); status != exitOK {
		t.Fatalf("%v ends with %d: %s", args, status, &notices)
	}
	return out.String()
}

func TestEachMistakeAsPrintedHasTheReviewsBestMove(t *testing.T) {
	file := refdata.Path(t, "xg/xg.xg")
	type decision struct {
		Position, Best, Mark string
		Depth                int
	}
	var match struct {
		Games []struct {
			Moves []decision
			Cube  []decision `json:"cube_decisions"`
		}
	}
	if err := json.Unmarshal([]byte(outputOf(t, "review", "--json", file)), &match); err != nil {
		t.Fatal(err)
	}
	var positions []string
	for _, g := range match.Games {
		for _, d := range slices.Concat(g.Moves, g.Cube) {
			if d.Mark != "fine" {
				positions = append(positions, d.Position)
				checkBest(t, d.Position, d.Best, d.Depth)
			}
		}
	}
	if len(positions) < 20 {
		t.Fatalf("the match has only %d mistakes", len(positions))
	}
	slices.Sort(positions)
	for pattern, output := range map[string]string{
		`(?m)^Turn \d+, .* loses .*\n  (\S+)$`: outputOf(t, "review", file),
		`<code>([^<]+)</code></article>`:       outputOf(t, "review", "--html", file),
	} {
		var printed []string
		for _, found := range regexp.MustCompile(pattern).FindAllStringSubmatch(output, -1) {
			printed = append(printed, html.UnescapeString(found[1]))
		}
		slices.Sort(printed)
		if !slices.Equal(printed, positions) {
			t.Errorf("%s finds %v, but the JSON has %v", pattern, printed, positions)
		}
	}
}

func checkBest(t *testing.T, position, best string, depth int) {
	t.Helper()
	var answer struct {
		Moves []struct{ Move string }
		Cube  struct{ Action, Reply string }
	}
	if err := json.Unmarshal([]byte(outputOf(t, "analyze", "--json", "--depth", strconv.Itoa(depth), position)), &answer); err != nil {
		t.Fatal(err)
	}
	if len(answer.Moves) > 0 && answer.Moves[0].Move == best || best == answer.Cube.Action || best == answer.Cube.Reply {
		return
	}
	t.Errorf("%s: analyze has %+v, and the review %s", position, answer, best)
}
