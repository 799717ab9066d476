package train

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"zar/ai/tzaar/internal/fit"
	"zar/ai/tzaar/net"
	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// usual gives a run the default rates, and the default depth if it has none.
func usual(run Training) Training {
	defaults := DefaultTraining()
	run.Steps = max(run.Steps, defaults.Steps)
	run.Rate, run.FinalRate = defaults.Rate, defaults.FinalRate
	return run
}

func TestTrainingDependsOnTheSeedAndNotOnTheThreads(t *testing.T) {
	var files [3][]byte
	for i, run := range []Training{{Seed: 1, Threads: 1}, {Seed: 1, Threads: 3}, {Seed: 2, Threads: 1}} {
		run.Game, run.Path, run.Rounds, run.positions = tzaar.Small, filepath.Join(t.TempDir(), "weights"), 1, 300
		if err := Train(context.Background(), usual(run), nil); err != nil {
			t.Fatal(err)
		}
		files[i], _ = os.ReadFile(run.Path)
	}
	if !bytes.Equal(files[0], files[1]) || bytes.Equal(files[0], files[2]) {
		t.Error("the same seed must give the same weights, and another seed others")
	}
}

func TestAStoppedRunResumesFromItsLastRound(t *testing.T) {
	run := usual(Training{Game: tzaarhex.Game{}, Path: filepath.Join(t.TempDir(), "weights"), Rounds: 3, positions: 300})
	stopped, stop := context.WithCancel(context.Background())
	if err := Train(stopped, run, func(Progress) { stop() }); !errors.Is(err, context.Canceled) {
		t.Fatalf("a stopped run returns %v", err)
	}
	if err := Train(context.Background(), run, nil); !errors.Is(err, fs.ErrExist) {
		t.Fatalf("a new run over an old one returns %v", err)
	}
	run.Resume, run.Rounds = true, 0
	var rounds []int
	if err := Train(context.Background(), run, func(p Progress) { rounds = append(rounds, p.Round) }); err != nil || len(rounds) != 2 || rounds[0] != 2 {
		t.Fatalf("the resumed run does the rounds %v, and returns %v", rounds, err)
	}
	network, err := net.Load(run.Game, run.Path)
	if err != nil {
		t.Fatal(err)
	}
	if header := network.Header; header.Round != 3 || header.Rounds != 3 {
		t.Errorf("the file is at round %d of %d", header.Round, header.Rounds)
	}
}

func TestATargetTakesInWhatFollowsUpToARandomStep(t *testing.T) {
	at := func(target float32, side game.Side, explored bool) moment {
		return moment{fit.Sample{Target: target}, side, explored}
	}
	samples := blend([]moment{at(0.5, game.P2, false), at(0.2, game.P1, true), at(0.5, game.P1, false)}, 0, game.P2)
	for i, want := range []float32{0.5 + 0.3*discount*lambda*discount, 0.5 - 0.3*discount, 0.5 + 0.5*lambda*discount} {
		if got := samples[i].Target; math.Abs(float64(got-want)) > 1e-6 {
			t.Errorf("target %d is %v, want %v", i, got, want)
		}
	}
}

func TestTrainingFailsAtOnceWhereItCannotSave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "absent", "weights")
	for _, resume := range []bool{false, true} {
		if err := Train(context.Background(), usual(Training{Game: tzaar.Large, Path: path, Resume: resume}), nil); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("the error is %v", err)
		}
	}
}

func TestARunFromANetworkStartsWithItsWeights(t *testing.T) {
	dir := t.TempDir()
	first := usual(Training{Game: tzaar.Small, Path: filepath.Join(dir, "first"), Seed: 1, Rounds: 1, Steps: 2, positions: 300})
	second := usual(Training{Game: tzaar.Small, Path: filepath.Join(dir, "second"), Seed: 2, Rounds: 7, From: first.Path})
	stopped, stop := context.WithCancel(context.Background())
	stop()
	if err := errors.Join(Train(context.Background(), first, nil), Train(stopped, second, nil)); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	from, err := net.Load(tzaar.Small, first.Path)
	begun, other := net.Load(tzaar.Small, second.Path)
	if err = errors.Join(err, other); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(from.Rows, begun.Rows) || from.Heads != begun.Heads || begun.Header != (net.Header{Game: "tzaar", Seed: 2, Rounds: 7}) {
		t.Errorf("the run begins as %v, or with other weights", begun.Header)
	}
}

func TestABookDependsOnTheSeedAndNotOnTheThreads(t *testing.T) {
	var books [3][]game.Position
	for i, book := range []Book{{Seed: 1, Threads: 1}, {Seed: 1, Threads: 3}, {Seed: 2, Threads: 1}} {
		book.Game, book.Positions, book.Nodes, book.Least, book.Most = tzaar.Small, 3, 200, 100, 500
		var err error
		if books[i], err = MakeBook(context.Background(), book, func(int) {}); err != nil || len(books[i]) != 3 {
			t.Fatal(books[i], err)
		}
	}
	if !slices.Equal(books[0], books[1]) || slices.Equal(books[0], books[2]) {
		t.Errorf("the books are %v", books)
	}
}
