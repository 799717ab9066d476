package review

import (
	"fmt"
	"strings"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/app/lang"
)

// Rate is a loss over so many decisions that count for PR.
type Rate = review.Rate

// Tally adds up one player's decisions in one kind of game. The zero value is empty.
type Tally struct {
	Moves, Cube review.Summary
	// Diced tells that the game has dice, and so luck and PR.
	Diced bool
	scale review.Scale
	// faults counts the marked cube decisions by the action that was played.
	faults [game.Beaver + 1]int
}

// Add counts a decision.
func (t *Tally) Add(d *Decision) {
	t.Diced, t.scale = d.Best.Score.Chances != nil, review.ScaleOf(d.Position)
	if d.Cube == nil {
		t.Moves.Add(d.Turn)
		return
	}
	t.Cube.Add(d.Turn)
	if action, ok := d.Played.Moves[0].(game.CubeAction); ok && d.IsMistake() {
		t.faults[action]++
	}
}

// Merge counts all the decisions of another tally.
func (t *Tally) Merge(other Tally) {
	if other.Moves.Moves+other.Cube.Moves == 0 {
		return
	}
	t.Diced, t.scale = other.Diced, other.scale
	t.Moves.Merge(other.Moves)
	t.Cube.Merge(other.Cube)
	for action, count := range other.faults {
		t.faults[action] += count
	}
}

// Rate is that of checker play and the cube together.
func (t *Tally) Rate() Rate { return t.Moves.Rate.Plus(t.Cube.Rate) }

// Marks is the number of moves and cube decisions with a mark.
func (t *Tally) Marks(mark ai.Mark) int { return t.Moves.Marks[mark] + t.Cube.Marks[mark] }

// Rating is the rating for people, who get none from a handful of decisions.
func (t *Tally) Rating(v wording.Voice) string {
	if t.Rate().Few() {
		return v.Say("too few moves to rate")
	}
	return v.Token(t.scale.Rating(t.Rate()))
}

// PRs writes the PR of all decisions, of checker play and of the cube. Each is "" where it would say nothing.
func (t *Tally) PRs() (all, checker, cube string) {
	if !t.Diced || t.Rate().Few() {
		return "", "", ""
	}
	all = fmt.Sprintf("%.1f", t.Rate().PR())
	if t.Cube.Rate.Decisions == 0 {
		return all, "", ""
	}
	return all, fmt.Sprintf("%.1f", t.Moves.Rate.PR()), fmt.Sprintf("%.1f", t.Cube.Rate.PR())
}

// CubeFaults lists the marked cube decisions, like "2 missed doubles, 1 wrong take", or is "".
func (t *Tally) CubeFaults(v wording.Voice) string {
	var faults []string
	for action, name := range [...]lang.Key{"%d missed doubles", "%d wrong doubles", "%d wrong takes", "%d wrong drops", "%d wrong beavers"} {
		if t.faults[action] > 0 {
			faults = append(faults, v.Say(name, t.faults[action]))
		}
	}
	return strings.Join(faults, ", ")
}

func tallyHeader(v wording.Voice, first ...lang.Key) (header []string) {
	for _, name := range append(first, "moves", "unforced", "error rate", "PR", "checker", "cube", "rating", "doubtful", "bad", "very bad", "luck") {
		header = append(header, v.Say(name))
	}
	return header
}

func (t *Tally) row(v wording.Voice, first ...string) []string {
	all, checker, cube := t.PRs()
	row := append(first, fmt.Sprint(t.Moves.Moves), fmt.Sprint(t.Moves.Unforced), fmt.Sprintf("%.4f", t.Moves.ErrorRate()), all, checker, cube, t.Rating(v),
		fmt.Sprint(t.Marks(ai.Doubtful)), fmt.Sprint(t.Marks(ai.Bad)), fmt.Sprint(t.Marks(ai.VeryBad)), "")
	if t.Diced {
		row[len(row)-1] = wording.Signed(t.Moves.Luck)
	}
	return row
}
