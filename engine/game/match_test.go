package game

import "testing"

func TestTheCrawfordGameComesOnce(t *testing.T) {
	cube := Rules{Cube: true, MatchLength: 5}
	for _, c := range []struct {
		before, want Setup
		result       Result
		goesOn       bool
	}{
		{Setup{Rules: cube}, Setup{Turn: P2, Score: [2]int{0, 2}}, Win(P2, 2), true},
		{Setup{Rules: cube, Score: [2]int{2, 3}}, Setup{Score: [2]int{4, 3}, Crawford: true}, Win(P1, 2), true},
		{Setup{Rules: cube, Score: [2]int{4, 1}, Crawford: true}, Setup{Turn: P2, Score: [2]int{4, 2}}, Win(P2, 1), true},
		{Setup{Rules: cube, Score: [2]int{4, 2}}, Setup{Turn: P2, Score: [2]int{4, 4}}, Win(P2, 2), true},
		{Setup{Rules: cube, Score: [2]int{4, 2}, Crawford: true}, Setup{Score: [2]int{4, 2}, Crawford: true}, Result{Outcome: Draw}, true},
		{Setup{Rules: cube, Score: [2]int{3, 0}}, Setup{Score: [2]int{5, 0}}, Win(P1, 2), false},
		{Setup{Rules: Rules{MatchLength: 5}}, Setup{Score: [2]int{4, 0}}, Win(P1, 4), true},
		{Setup{Rules: Rules{Cube: true, MatchLength: 5, NoCrawford: true}}, Setup{Score: [2]int{4, 0}}, Win(P1, 4), true},
		{Setup{Rules: Rules{Cube: true}}, Setup{Score: [2]int{8, 0}}, Win(P1, 8), true},
	} {
		c.want.Rules = c.before.Rules
		if got, goesOn := c.before.Next(c.result); got != c.want || goesOn != c.goesOn {
			t.Errorf("after %+v and %+v comes %+v, %t", c.before, c.result, got, goesOn)
		}
	}
}
