package expectimax

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"zar/ai/review"
	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/refdata"
	"zar/engine/tavla"
)

func backgammon() game.Rules { return game.Rules{OpeningDice: true, TripleMars: true, Cube: true} }

func parsed(t testing.TB, id string, rules game.Rules) *game.History {
	t.Helper()
	position, err := tavla.ParsePosition(id, rules)
	if err != nil {
		t.Fatal(err)
	}
	return game.NewHistory(position)
}

func number(t testing.TB, text string) float64 {
	t.Helper()
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		t.Fatal(err)
	}
	return value
}

// lossOf looks the engine's move up in a list of results with their losses. One that
// is not listed loses as much as the worst that is, and at least 0.1.
func lossOf(t *testing.T, p *Player, history *game.History, depth int, list string) float64 {
	board := history.Position().(tavla.Position).Board()
	next, loss := board.After(atDepth(p, history, depth, 1).Best().(tavla.Move).Play()), 0.1
	for listed := range strings.FieldsSeq(list) {
		id, text, _ := strings.Cut(listed, ":")
		if id == next.PositionID() {
			return number(t, text)
		}
		loss = max(loss, number(t, text))
	}
	return loss
}

func assertMeanLoss(t *testing.T, file string, bound float64, loss func(row []string) float64) {
	t.Helper()
	rows, total := refdata.Rows(t, file), 0.0
	for _, row := range rows {
		total += loss(row)
	}
	mean := total / float64(len(rows))
	if t.Logf("%s: mean loss %.5f", file, mean); mean >= bound {
		t.Errorf("%s: the mean loss is %.5f, and must be under %g", file, mean, bound)
	}
}

func TestDepthOneLosesLittleOnTheReferenceDecisions(t *testing.T) {
	p := newPlayer(t, search.Config{})
	assertMeanLoss(t, "tavla-decisions.tsv", 0.0017, func(row []string) float64 {
		board, err := tavla.ParsePositionID(row[0])
		if err != nil {
			t.Fatal(err)
		}
		return lossOf(t, p, forPoints(t, board, row[1]), 1, row[4])
	})
}

func TestDepthThreeLosesLittleOnTheReferencePlaysWithTheCube(t *testing.T) {
	p := newPlayer(t, search.Config{})
	assertMeanLoss(t, "xg/cube-plays.tsv", 0.0012, func(row []string) float64 {
		return lossOf(t, p, parsed(t, row[0], backgammon()), 3, row[1])
	})
}

func TestDepthThreeLosesLittleOnTheReferenceCubeDecisions(t *testing.T) {
	p := newPlayer(t, search.Config{})
	assertMeanLoss(t, "cube-decisions.tsv", 0.003, func(row []string) float64 {
		ours := p.Cube(context.Background(), parsed(t, row[0], backgammon()), search.Limits{Depth: 3}, nil)
		theirs := search.CubeReport{NoDouble: number(t, row[1]), DoubleTake: number(t, row[2]), DoubleDrop: number(t, row[3])}
		return review.CubeLoss(theirs, ours.Action) + review.CubeLoss(theirs, ours.Reply)
	})
}
