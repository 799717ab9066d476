package tavla

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"zar/engine/game"
)

func mustDraft(t testing.TB, position Position, steps ...Step) Draft {
	t.Helper()
	draft, err := position.Draft()
	for n := 0; err == nil && n < len(steps); n++ {
		draft, err = draft.Step(int(steps[n].From), int(steps[n].To))
	}
	if err != nil {
		t.Fatalf("%v: %v", position, err)
	}
	return draft
}

func TestADraftReachesEveryLegalBoardAndNoDeadEnd(t *testing.T) {
	for _, position := range randomPositions(t, 4, 1500) {
		reached, seen := map[Board]bool{}, map[partial]bool{}
		var walk func(Draft)
		walk = func(draft Draft) {
			key := partial{board: draft.Board(), dice: draft.dice}
			if seen[key] && !position.rules.NoHitAndRun {
				return
			}
			seen[key] = true
			steps := draft.Steps()
			move, err := draft.Move()
			if (err == nil) != (len(steps) == 0) {
				t.Fatalf("%v after %v: the next steps are %v, and Move says %v", position, draft.Played(), steps, err)
			}
			if err == nil {
				reached[position.After(move).Board()] = true
			}
			for _, step := range steps {
				next, err := draft.Step(int(step.From), int(step.To))
				if err != nil {
					t.Fatalf("%v after %v: %v", position, draft.Played(), err)
				}
				walk(next)
			}
		}
		walk(mustDraft(t, position))
		if want := naiveResults(position); !maps.Equal(reached, want) {
			t.Fatalf("%v with %+v: drafts reach %d boards, want %d", position, position.Rules(), len(reached), len(want))
		}
	}
}

func TestADraftTakesOnlyTheStepsThatItOffersAndUndoesThem(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	for _, position := range randomPositions(t, 5, 200) {
		for draft := mustDraft(t, position); len(draft.Steps()) > 0; {
			offered := draft.Steps()
			for from := range uint8(Bar + 1) {
				for to := range from {
					if _, err := draft.Step(int(from), int(to)); (err == nil) != slices.Contains(offered, Step{from, to}) {
						t.Fatalf("%v after %v offers %v, but %d/%d gives %v", position, draft.Played(), offered, from, to, err)
					}
				}
			}
			step := offered[random.IntN(len(offered))]
			next, _ := draft.Step(int(step.From), int(step.To))
			undone, ok := next.Undo()
			if !ok || undone.partial != draft.partial {
				t.Fatalf("%v: undoing %v gives %+v, want %+v", position, step, undone.partial, draft.partial)
			}
			draft = next
		}
	}
}

func TestADraftTellsWhatHasHappened(t *testing.T) {
	position := rolled(t, setUp(t, Checkers{13: 2}, Checkers{12: 1, 3: 2}, game.Rules{}), "16")
	start := mustDraft(t, position)
	if _, ok := start.Undo(); ok || !slices.Equal(start.Dice(), []int{6, 1}) {
		t.Errorf("a new draft has the dice %v, and can be undone: %t", start.Dice(), ok)
	}
	draft := mustDraft(t, position, Step{13, 12})
	got := fmt.Sprint(draft.Played(), draft.Dice(), draft.Steps(), draft.Hit(0), draft.Hit(1), draft.Checkers(game.P2)[Bar])
	if want := "13/12 [6] [13/7 12/6] true false 1"; got != want {
		t.Errorf("the draft is %s, want %s", got, want)
	}
}

func TestARefusedStepNamesItsRule(t *testing.T) {
	for _, c := range []struct {
		mover, enemy Checkers
		roll         string
		before       []Step
		from, to     int
		want         Rule
	}{
		{Checkers{13: 2}, Checkers{20: 1}, "31", nil, 13, 26, RuleNotation},
		{Checkers{13: 2}, Checkers{20: 1}, "31", nil, 13, 16, RuleDirection},
		{Checkers{13: 2}, Checkers{20: 1}, "31", nil, 12, 9, RuleNoChecker},
		{Checkers{13: 2}, Checkers{20: 1}, "31", nil, 13, 9, RuleWrongDice},
		{Checkers{13: 2}, Checkers{20: 1}, "31", []Step{{13, 10}}, 13, 10, RuleWrongDice},
		{Checkers{13: 2}, Checkers{20: 1}, "31", []Step{{13, 10}, {13, 12}}, 12, 11, RuleWrongDice},
		{Checkers{13: 2}, Checkers{10: 2}, "31", nil, 13, 10, RuleGate},
		{Checkers{Bar: 1, 13: 2}, Checkers{20: 1}, "31", nil, 13, 10, RuleBarFirst},
		{Checkers{7: 1, 3: 1}, Checkers{20: 1}, "31", nil, 3, Off, RuleAllHome},
		{Checkers{5: 1, 3: 1}, Checkers{20: 1}, "41", nil, 3, Off, RuleHighestFirst},
		{Checkers{13: 1}, Checkers{2: 2}, "65", nil, 13, 8, RuleLargerDie},
		{Checkers{24: 1, 8: 1}, Checkers{18: 2, 1: 2, 17: 2}, "61", nil, 8, 7, RuleAllDice},
		{Checkers{8: 2}, Checkers{5: 1}, "31", []Step{{8, 5}}, 5, 4, RuleHitAndRun},
		{Checkers{8: 2}, Checkers{5: 1}, "33", []Step{{8, 5}, {8, 5}}, 5, 2, ""},
	} {
		position := rolled(t, setUp(t, c.mover, c.enemy, game.Rules{NoHitAndRun: true}), c.roll)
		if _, err := mustDraft(t, position, c.before...).Step(c.from, c.to); ruleOf(err) != c.want {
			t.Errorf("%v after %v: %d/%d gives %q (%v), want %q", position.XGID(), c.before, c.from, c.to, ruleOf(err), err, c.want)
		}
	}
}

func TestADraftNeedsARoll(t *testing.T) {
	if _, err := mustParse(t, startID).Draft(); ruleOf(err) != RuleRollFirst {
		t.Errorf("the error is %v", err)
	}
}
