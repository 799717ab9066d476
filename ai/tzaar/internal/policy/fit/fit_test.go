package main

import (
	"math/rand/v2"
	"testing"

	"zar/ai/tzaar/internal/policy"
	"zar/ai/tzaar/internal/testgames"
)

func TestAPolicyPutsTheBestStepEarlyInPositionsThatItNeverSaw(t *testing.T) {
	for _, rules := range testgames.Boards {
		random := rand.New(rand.NewPCG(3, 4))
		teacher, err := newTeacher(rules, 1, 0, random)
		if err != nil {
			t.Fatal(err)
		}
		taught, unseen := teacher.lessons(1500), teacher.lessons(300)
		byLot := 0.0
		for _, l := range unseen {
			byLot += min(4/float64(len(l.cues)), 1) / float64(len(unseen))
		}
		for name, weights := range map[string]*policy.Weights{"learnt": learn(taught, random), "shipped": teacher.shipped} {
			if share := shareAmongFirst(4, weights, unseen); share < byLot+0.15 {
				t.Errorf("%s: the %s policy has the best step among its first four in %.2f of positions, and a lot in %.2f", rules.Name(), name, share, byLot)
			}
		}
	}
}
