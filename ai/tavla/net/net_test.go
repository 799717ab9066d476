package net

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"zar/ai/internal/kernel"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/internal/sample"
	"zar/engine/tavla"
)

func shipped(t testing.TB) *Network { return load(t, "") }

func plainKernel() Kernel { return Kernels()[len(Kernels())-1] }

func TestEveryKernelFromASharedAccumulatorGivesThePlainBitsFromScratch(t *testing.T) {
	forEachShipped(t, checkKernels)
}

func forEachShipped(t *testing.T, check func(*testing.T, *Network)) {
	for _, variant := range []tavla.Variant{tavla.Tavla, tavla.Nardy} {
		network, err := Load(variant, "")
		if err != nil || network.Variant() != variant {
			t.Fatalf("%s: %v", variant, err)
		}
		t.Run(variant.String(), func(t *testing.T) { check(t, network) })
	}
}

func checkKernels(t *testing.T, network *Network) {
	turns, plain := sample.TurnsOf(network.Variant(), 1, 1500), NewEvaluator(network, plainKernel())
	want := make([]eval.Probabilities, len(turns))
	for i, turn := range turns {
		next := turn.Board.After(turn.Play)
		if want[i] = plain.Evaluate(&next); want[i] != want[i].Ordered() {
			t.Fatalf("%s has the probabilities %v", next.PositionID(), want[i])
		}
	}
	for _, k := range Kernels() {
		e := NewEvaluator(network, k)
		after, fresh := make([]eval.Probabilities, len(turns)), make([]eval.Probabilities, len(turns))
		for i, turn := range turns {
			e.Focus(&turn.Board)
			e.QueueAfter(&after[i], turn.Play, new(turn.Board.After(turn.Play)))
		}
		for i, turn := range turns {
			e.Queue(&fresh[i], new(turn.Board.After(turn.Play)))
		}
		e.Flush()
		for i, turn := range turns {
			if after[i] != want[i] || fresh[i] != want[i] {
				t.Fatalf("%s differs on %s after %v", k.Name(), turn.Board.PositionID(), turn.Play)
			}
		}
	}
}

func TestRankScoresTheBoardAfterEachPlay(t *testing.T) { forEachShipped(t, checkRank) }

func checkRank(t *testing.T, network *Network) {
	for _, k := range Kernels() {
		e, plain := NewEvaluator(network, k), plainKernel().set
		for _, turn := range sample.TurnsOf(network.Variant(), 2, 200) {
			plays := turn.Board.AppendPlays(nil, turn.Roll)
			scores := make([]int32, len(plays))
			e.Focus(&turn.Board)
			e.Rank(scores, plays)
			var list inputs.List
			var sum kernel.Chunk
			var want [1]int32
			last := len(plays) - 1
			next := turn.Board.After(plays[last])
			plain.Accumulate(&sum, &sum, network.models[Pruner].first.strips[0], list[:network.encoder.Board(&list, &next)])
			plain.Rank(want[:], &sum, &network.pruner.head, network.pruner.rows, []uint16{noStep, noStep}, 2)
			if scores[last] != want[0] {
				t.Fatalf("%s: %s after %v scores %d, want %d", k.Name(), turn.Board.PositionID(), plays[last], scores[last], want[0])
			}
		}
	}
}

func TestASavedMarsHasNoChance(t *testing.T) {
	b := sample.Board(tavla.Checkers{1: 2, 24: 1}, tavla.Checkers{6: 5, 5: 5, 4: 4})
	if o := NewEvaluator(shipped(t), plainKernel()).Evaluate(&b); o.WinMars != 0 || o.LoseMars != 0 || o.Win == 0 {
		t.Errorf("got %+v", o)
	}
}

