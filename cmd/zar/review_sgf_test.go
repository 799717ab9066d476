package main

import (
	"encoding/json"
	"math"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"zar/engine/refdata"
)

func TestGNUBGShowsOurErrorsWithoutAnalysing(t *testing.T) {
	needProgram(t, "gnubg")
	t.Run("sample", func(t *testing.T) { checkSGF(t, docsFolder+"sample.mat") })
	for _, name := range []string{"xg/xg.xg", "matches/money.mat"} {
		t.Run(name, func(t *testing.T) { checkSGF(t, refdata.Path(t, name)) })
	}
}

// checkSGF takes a match through its JSON to SGF, and compares gnubg's statistics with the JSON.
func checkSGF(t *testing.T, file string) {
	folder := t.TempDir()
	saved := filepath.Join(folder, "review.json")
	outputOf(t, "review", "--depth", "2", file, "-o", saved)
	outputOf(t, "review", saved, "-o", filepath.Join(folder, "review.sgf"))
	var match struct {
		Players [2]struct {
			Moves, Unforced, Doubtful, Bad float64
			VeryBad                        float64 `json:"very_bad"`
			Loss, Luck                     float64
			Cube                           struct{ Loss float64 }
		}
	}
	if err := json.Unmarshal([]byte(readText(t, saved)), &match); err != nil {
		t.Fatal(err)
	}
	gnubg := exec.CommandContext(t.Context(), "gnubg", "-t", "-q", "-r")
	gnubg.Dir, gnubg.Env = folder, append(gnubg.Environ(), "HOME="+folder, "LC_ALL=C")
	gnubg.Stdin = strings.NewReader("set display off\nload match review.sgf\nshow statistics match\n")
	output, err := gnubg.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	// A row has p1's figure and p2's, each perhaps with another unit in brackets.
	shown := regexp.MustCompile(`\([^)]*\)`).ReplaceAllString(string(output), "")
	for side, player := range match.Players {
		for row, want := range map[string]float64{
			"Total moves": player.Moves, "Unforced moves": player.Unforced, "Luck total EMG": player.Luck,
			"Moves marked doubtful": player.Doubtful, "Moves marked bad": player.Bad, "Moves marked very bad": player.VeryBad,
			"Chequerplay statistics.*?Error total EMG": -player.Loss, "Cube statistics.*?Error total EMG": -player.Cube.Loss,
		} {
			figures := regexp.MustCompile(`(?s)` + row + ` +(\S+) +(\S+)`).FindStringSubmatch(shown)
			if figures == nil {
				t.Fatalf("gnubg shows no %s:\n%s", row, output)
			}
			got, err := strconv.ParseFloat(figures[1+side], 64)
			if err != nil || math.Abs(got-want) > 0.002 {
				t.Errorf("%s of p%d is %s in gnubg, and %g in the review", row, side+1, figures[1+side], want)
			}
		}
	}
}
