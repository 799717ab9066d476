package levels

import (
	"slices"
	"testing"

	"zar/ai/search"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// style is the mean, over many moves, of what they leave. It is counted without the package's own traits.
type style struct {
	blots, gates float64
	risk         float64 // the chance that the opponent rolls a hit
	loss         float64 // in points, against the best move at depth 1
}

func styleOf(player, evaluator search.Player, positions []tavla.Position) style {
	var s style
	share := 1 / float64(len(positions))
	for _, position := range positions {
		move := choice(player, position)
		after := position.After(move).Board()
		for _, count := range after.Opponent[1:tavla.Bar] {
			if count == 1 {
				s.blots += share
			} else if count > 1 {
				s.gates += share
			}
		}
		for _, roll := range dice.Distinct() {
			hits := func(play tavla.Play) bool { return after.After(play).Mover[tavla.Bar] > after.Opponent[tavla.Bar] }
			if slices.ContainsFunc(after.AppendPlays(nil, roll), hits) {
				s.risk += share * float64(roll.Ways()) / 36
			}
		}
		equity := func(moves ...game.Move) float64 {
			return ask(evaluator, position, search.Request{Limits: search.Limits{Depth: 1}, Moves: moves}).Lines[0].Score.Chances.Equity
		}
		s.loss += share * (equity() - equity(move))
	}
	return s
}

// With -v this prints a table of the styles.
func TestEachMasterKeepsHisStyleAndHisRank(t *testing.T) {
	positions, evaluator, styles := decisions(t, 2000), newJudge(t), map[string]style{}
	for _, level := range Levels(tavla.Tavla) {
		s := styleOf(level.Player(evaluator, 0), evaluator, positions)
		styles[level.Name] = s
		t.Logf("| `%s` | %.2f | %.2f | %.1f%% | %.3f |", level.Name, s.blots, s.gates, 100*s.risk, s.loss)
	}
	for name, s := range styles {
		if name != "nuri" && s.blots <= styles["nuri"].blots {
			t.Errorf("%s leaves no more blots than Nuri", name)
		}
		if name != "rifat" && s.gates >= styles["rifat"].gates {
			t.Errorf("%s makes as many gates as Rıfat", name)
		}
		if name != "cemal" && s.risk >= styles["cemal"].risk {
			t.Errorf("%s takes as many risks as Cemal", name)
		}
	}
	for _, ladder := range [][]string{{"easy", "medium", "hard"}, {"husnu", "nuri", "rifat", "cemal", "tahsin"}} {
		for n, name := range ladder[1:] {
			if styles[name].loss >= styles[ladder[n]].loss {
				t.Errorf("%s errs as much as %s", name, ladder[n])
			}
		}
	}
}

func TestAWeakLevelsMistakeAlwaysBuysSomethingVisible(t *testing.T) {
	evaluator, easy, mistakes := newJudge(t), newPlayer(t, "easy", 0), 0
	for _, position := range decisions(t, 500) {
		played, best := choice(easy, position), ask(evaluator, position, search.Request{Limits: search.Limits{Depth: 1}}).Best()
		if played == best {
			continue
		}
		mistakes++
		got, missed := traitsOf(new(position.After(played).Board())), traitsOf(new(position.After(best.(tavla.Move)).Board()))
		gains := func(n trait) bool { return got[n] > missed[n] }
		if got[blots] >= missed[blots] && !slices.ContainsFunc([]trait{gates, homeGates, hits, runners, atHome}, gains) {
			t.Errorf("%v: %v gains nothing over %v", position, played, best)
		}
	}
	if mistakes < 50 {
		t.Errorf("easy makes only %d mistakes in 500 moves", mistakes)
	}
}

func TestTraitsCountWhatTheMoveLeft(t *testing.T) {
	position := mustParse(t, "XGID=-a--aB-B-A---B------c-b-A-:0:0:1:00:0:0:0:0:10")
	move, err := position.Resolve("53:9/4*,13/10")
	if err != nil {
		t.Fatal(err)
	}
	// The blots are on 24, 13, 10 and 4. One die reaches 24 from 22, and 4 from the bar. Seven checkers were off.
	want := traits{blots: 4, anyBlot: 1, nearBlots: 2, gates: 2, homeGates: 1, hits: 1, runners: 14, atHome: 10}
	if got := traitsOf(new(position.After(move).Board())); got != want {
		t.Errorf("the traits are %v, want %v", got, want)
	}
}