func TestANetworkOfAnotherVariantIsRefused(t *testing.T) {
	for variant, want := range map[tavla.Variant]string{tavla.Nardy: "tavla.net: the network plays tavla, not nardy", tavla.Tavla: "nardy.net: the network plays nardy, not tavla"} {
		path, _, _ := strings.Cut(want, ":")
		if _, err := Load(variant, path); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestDecayIsTheExponential(t *testing.T) {
	for gap := uint64(0); gap < 10*LogitUnit; gap += 9973 {
		if ratio := float64(decay(gap)) / (1 << 30) / math.Exp(-float64(gap)/LogitUnit); math.Abs(ratio-1) > 0.0003 {
			t.Fatalf("at %d it is off by a factor of %g", gap, ratio)
		}
	}
	if got := decay(math.MaxUint32); got != 0 {
		t.Errorf("the widest gap gives %d", got)
	}
}

func TestTheEnvironmentForcesAKernel(t *testing.T) {
	t.Setenv("ZAR_KERNEL", "go")
	if k, err := ChooseKernel(); err != nil || k.Name() != "go" {
		t.Errorf("got %q, %v", k.Name(), err)
	}
	t.Setenv("ZAR_KERNEL", "abacus")
	if _, err := ChooseKernel(); err == nil || !strings.Contains(err.Error(), "abacus") {
		t.Errorf("got %v", err)
	}
}

// frozen is a network in version 1 of the format. It must open, and evaluate alike, in every later release.
// So must that of version 2, which has a large model and is told the stakes.
const frozen, frozen2 = "testdata/version1.net", "testdata/version2.net"

func load(t testing.TB, path string) *Network {
	t.Helper()
	network, err := Load(tavla.Tavla, path)
	if err != nil {
		t.Fatal(err)
	}
	return network
}

// lopsided are stakes that differ for the two sides.
func lopsided() eval.Stakes {
	return eval.Stakes{WinMars: 2 * eval.Point, LoseMars: eval.Point / 3, LoseTriple: eval.Point}
}

func TestTheFrozenNetworksOpenWholeAndEvaluateAsTheyDid(t *testing.T) {
	for network, want := range map[*Network]uint32{load(t, frozen): 0x64eca11b, load(t, frozen2): 0x4f1babbc, load(t, frozen2).Large(): 0x408af0e6} {
		if again, err := Decode(network.Encode()); err != nil || !reflect.DeepEqual(again.layers, network.layers) {
			t.Errorf("%s is not written back as it was read: %v", network.Name(), err)
		}
		e, sum := NewEvaluator(network, Kernels()[0]), crc32.NewIEEE()
		e.SetStakes(lopsided())
		for _, turn := range sample.Turns(3, 2000) {
			if err := binary.Write(sum, binary.LittleEndian, e.Evaluate(&turn.Board)); err != nil {
				t.Fatal(err)
			}
		}
		if got := sum.Sum32(); got != want {
			t.Errorf("the probabilities of %s have the checksum %#x, want %#x", network.Name(), got, want)
		}
	}
}

func TestProbabilitiesDependOnTheStakesOfTheSideToRollAndNotOnEarlierOnes(t *testing.T) {
	network := load(t, frozen2).Large()
	all := []eval.Stakes{lopsided(), lopsided().Flipped(), eval.PointsPlay(false), lopsided(), eval.PointsPlay(true)}
	used, differing := NewEvaluator(network, Kernels()[0]), 0
	for i, turn := range sample.Turns(5, 100) {
		stakes, next, fresh := all[i%len(all)], turn.Board.After(turn.Play), NewEvaluator(network, Kernels()[0])
		var got eval.Probabilities
		used.Focus(&turn.Board)
		used.SetStakes(stakes)
		used.QueueAfter(&got, turn.Play, &next)
		used.SetStakes(all[i%3])
		used.Flush()
		if fresh.Evaluate(&next) != got {
			differing++
		}
		if fresh.SetStakes(stakes.Flipped()); fresh.Evaluate(&next) != got {
			t.Fatalf("%s at the stakes %v", next.PositionID(), stakes)
		}
	}
	if differing < 50 || network.StakesKey(all[0]) == network.StakesKey(all[1]) || load(t, frozen).StakesKey(all[0]) != 0 {
		t.Errorf("the stakes changed the probabilities of %d boards, or the keys do not tell them apart", differing)
	}
}

func TestAStackThatOverflowsAddsUpAlikeInEveryWay(t *testing.T) {
	// Four checkers on the six point come to the one number that has no negative.
	layers := load(t, frozen).layers
	for below := range 4 {
		layers[Contact][0].Weights[int(inputs.Checker(inputs.Opponent, 6, below))*layers[Contact][0].Cols+1] = 8192
	}
	network, err := assemble("steep", inputs.Sets()[0], layers)
	if err != nil {
		t.Fatal(err)
	}
	b := sample.Board(tavla.Checkers{24: 2, 13: 9, 6: 4}, tavla.Checkers{24: 2, 13: 9, 6: 4})
	var list inputs.List
	var want kernel.Chunk
	plainKernel().set.Accumulate(&want, &want, network.models[Contact].first.strips[0], list[:network.encoder.Board(&list, &b)])
	for _, k := range Kernels() {
		e := NewEvaluator(network, k)
		if e.Focus(&b); e.base(Contact)[0] != want {
			t.Errorf("%s: the stacks do not add up to their checkers", k.Name())
		}
	}
}

// resealed returns a file's bytes with a right checksum.
func resealed(data []byte) []byte {
	body := bytes.Clone(data[:max(len(data)-4, 0)])
	return binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	good := shipped(t).Encode()
	replaced := func(old, with string) []byte { return bytes.Replace(good, []byte(old), []byte(with), 1) }
	narrow := *shipped(t)
	narrow.layers[Race] = narrow.layers[Pruner]
	for cause, data := range map[string][]byte{
		"not a Tavla network":       []byte("hello"),
		"cut off or damaged":        good[:len(good)/2],
		"checksum":                  replaced(shipped(t).inputs.Name, "tavla-999"),
		"version 3":                 replaced("network 2", "network 3"),
		`input set is "tavla-999"`:  resealed(replaced(shipped(t).inputs.Name, "tavla-999")),
		"ends inside a field":       resealed(good[:len(good)/2]),
		"follow the last field":     resealed(append(bytes.Clone(good), 0)),
		"race model has a layer 1 ": narrow.Encode(),
	} {
		if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func FuzzNetwork(f *testing.F) {
	good, err := os.ReadFile(frozen2)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(uint32(30), []byte{1}, uint32(0))
	f.Add(uint32(70), []byte{0, 128, 0, 128}, uint32(100))
	// The fuzzer edits a good file, and the checksum is mended, so that it reaches the fields.
	f.Fuzz(func(t *testing.T, at uint32, patch []byte, cut uint32) {
		data := bytes.Clone(good[:len(good)-int(cut)%len(good)])
		copy(data[int(at)%len(data):], patch)
		network, err := Decode(resealed(data))
		if err != nil {
			return
		}
		e, b := NewLargeEvaluator(network, Kernels()[0]), tavla.StartBoard()
		if o := e.Evaluate(&b); o != o.Ordered() {
			t.Errorf("the probabilities are %+v", o)
		}
	})
}

func BenchmarkEvaluate(b *testing.B) {
	turns := sample.Turns(4, 4096)
	for _, k := range Kernels() {
		for size, network := range map[string]*Network{"fast": shipped(b), "large": shipped(b).Large()} {
			b.Run(size+"/"+k.Name(), func(b *testing.B) {
				e, result := NewEvaluator(network, k), new(eval.Probabilities)
				for i := 0; b.Loop(); i++ {
					e.Queue(result, &turns[i%len(turns)].Board)
				}
			})
		}
	}
}
