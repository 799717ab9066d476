package lookahead

import (
	"slices"
	"testing"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/sample"
	"zar/ai/tavla/net"
	"zar/engine/dice"
	"zar/engine/tavla"
)

func TestTheCacheAnswersOnlyForTheSameBoardWayAndEpoch(t *testing.T) {
	cache := NewCache(1)
	for i, turn := range sample.Turns(1, 3000) {
		want, flipped := eval.Probabilities{Win: uint16(i), WinMars: 1, WinTriple: 2, LoseMars: 3, LoseTriple: 4}, turn.Board.Flipped()
		cache.Put(cache.Key(&turn.Board, 0), want)
		got, found := cache.Get(cache.Key(&turn.Board, 0))
		_, otherWay := cache.Get(cache.Key(&turn.Board, 1))
		_, otherBoard := cache.Get(cache.Key(&flipped, 0))
		cache.Forget()
		_, remembered := cache.Get(cache.Key(&turn.Board, 0))
		if !found || got != want || otherWay || otherBoard && flipped != turn.Board || remembered {
			t.Fatalf("%s: got %v %v %v %v %v", turn.Board.PositionID(), got, found, otherWay, otherBoard, remembered)
		}
	}
}

func TestASlotThatTwoWroteAtOnceMatchesNoKey(t *testing.T) {
	cache, b := NewCache(1), tavla.StartBoard()
	key := cache.Key(&b, 0)
	cache.Put(key, eval.Probabilities{Win: 1})
	key.slot.data.Store(2)
	if got, found := cache.Get(key); found {
		t.Errorf("got %v", got)
	}
}

func TestTheMoveFilterKeepsTheBestWithinItsMargin(t *testing.T) {
	for filter, want := range map[MoveFilter][]uint8{{9, 0}: {2}, {9, 30}: {0, 2, 4}, {2, 30}: {2, 4}, {3, 500}: {2, 4, 0}} {
		scores, plays := []int32{20, -90, 50, 19, 40}, make([]tavla.Play, 5)
		for i := range plays {
			plays[i][0].From = uint8(i)
		}
		var got []uint8
		for _, play := range sift(plays, scores, filter) {
			got = append(got, play[0].From)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%+v keeps %v, want %v", filter, got, want)
		}
	}
}

func TestWeighingAllRollsTogetherGivesEachPlayItsOwnStaticValue(t *testing.T) {
	network, err := net.Load(tavla.Tavla, "")
	if err != nil {
		t.Fatal(err)
	}
	stakes, single := eval.PointsPlay(false), New(network, net.Kernels()[0], MoveFilter{})
	goal := Goal{Stakes: stakes}
	for _, cache := range [...]*Cache{nil, NewCache(1)} {
		evaluator := New(network, net.Kernels()[0], MoveFilter{})
		evaluator.Cache = cache
		for _, turn := range sample.Turns(5, 150) {
			var choices []Choice
			for _, roll := range dice.Distinct() {
				choices = AppendChoices(choices, turn.Board.AppendPlays(nil, roll))
			}
			evaluator.Focus(&turn.Board, goal)
			evaluator.Weigh(choices[:len(choices)/3], Fast) // so that the cache knows some of them, by either model
			evaluator.Weigh(choices[:len(choices)/2], Large)
			evaluator.Weigh(choices, Large)
			for _, got := range choices {
				next := turn.Board.After(got.Play)
				own := single.Static(&next, goal.Flipped()).Flipped()
				if want := (Choice{got.Play, next, own, stakes.Equity(own)}); got != want {
					t.Fatalf("%s: got %v, want %v", turn.Board.PositionID(), got, want)
				}
			}
		}
	}
}
