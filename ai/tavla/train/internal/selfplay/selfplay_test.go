package selfplay

import (
	"context"
	"math/rand/v2"
	"reflect"
	"sync"
	"testing"

	"zar/ai/tavla/internal/odds"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/lesson"
	"zar/engine/tavla"
)

func TestARoundIsTheSameWhoeverPlaysItsGames(t *testing.T) {
	network, err := net.Load("")
	if err != nil {
		t.Fatal(err)
	}
	play := func(goroutines int) *lesson.Set {
		round := Round{Network: network, Kernel: net.Kernels()[0], Seed: 1, Games: 6, Lambda: 0.7}
		var wait sync.WaitGroup
		for range goroutines {
			wait.Go(func() { round.Work(context.Background()) })
		}
		wait.Wait()
		return round.Lessons()
	}
	if alone := play(1); alone.Positions() < 200 || !reflect.DeepEqual(alone, play(3)) {
		t.Errorf("one goroutine made %d positions, and three must make the same", alone.Positions())
	}
}

func TestACorrectionFadesAndChangesSidesOnItsWayBack(t *testing.T) {
	even := odds.Odds{Win: 30000, WinMars: 8000, LoseMars: 8000}
	calm := turn{lesson.Value{Boards: [2]tavla.Board{tavla.StartBoard()}, Odds: [2]odds.Odds{even}, Len: 1}, even}
	surprise := calm
	surprise.Odds[0].Win, surprise.Odds[0].WinMars = 34000, 10000
	p := player{lessons: &lesson.Set{}, turns: []turn{calm, calm, surprise}}
	p.teach(0.5)
	for i, want := range []odds.Odds{
		surprise.Odds[0], {Win: 28000, WinMars: 8000, LoseMars: 9000}, {Win: 31000, WinMars: 8500, LoseMars: 8000},
	} {
		if got := p.lessons.Values[net.Contact][i].Odds[0]; got != want {
			t.Errorf("%d turns earlier: got %+v, want %+v", i, got, want)
		}
	}
}

func TestEverySiegeIsAGameThatCanGoOn(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		if b := siege(rng); b.Check() != nil || b.Mover.Done() || b.Opponent.Done() {
			t.Fatalf("%v: %v", b, b.Check())
		}
	}
}
