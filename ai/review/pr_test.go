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

func TestCubeDecisionsAreCountedAndFaultedAsPlayersDo(t *testing.T) {
	for _, c := range []struct {
		played         game.CubeAction
		noDouble, take float64
		obvious        bool
		fault          string
	}{
		{game.NoDouble, 0.1, -0.2, true, ""},
		{game.NoDouble, 0.5, 0.31, false, ""},
		{game.NoDouble, 0.5, 0.6, false, "missed double"},
		{game.NoDouble, 1, 1.5, true, ""},
		{game.NoDouble, 1.1, 1.9, false, ""},
		{game.NoDouble, 1.3, 1.9, true, ""},
		{game.NoDouble, -0.95, -1.02, true, ""},
		{game.Double, 0.1, -0.2, false, "wrong double"},
		{game.Take, 0.1, -0.2, false, ""},
		{game.Take, 0.9, 1.2, false, "wrong take"},
		{game.Drop, 0.5, 0.6, false, "wrong drop"},
	} {
		turn := cubeTurn(c.played, c.noDouble, c.take)
		if turn.Obvious() != c.obvious || turn.Fault() != c.fault {
			t.Errorf("%+v: got %v, %q", c, turn.Obvious(), turn.Fault())
		}
	}
	if got := (Rate{Decisions: 50, Loss: 0.25}).PR(); got != 2.5 {
		t.Errorf("got a PR of %g", got)
	}
}
