package lesson

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
	"strings"
	"testing"

	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/net"
)

// frozen is a shard in version 1 of the format. It must open in every later release.
const frozen = "testdata/version1.shard"

func TestTheFrozenShardOpensWhole(t *testing.T) {
	set, err := Load(frozen)
	if err != nil {
		t.Fatal(err)
	}
	if data, _ := os.ReadFile(frozen); !bytes.Equal(set.Encode(), data) {
		t.Error("it is not written back as it was read")
	}
	if set.Positions() != 318 || len(set.Rankings) != 33 {
		t.Errorf("it has %d positions and %d rankings", set.Positions(), len(set.Rankings))
	}
}

func TestAnImpossibleLessonIsRefusedWithItsPlace(t *testing.T) {
	for cause, damage := range map[string]func(*Set){
		"checkers, not 15":      func(s *Set) { s.Values[net.Contact][0].Boards[0].Mover[3] += 9 },
		"contradict":            func(s *Set) { s.Values[net.Contact][0].Odds[0].WinMars = 65535 },
		"no checker can go":     func(s *Set) { s.Rankings[0].Plays[0][0].From = 30 },
		"has 1 parts":           func(s *Set) { s.Rankings[0].Len = 1 },
		"shard holds no positi": func(s *Set) { *s = Set{} },
	} {
		set, err := Load(frozen)
		if err != nil {
			t.Fatal(err)
		}
		damage(set)
		if _, err := Decode(set.Encode()); err == nil || !strings.Contains(err.Error(), cause) || !strings.HasPrefix(err.Error(), "byte ") {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func FuzzShard(f *testing.F) {
	set, err := Load(frozen)
	if err != nil {
		f.Fatal(err)
	}
	small := set.Part(0, len(set.Rankings)/2).Encode()
	f.Add(small[:len(small)-4])
	encoder := inputs.NewEncoder()
	// The checksum is mended, so that the fuzzer reaches the fields. Whatever is accepted must be fit to study.
	f.Fuzz(func(_ *testing.T, body []byte) {
		set, err := Decode(binary.LittleEndian.AppendUint32(bytes.Clone(body), crc32.ChecksumIEEE(body)))
		if err != nil {
			return
		}
		var list inputs.List
		for _, value := range append(set.Values[net.Contact], set.Values[net.Race]...) {
			encoder.Features(&list, encoder.Board(&list, &value.Boards[0]), &value.Boards[0])
		}
		for _, ranking := range set.Rankings {
			for _, play := range ranking.Plays {
				encoder.Play(&list, encoder.Board(&list, &ranking.Board), &ranking.Board, play)
			}
		}
	})
}
