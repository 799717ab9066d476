package table

import (
	"bytes"
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/cryptotest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"zar/ai"
	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/table/store"
)

func sample(tb testing.TB) []byte { return readSample(tb, "table-v1.json") }

func readSample(tb testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestADamagedFileIsNamedAndKept(t *testing.T) {
	good := string(sample(t))
	for _, test := range []struct{ old, new, want string }{
		{good, "", "line 1"},
		{good, good[:len(good)/2], "unexpected end"},
		{good, good + "{}", "after top-level value"},
		{good, "null", "no version"},
		{good, strings.Repeat("[", 100_000), "max depth"},
		{good, good + strings.Repeat(" ", store.MaxSize), "limit of 4 MiB"},
		{`"masters_beaten": 1`, `"masters_beaten": 6`, "6 masters"},
		{`"masters_beaten": 1`, `"masters_beaten": "1"`, "line 11"},
		{`"masters_beaten"`, `"masters"`, "unknown field"},
		{`"on_table": "coffeehouse"`, `"on_table": "floor"`, "floor"},
		{`"secret": "7"`, `"secret": "8"`, "does not have its hash"},
		{`"level": "nuri"`, `"level": "nobody"`, "no level"},
		{`"65:24/18,18/13"`, `"64:24/18,18/14"`, "game 1: turn 1"},
		{`"65:24/18,18/13"`, `"65:24/19,19/13"`, "gate"},
		{`"points": 10`, `"points": -10`, "streak"},
	} {
		if !strings.Contains(good, test.old) {
			t.Fatalf("the sample lacks %s", test.old)
		}
		s := sit(t, []byte(strings.Replace(good, test.old, test.new, 1)))
		for _, line := range []string{"state", "new", "set pips off"} {
			if answer := s.try(line); answer.OK || answer.Error.Code != schema.DamagedFile || !strings.Contains(answer.Error.Message, test.want) {
				t.Errorf("with %.40q, %s is answered with %v, want a damaged file and %q", test.new, line, answer.Error, test.want)
			}
		}
	}
}

func TestDamageToTheSecondVersionsFieldsIsNamed(t *testing.T) {
	good := string(readSample(t, "table-v2.json"))
	for _, test := range []struct{ old, new, want string }{
		{`"language": "tr"`, `"language": "xx"`, "no language"},
		{`"board": {`, `"daily": {`, "no named match"},
		{`"2-1"`, `"2-1", "3-3"`, "never played"},
		{`"3-1",`, ``, "game 1: turn 1"},
		{`"6-2"`, `"7-2"`, "board match"},
		{`"concede": 2`, `"concede": 3`, "no such offer"},
		{`"concede": 0`, `"concede": 1`, "no such offer"},
		{`"game": 2`, `"game": 9`, "game 3"},
		{`"take"`, `"beaver"`, "game 3: turn 3"},
		{`"verdict": "very bad"`, `"verdict": "odd"`, "warning"},
		{`"box": 1`, `"box": 7`, "the drill: position 1"},
		{`"card": 1`, `"card": 2`, "not in the list"},
		{`"answer": "31:24/21,21/20",`, ``, "half a verdict"},
	} {
		if !strings.Contains(good, test.old) {
			t.Fatalf("the sample lacks %s", test.old)
		}
		answer := sit(t, []byte(strings.Replace(good, test.old, test.new, 1))).try("state")
		if answer.OK || answer.Error.Code != schema.DamagedFile || !strings.Contains(answer.Error.Message, test.want) {
			t.Errorf("%q is answered with %v, want a damaged file and %q", test.new, answer.Error, test.want)
		}
	}
}

func TestAnEditorsEncodingIsNoDamage(t *testing.T) {
	good := sample(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(good)
	if err != nil {
		t.Fatal(err)
	}
	for _, data := range [][]byte{utf16, append([]byte("\uFEFF"), good...), bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n"))} {
		if got, want := asJSON(sit(t, data).state), asJSON(sit(t, good).state); got != want {
			t.Errorf("%.20q gives %s", data, got)
		}
	}
}

type fullDisk struct{ store.Store }

func (fullDisk) Swap(_, _ []byte) error { return syscall.ENOSPC }

func TestARollThatCannotBeSavedIsNotShown(t *testing.T) {
	s := sit(t, nil)
	s.do("new level human", "roll")
	s.table.store = fullDisk{s.store}
	s.refused("roll", schema.NotSaved)
	s.table.store = s.store
	s.do("roll")
}

func TestTablesThatShareAFileLoseNoAction(t *testing.T) {
	folder := t.TempDir()
	do := func(table *Table, line string) schema.Answer {
		return table.Do(context.Background(), ai.Config{}, strings.Fields(line))
	}
	open := func() *Table { return &Table{store: store.Folder(folder), now: time.Now} }
	do(open(), "new level human length 5")
	var finished atomic.Int64
	var clients sync.WaitGroup
	for n := range 3 {
		clients.Go(func() {
			table, random := open(), rand.New(rand.NewPCG(uint64(n), 0))
			answer := do(table, "state")
			for range 100 {
				if answer = do(table, blindLine(answer.State, random)); answer.State.Match == nil {
					t.Errorf("the match is gone: %v", answer.Error)
					return
				}
				for _, event := range answer.Events {
					if event.Kind == schema.TurnEvent || event.Kind == schema.PassEvent {
						finished.Add(1)
					}
				}
			}
		})
	}
	clients.Wait()
	data, _ := os.ReadFile(filepath.Join(folder, "table.json"))
	saved, err := profile.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if turns := len(slices.Concat(saved.Quick.Games...)); turns == 0 || turns != int(finished.Load()) {
		t.Errorf("the file has %d turns, and the clients were told of %d", turns, finished.Load())
	}
}

func FuzzSavedFile(f *testing.F) {
	f.Add(compact(f, sample(f)))
	f.Add(compact(f, readSample(f, "table-v2.json")))
	f.Add([]byte(`{"version":1,"on_table":"daily","daily":{"date":"2026-03-14"}}`))
	f.Add([]byte(`{"version":1,"on_table":"quick","quick":{"game":"tavla","length":3,"start":"AQAABAAAAAAAAA","seats":[{"name":"A","level":"human"},{"name":"B","level":"random"}],` +
		`"secret":"7","hash":"7902699be42c8a8e46fbbb4501726517e86b22c56a189f7625a6da49081b2451","games":[[]]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		cryptotest.SetGlobalRandom(t, 1) // so that an input always meets the same dice
		s, random := sit(t, data), rand.New(rand.NewPCG(4, 0))
		for range 6 {
			if line := blindLine(s.state, random); line != "advance" || s.state.Match.Game == "tavla" {
				s.try(line)
			}
		}
		for _, line := range []string{"resign", "export", "leave", "resume", "coffeehouse", "daily", "drill", "resume cube", "takeback", "export"} {
			s.try(line)
		}
		s.checkRestart()
	})
}
