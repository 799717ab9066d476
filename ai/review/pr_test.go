package review

import (
	"testing"

	"zar/ai/search"
	"zar/engine/game"
)

func cubeTurn(played game.CubeAction, noDouble, take float64) CubeTurn {
	r := search.CubeReport{NoDouble: noDouble, DoubleTake: take, DoubleDrop: 1, Reply: game.Take, Offered: played.IsReply()}
	if take >= 1 {
		r.Reply = game.Drop
	}
	if r.Doubled() > noDouble {
		r.Action = game.Double
	}
	return CubeTurn{Played: played, Report: r, Loss: CubeLoss(r, played)}
}

func TestCubeDecisionsAreCountedAndWordedAsPlayersDo(t *testing.T) {
	for _, c := range []struct {
		played         game.CubeAction
		noDouble, take float64
		obvious        bool
		verdict, fault string
	}{
		{game.NoDouble, 0.1, -0.2, true, "No double", ""},
		{game.NoDouble, 0.5, 0.31, false, "No double", ""},
		{game.NoDouble, 0.5, 0.6, false, "Double, take", "missed double"},
		{game.NoDouble, 1, 1.5, true, "No double", ""},
		{game.NoDouble, 1.1, 1.9, false, "Too good", ""},
		{game.NoDouble, 1.3, 1.9, true, "Too good", ""},
		{game.NoDouble, -0.95, -1.02, true, "No double", ""},
		{game.Double, 0.1, -0.2, false, "No double", "wrong double"},
		{game.Take, 0.1, -0.2, false, "No double", ""},
		{game.Take, 0.9, 1.2, false, "Double, drop", "wrong take"},
		{game.Drop, 0.5, 0.6, false, "Double, take", "wrong drop"},
	} {
		turn := cubeTurn(c.played, c.noDouble, c.take)
		if verdict := CubeVerdict(turn.Report, game.Cube{}); turn.Obvious() != c.obvious || verdict != c.verdict || turn.Fault() != c.fault {
			t.Errorf("%+v: got %v, %q, %q", c, turn.Obvious(), verdict, turn.Fault())
		}
	}
	if got := CubeVerdict(cubeTurn(game.NoDouble, 0.5, 0.3).Report, game.Cube{Owned: true}); got != "No redouble" {
		t.Errorf("with an owned cube: got %q", got)
	}
	if got := (Rate{Decisions: 50, Loss: 0.25}).PR(); got != 2.5 {
		t.Errorf("got a PR of %g", got)
	}
}
