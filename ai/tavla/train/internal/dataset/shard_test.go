package dataset

import (
	"bytes"
	"encoding/binary"
	"hash/adler32"
	"hash/crc32"
	"os"
	"reflect"
	"strings"
	"testing"

	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/net"
	"zar/engine/tavla"
)

// frozen is a shard in version 1 of the format. It must open in every later release, as must that of version 2.
const frozen = "testdata/version1.shard"

func TestTheFrozenShardsOpenWhole(t *testing.T) {
	for path, want := range map[string]struct {
		positions, rankings int
		sum                 uint32 // of the shard as it is written today
	}{frozen: {318, 33, 0xe78e77bf}, "testdata/version2.shard": {553, 31, 0x9ed318c6}} {
		set, err := Load(tavla.Tavla, path)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := Decode(tavla.Tavla, set.Encode(tavla.Tavla)); err != nil || !reflect.DeepEqual(again, set) {
			t.Errorf("%s is not written back as it was read: %v", path, err)
		}
		sum := adler32.Checksum(set.Encode(tavla.Tavla))
		if int(set.Positions()) != want.positions || len(set.Rankings) != want.rankings || sum != want.sum {
			t.Errorf("%s has %d positions and %d rankings, with the checksum %#x", path, set.Positions(), len(set.Rankings), sum)
		}
	}
}

func TestTheFrozenShardOfNardyOpensWholeAndOnlyForNardy(t *testing.T) {
	const path = "testdata/nardy2.shard"
	set, err := Load(tavla.Nardy, path)
	if err != nil {
		t.Fatal(err)
	}
	stored, err := os.ReadFile(path)
	if err != nil || !bytes.Equal(set.Encode(tavla.Nardy), stored) || set.Rankings[0].Board.Variant != tavla.Nardy {
		t.Errorf("it is not written back as it was read: %v", err)
	}
	for variant, other := range map[tavla.Variant]string{tavla.Tavla: path, tavla.Nardy: frozen} {
		if _, err := Load(variant, other); err == nil {
			t.Errorf("%s is taken for a shard of %s", other, variant)
		}
	}
}

func TestAnImpossibleSampleIsRefusedWithItsPlace(t *testing.T) {
	for cause, damage := range map[string]func(*Set){
		"checkers, not 15":      func(s *Set) { s.Samples[net.Contact][0].Boards[0].Mover[3] += 9 },
		"contradict":            func(s *Set) { s.Samples[net.Contact][0].Probabilities[0].WinMars = 65535 },
		"no checker can go":     func(s *Set) { s.Rankings[0].Plays[0][0].From = 30 },
		"a stake is 200":        func(s *Set) { s.Rankings[0].Stakes[2] = 200 },
		"has 1 parts":           func(s *Set) { s.Rankings[0].Len = 1 },
		"shard holds no positi": func(s *Set) { *s = Set{} },
	} {
		set, err := Load(tavla.Tavla, frozen)
		if err != nil {
			t.Fatal(err)
		}
		damage(set)
		if _, err := Decode(tavla.Tavla, set.Encode(tavla.Tavla)); err == nil || !strings.Contains(err.Error(), cause) || !strings.HasPrefix(err.Error(), "byte ") {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func FuzzShard(f *testing.F) {
	set, err := Load(tavla.Tavla, frozen)
	if err != nil {
		f.Fatal(err)
	}
	small := set.Part(0, len(set.Rankings)/2).Encode(tavla.Tavla)
	f.Add(small[:len(small)-4])
	encoder := inputs.Newest(tavla.Tavla).NewEncoder()
	// The checksum is mended, so that the fuzzer reaches the fields. Whatever is accepted must be fit to learn from.
	f.Fuzz(func(_ *testing.T, body []byte) {
		set, err := Decode(tavla.Tavla, binary.LittleEndian.AppendUint32(bytes.Clone(body), crc32.ChecksumIEEE(body)))
		if err != nil {
			return
		}
		var list inputs.List
		for _, value := range append(set.Samples[net.Contact], set.Samples[net.Race]...) {
			encoder.Features(&list, encoder.Board(&list, &value.Boards[0]), &value.Boards[0])
		}
		for _, ranking := range set.Rankings {
			for _, play := range ranking.Plays {
				encoder.Play(&list, encoder.Board(&list, &ranking.Board), &ranking.Board, play)
			}
		}
	})
}
