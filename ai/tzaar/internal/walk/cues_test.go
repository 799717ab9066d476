package walk_test

import (
	"slices"
	"testing"

	"zar/ai/tzaar/internal/policy"
	"zar/ai/tzaar/internal/testgames"
	"zar/ai/tzaar/internal/walk"
	"zar/ai/tzaar/net"
	"zar/engine/game"
)

// eachList visits the steps of every position of some random games.
func eachList(t *testing.T, rules game.Game, visit func(walker walk.Walker, steps []walk.Step)) {
	t.Helper()
	network, err := net.Load(rules, "")
	if err != nil {
		t.Fatal(err)
	}
	var walker walk.Walker
	for seed := range 3 {
		history := testgames.Random(rules, seed)
		for n := 1; n < min(history.Len(), 40); n++ {
			if walker == nil {
				walker = walk.New(history.Position(), network)
			}
			walker.Start(history.Prefix(n))
			steps, _ := walker.Steps()
			visit(walker, steps)
		}
	}
}

func TestEachCueStaysInItsBlockWhateverTheOrderOfTheSteps(t *testing.T) {
	for _, rules := range testgames.Boards {
		blocks := map[uint16]int{}
		eachList(t, rules, func(walker walk.Walker, steps []walk.Step) {
			want := slices.Clone(walker.Cues(steps))
			for _, cues := range want {
				for block, cue := range cues {
					if known, seen := blocks[cue]; cue >= policy.Rows || cue > 0 && seen && known != block {
						t.Fatalf("%s: cue %d is in block %d, and was in %d", rules.Name(), cue, block, known)
					}
					blocks[cue] = block
				}
			}
			slices.Reverse(steps)
			slices.Reverse(want)
			if !slices.Equal(walker.Cues(steps), want) {
				t.Fatalf("%s: the cues depend on the order", rules.Name())
			}
		})
	}
}

// It fails if the cues have changed since the policies were learnt.
func TestTheShippedPoliciesFindTheNetworksBestStep(t *testing.T) {
	for _, rules := range testgames.Boards {
		weights, err := policy.Shipped(rules)
		if err != nil {
			t.Fatal(err)
		}
		ahead, all := 0, 0
		eachList(t, rules, func(walker walk.Walker, steps []walk.Step) {
			cues := slices.Clone(walker.Cues(steps))
			best := weights.Logit(&cues[bestByNetwork(walker, steps)])
			for i := range cues {
				if weights.Logit(&cues[i]) >= best {
					ahead++
				}
			}
			all += len(steps)
		})
		if ahead > 2*all/5 {
			t.Errorf("%s: %d of %d steps rank as high as the best, where chance gives half", rules.Name(), ahead, all)
		}
	}
}

func bestByNetwork(walker walk.Walker, steps []walk.Step) int {
	scores, side := make([]int, len(steps)), walker.Turn()
	for i, step := range steps {
		walker.Play(step)
		switch walker.Status() {
		case walk.Open:
			scores[i] = int(walker.Evaluate().Score)
		case walk.Won:
			scores[i] = net.MaxScore
		case walk.Lost:
			scores[i] = -net.MaxScore
		}
		if walker.Turn() != side {
			scores[i] = -scores[i]
		}
		walker.Undo()
	}
	return slices.Index(scores, slices.Max(scores))
}
