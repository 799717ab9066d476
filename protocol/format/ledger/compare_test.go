package ledger

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheTermThatDiffersIsNamed(t *testing.T) {
	long := strings.Repeat("folder/", 100)
	base := func() *Run {
		return &Run{Game: "tavla", SPRT: &SPRT{H1: 5}, Engines: []Engine{
			{Name: "a", Command: long + "old"},
			{Name: "b", Args: []string{long, "-x"}, Options: []Option{{Name: "Book", Value: long}, {Name: "Hash", Value: "8"}}},
		}}
	}
	for want, change := range map[string]func(*Run){
		`engine 2's option.hash is "16", not "8"`: func(r *Run) { r.Engines[1].Options[1].Value = "16" },
		`engine 2's args.2 is unset, not "-x"`:    func(r *Run) { r.Engines[1].Args = []string{long} },
		`folder/new", not …`:                      func(r *Run) { r.Engines[0].Command = long + "new" },
		`engine 1's name is "b", not "a"`:         func(r *Run) { r.Engines[0], r.Engines[1] = r.Engines[1], r.Engines[0] },
		`sprt.h1 is 3, not 5`:                     func(r *Run) { r.SPRT.H1 = 3 },
		`cube is true, not unset`:                 func(r *Run) { r.Cube = true },
	} {
		other := base()
		change(other)
		if err := base().Match(other); err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 200 {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	grown := base()
	grown.Engines[0].Digest, grown.Gauntlet, grown.Engines = "rebuilt", true, append(grown.Engines, Engine{Name: "c"})
	if err := errors.Join(base().Match(grown), grown.Match(base())); err != nil {
		t.Errorf("a rebuilt and an added engine make another run: %v", err)
	}
}

func TestTheFrozenTuningResumesWhereverItWasCut(t *testing.T) {
	text, path := sample(t, "tune-v1"), filepath.Join(t.TempDir(), "tune.jsonl")
	var terms *Tuning
	var trials []Trial
	err := ReadTuning(bytes.NewReader(text), func(read *Tuning) error { terms = read; return nil }, func(trial Trial) { trials = append(trials, trial) })
	if err != nil || len(trials) != 4 || len(terms.Parameters) != 2 || !SniffTuning(text[:100]) || Sniff(text[:100]) {
		t.Fatalf("%d trials: %v", len(trials), err)
	}
	for cut := 0; cut <= len(text); cut += 23 {
		if err := os.WriteFile(path, text[:cut], 0o600); err != nil {
			t.Fatal(err)
		}
		kept := 0
		file, err := ResumeTuning(path, terms.Match, func(Trial) { kept++ })
		if err != nil {
			t.Fatalf("cut at %d: %v", cut, err)
		}
		err = file.BeginTuning(terms)
		for _, trial := range trials[kept:] {
			err = errors.Join(err, file.AppendTrial(trial))
		}
		err = errors.Join(err, file.Close())
		if got, _ := os.ReadFile(path); err != nil || !bytes.Equal(got, text) {
			t.Fatalf("cut at %d: the record is not whole again: %v", cut, err)
		}
	}
}
