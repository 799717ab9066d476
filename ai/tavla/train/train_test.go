package train

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/adler32"
	"hash/crc32"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"zar/ai/tavla/net"
	"zar/engine/tavla"
)

func tinyPlan() Plan {
	plan := DefaultPlan()
	plan.Widths, plan.Positions, plan.Batch, plan.Window, plan.Reuse = []int{128}, 3000, 512, 4000, 2
	return plan
}

func mustRun(t *testing.T, plan Plan, files Files, threads int) (metrics []Progress) {
	t.Helper()
	if err := Run(context.Background(), plan, files, threads, func(p Progress) { metrics = append(metrics, p) }); err != nil {
		t.Fatal(err)
	}
	return metrics
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestARandomNetworkLearnsFromAShard(t *testing.T) {
	if testing.Short() {
		t.Skip("trains for seconds")
	}
	dir, plan := t.TempDir(), tinyPlan()
	plan.Strewn, plan.RivalTurns = 0, 1 // for the most rankings of ordinary play in a small shard
	shard := filepath.Join(dir, "shard")
	if err := WriteShard(context.Background(), plan, shard, 2, func(Progress) {}); err != nil {
		t.Fatal(err)
	}
	plan.Shards, plan.Positions, plan.Reuse, plan.Rate, plan.FinalRate = []string{shard}, 25_000, 3, 0.01, 0.01
	metrics := mustRun(t, plan, Files{Network: filepath.Join(dir, "net")}, 2)
	first, last := metrics[0].Metrics, metrics[len(metrics)-1].Metrics
	if last.Contact > first.Contact/2 || last.Pruner > first.Pruner/2 {
		t.Errorf("the errors went from %+v to %+v", first, last)
	}
}

func TestTheSeedPicksTheNetwork(t *testing.T) {
	run := func(seed uint64) []byte {
		plan, path := tinyPlan(), filepath.Join(t.TempDir(), "net")
		plan.Seed, plan.Positions = seed, 1000
		mustRun(t, plan, Files{Network: path}, 2)
		return read(t, path)
	}
	if one := run(1); !bytes.Equal(one, run(1)) || bytes.Equal(one, run(2)) {
		t.Error("the same seed must give the same network, and another seed another")
	}
}

func TestAStoppedRunGoesOnFromItsCheckpoint(t *testing.T) {
	plan, files := tinyPlan(), Files{Network: filepath.Join(t.TempDir(), "net")}
	ctx, stop := context.WithCancel(context.Background())
	var reached int64
	err := Run(ctx, plan, files, 1, func(p Progress) {
		if reached = p.Positions; reached > plan.Positions/2 {
			stop()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	if err := Run(ctx, plan, files, 1, nil); !errors.Is(err, os.ErrExist) {
		t.Errorf("without Resume: got %v", err)
	}
	other := plan
	other.Seed, files.Resume = 9, true
	if err := Run(ctx, other, files, 1, nil); err == nil || !strings.Contains(err.Error(), "another start, seed") {
		t.Errorf("with another seed: got %v", err)
	}
	if first := mustRun(t, plan, files, 1)[0]; first.Positions-first.Fresh != reached {
		t.Errorf("it stopped at %d, and went on with %+v", reached, first)
	}
	if _, err := net.Load(tavla.Tavla, files.Network); err != nil || vacant(files.checkpoint()) != nil {
		t.Errorf("it must leave a network and no checkpoint: %v", err)
	}
}

// frozenCheckpoint is in version 1 of the format, from tinyPlan. It must open in every later release, as must that of version 2.
const frozenCheckpoint = "testdata/version1.checkpoint"

func TestTheFrozenCheckpointsOpenWhole(t *testing.T) {
	for path, want := range map[string]uint32{frozenCheckpoint: 0x34c83a99, "testdata/version2.checkpoint": 0x2b5cf8a7} {
		plan, copied := tinyPlan(), filepath.Join(t.TempDir(), "copy")
		if path != frozenCheckpoint {
			plan.Large = []int{128}
		}
		c, err := begin(&plan, path)
		if err != nil {
			t.Fatal(err)
		}
		if err := c.save(copied); err != nil {
			t.Fatal(err)
		}
		if again, err := begin(&plan, copied); err != nil || !reflect.DeepEqual(again, c) {
			t.Errorf("%s is not written back as it was read: %v", path, err)
		}
		if sum := adler32.Checksum(read(t, copied)); c.done == 0 || sum != want {
			t.Errorf("%s is at %d positions, with the checksum %#x", path, c.done, sum)
		}
	}
}

func FuzzCheckpoint(f *testing.F) {
	good := read(f, frozenCheckpoint)
	f.Add(uint32(130), []byte{1}, uint32(0))
	f.Add(uint32(200), []byte{0, 0, 0xc0, 0x7f}, uint32(9))
	// The fuzzer edits a good file, and the checksum is mended, so that it reaches the fields.
	f.Fuzz(func(t *testing.T, at uint32, patch []byte, cut uint32) {
		body := bytes.Clone(good[:len(good)-4-int(cut)%(len(good)-4)])
		copy(body[int(at)%len(body):], patch)
		c, err := decodeCheckpoint(binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body)))
		if err == nil && len(c.average[net.Pruner]) != 2 {
			t.Errorf("it took a pruner of %d layers", len(c.average[net.Pruner]))
		}
	})
}
