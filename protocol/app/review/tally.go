package review

import (
	"fmt"
	"strings"

	"zar/ai"
	"zar/ai/review"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
)

// Rate is a loss over so many decisions that count for PR.
type Rate struct {
	Decisions int
	Loss      float64
}

// Add counts a decision, if PR does.
func (r *Rate) Add(d *Decision) {
	if d.Counted {
		r.Decisions++
		r.Loss += d.Loss
	}
}

// Plus returns the rate of both together.
func (r Rate) Plus(other Rate) Rate { return Rate{r.Decisions + other.Decisions, r.Loss + other.Loss} }

// PR is the performance rating.
func (r Rate) PR() float64 { return review.PR(r.Loss, r.Decisions) }

// Few reports whether the decisions are too few for a rating.
func (r Rate) Few() bool { return r.Decisions < review.FewMoves }

// Tally adds up one player's decisions in one kind of game. The zero value is empty.
type Tally struct {
	Moves, Cube        review.Summary
	MoveRate, CubeRate Rate
	// Diced tells that the game has dice, and so luck and PR.
	Diced bool
	// faults counts the marked cube decisions by the action that was played.
	faults [game.Beaver + 1]int
}

// Add counts a decision.
func (t *Tally) Add(d *Decision) {
	if t.Diced = d.Best.Score.Chances != nil; d.Cube == nil {
		t.Moves.Add(d.Turn)
		t.MoveRate.Add(d)
		return
	}
	t.Cube.Add(d.Turn)
	t.CubeRate.Add(d)
	if action, ok := d.Played.Moves[0].(game.CubeAction); ok && d.IsMistake() {
		t.faults[action]++
	}
}

// Rate is that of checker play and the cube together.
func (t *Tally) Rate() Rate { return t.MoveRate.Plus(t.CubeRate) }

// Marks is the number of moves and cube decisions with a mark.
func (t *Tally) Marks(mark ai.Mark) int { return t.Moves.Marks[mark] + t.Cube.Marks[mark] }

// Rating is the rating for people, who get none from a handful of moves.
func (t *Tally) Rating() string {
	if t.Moves.Provisional() {
		return "too few moves to rate"
	}
	return t.Moves.Rating()
}

// PRs writes the PR of all decisions, of checker play and of the cube. Each is "" where it would say nothing.
func (t *Tally) PRs() (all, checker, cube string) {
	if !t.Diced || t.Moves.Provisional() {
		return "", "", ""
	}
	if all = fmt.Sprintf("%.1f", t.Rate().PR()); t.CubeRate.Decisions == 0 {
		return all, "", ""
	}
	return all, fmt.Sprintf("%.1f", t.MoveRate.PR()), fmt.Sprintf("%.1f", t.CubeRate.PR())
}

// CubeFaults lists the marked cube decisions, like "2 missed doubles, 1 wrong take", or is "".
func (t *Tally) CubeFaults() string {
	var faults []string
	for action, name := range [...]string{"missed double", "wrong double", "wrong take", "wrong drop", "wrong beaver"} {
		if t.faults[action] > 0 {
			faults = append(faults, wording.Count(t.faults[action], name, name+"s"))
		}
	}
	return strings.Join(faults, ", ")
}

func tallyHeader(first ...string) []string {
	return append(first, "moves", "unforced", "error rate", "PR", "checker", "cube", "rating", "doubtful", "bad", "very bad", "luck")
}

func (t *Tally) row(first ...string) []string {
	all, checker, cube := t.PRs()
	row := append(first, fmt.Sprint(t.Moves.Moves), fmt.Sprint(t.Moves.Unforced), fmt.Sprintf("%.4f", t.Moves.ErrorRate()), all, checker, cube, t.Rating(),
		fmt.Sprint(t.Marks(ai.Doubtful)), fmt.Sprint(t.Marks(ai.Bad)), fmt.Sprint(t.Marks(ai.VeryBad)), "")
	if t.Diced {
		row[len(row)-1] = wording.Signed(t.Moves.Luck)
	}
	return row
}
