package train

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"testing"

	"zar/ai/tzaar/internal/fit"
	"zar/ai/tzaar/net"
	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

func TestTrainingDependsOnTheSeedAndNotOnTheThreads(t *testing.T) {
	var files [3][]byte
	for i, run := range []Training{{Seed: 1, Threads: 1}, {Seed: 1, Threads: 3}, {Seed: 2, Threads: 1}} {
		run.Game, run.Path, run.Rounds, run.positions = tzaar.Small, filepath.Join(t.TempDir(), "weights"), 1, 300
		if err := Train(context.Background(), run, nil); err != nil {
			t.Fatal(err)
		}
		files[i], _ = os.ReadFile(run.Path)
	}
	if !bytes.Equal(files[0], files[1]) || bytes.Equal(files[0], files[2]) {
		t.Error("the same seed must give the same weights, and another seed others")
	}
}

func TestAStoppedRunResumesFromItsLastRound(t *testing.T) {
	run := Training{Game: tzaarhex.Game{}, Path: filepath.Join(t.TempDir(), "weights"), Rounds: 3, positions: 300}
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
	for i, want := range []float32{0.5 + 0.3*lambda, 0.2, 0.5 + 0.5*lambda} {
		if got := samples[i].Target; math.Abs(float64(got-want)) > 1e-6 {
			t.Errorf("target %d is %v, want %v", i, got, want)
		}
	}
}

func TestTrainingFailsAtOnceWhereItCannotSave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "absent", "weights")
	for _, resume := range []bool{false, true} {
		if err := Train(context.Background(), Training{Game: tzaar.Large, Path: path, Resume: resume}, nil); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("the error is %v", err)
		}
	}
}
