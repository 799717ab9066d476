package terminal

import (
	"strings"
	"testing"

	"zar/protocol/app/lang"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

func TestADrillShowsAllOfItsTerms(t *testing.T) {
	state := schema.State{
		Profile: &schema.Profile{},
		Board:   &schema.Board{Shape: schema.TavlaShape, Pips: &[2]int{167, 160}},
		Drill: &schema.Drill{
			Rules: "backgammon+NoHitAndRun+Nackgammon+Cube", Text: "Find the best move.", Bottom: schema.P1,
			Length: 7, Score: [2]int{6, 3}, Cube: &schema.Cube{Crawford: true},
		},
	}
	canvas := paint.NewCanvas(false)
	voice{catalogue.Printer(lang.English)}.drawDrillPanel(canvas, state)
	for _, want := range []string{"Find the best move.", "167 : 160", "6 : 3", "Crawford game", "backgammon", "+NoHitAndRun", "+Nackgammon+Cube"} {
		if !strings.Contains(canvas.String(), want) {
			t.Errorf("the panel lacks %q:\n%s", want, canvas)
		}
	}
}
