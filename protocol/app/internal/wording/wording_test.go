package wording

import (
	"testing"

	"zar/ai"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/lang/langtest"
)

func TestEveryKeyIsTranslated(t *testing.T) {
	langtest.Check(t, catalogue, ".", "../../view", "../../review", "../../analyze")
}

func TestCubeVerdicts(t *testing.T) {
	for want, c := range map[string]struct {
		noDouble, take float64
		action, reply  game.CubeAction
		owned          bool
	}{
		"No double":                  {0.5, 0.3, game.NoDouble, game.Take, false},
		"No redouble":                {0.5, 0.3, game.NoDouble, game.Take, true},
		"Double, take":               {0.7, 0.8, game.Double, game.Take, false},
		"Redouble, drop":             {0.9, 1.3, game.Double, game.Drop, true},
		"Too good to double, take":   {1.1, 0.9, game.NoDouble, game.Take, false},
		"Too good to redouble, drop": {1.2, 2.0, game.NoDouble, game.Drop, true},
	} {
		report := ai.CubeReport{NoDouble: c.noDouble, DoubleTake: c.take, DoubleDrop: 1, Action: c.action, Reply: c.reply}
		if got := English().CubeVerdict(report, game.Cube{Owned: c.owned}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhyNamesWhatOnlyTheBetterMoveDoes(t *testing.T) {
	for _, c := range []struct{ position, better, worse, want string }{
		{"-b----E-C---eE---c-e----B-:0:0:1:31", "8/5 6/5", "13/10 6/5", "The move 8/5 6/5 makes the 5-point, leaves no shot instead of 18: wins +5.0%, gammon losses -2.0%."},
		{"-b----E-C---eE---c-da---B-:0:0:1:43", "24/20* 24/21", "13/6", "The move 24/21 24/20* hits: wins +5.0%, gammon losses -2.0%."},
		{"-BBB--A------------bb-----:0:0:1:21", "2/off 1/off", "6/3", "The move 2/off 1/off bears off 2 more: wins +5.0%, gammon losses -2.0%."},
	} {
		position, err := tavla.ParsePosition("XGID="+c.position+":0:0:0:0:10", tavla.Backgammon())
		if err != nil {
			t.Fatal(err)
		}
		line := func(text string, win, loseMars float64) ai.Line {
			move, err := position.ParseMove(text)
			if err != nil {
				t.Fatal(err)
			}
			return ai.Line{Moves: []game.Move{move}, Score: ai.Score{Chances: &ai.Chances{Win: win, LoseMars: loseMars}}}
		}
		if got := English().Why(position, line(c.better, 0.55, 0.1), line(c.worse, 0.5, 0.12)); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}
