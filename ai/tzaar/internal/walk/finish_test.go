package walk

import (
	"slices"
	"testing"

	"zar/ai/tzaar/internal/testgames"
	"zar/ai/tzaar/net"
	"zar/engine/game"
	"zar/engine/tzaarhex"
)

// winsAtOnce tries every step of the present turn.
func winsAtOnce(w Walker) bool {
	side := w.Turn()
	steps, _ := w.Steps()
	return slices.ContainsFunc(steps, func(step Step) bool {
		w.Play(step)
		defer w.Undo()
		if w.Turn() == side {
			return winsAtOnce(w)
		}
		return w.Status() == Lost
	})
}

// lateWalks calls visit with a walker at each of the last positions of some random games.
func lateWalks(rules game.Game, games int, visit func(Walker, game.Position)) {
	w := New(testgames.Random(rules, 0).Position(), net.Blank(net.Header{Game: rules.Name()}))
	for seed := range games {
		whole := testgames.Random(rules, seed)
		for turn := max(whole.Len()-6, 0); turn < whole.Len(); turn++ {
			w.Start(whole.Prefix(turn))
			visit(w, whole.At(turn))
		}
	}
}

func TestFinishFindsAWinJustWhereThereIsOne(t *testing.T) {
	for i, rules := range testgames.Boards {
		wins := 0
		lateWalks(rules, [3]int{20, 4, 60}[i], func(w Walker, position game.Position) {
			want, line := winsAtOnce(w), slices.Clone(w.Finish().Line)
			if want != (len(line) > 0) {
				t.Fatalf("%s: the line is %v, and a win at once %v", position, line, want)
			}
			if want && position.Play(w.Moves(line)[0]).Result().PointsFor(position.Turn()) != 1 {
				t.Fatalf("%s: %v does not win", position, w.Moves(line))
			}
			wins += min(len(line), 1)
		})
		if wins < 3 {
			t.Errorf("%s: only %d wins were checked", rules.Name(), wins)
		}
	}
}

func TestEveryStepThatIsNoParryLoses(t *testing.T) {
	dropped := 0
	lateWalks(tzaarhex.Game{}, 30, func(w Walker, position game.Position) {
		captures, _ := w.Steps()
		for _, capture := range captures {
			w.Play(capture)
			for _, step := range needlessSteps(w) {
				w.Play(step)
				if dropped++; w.Status() != Won && (w.Status() != Open || len(w.Finish().Line) == 0) {
					t.Fatalf("%s: %v and %v hold", position, capture.action(), step.action())
				}
				w.Undo()
			}
			w.Undo()
		}
	})
	if dropped < 1000 {
		t.Errorf("only %d steps were checked", dropped)
	}
}

// needlessSteps returns the steps that Parries drops, if the opponent threatens to win.
func needlessSteps(w Walker) []Step {
	pass, ok := w.Pass()
	if !ok {
		return nil
	}
	var threat []Step
	if w.Play(pass); w.Status() == Open {
		threat = slices.Clone(w.Finish().Line)
	}
	if w.Undo(); len(threat) == 0 {
		return nil
	}
	steps, _ := w.Steps()
	parries, _ := w.Parries(slices.Clone(steps), threat)
	return slices.DeleteFunc(steps, func(step Step) bool { return slices.Contains(parries, step) })
}
