package ledger

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// sample returns a frozen record: of version 1, unless the name says otherwise.
func sample(t testing.TB, name string) []byte {
	if !strings.Contains(name, "-") {
		name = "v1-" + name
	}
	text, err := os.ReadFile(filepath.Join("testdata", name+".jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// newest gives every line of a record the version that is written.
func newest(record []byte) []byte {
	return bytes.ReplaceAll(record, []byte(`"version":1,`), []byte(`"version":2,`))
}

func readAll(in io.Reader) (games []*Game, err error) {
	for reader := NewReader(in); ; {
		game, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return games, nil
		}
		if err != nil {
			return games, err
		}
		games = append(games, game)
	}
}

func TestTheFrozenSamplesReplayToTheirResultsAndAreWrittenAlike(t *testing.T) {
	for _, name := range []string{"tavla", "matches", "tzaar", "forfeits", "v1-thoughts", "v2-cube", "v2-cube-matches", "v2-adjudicated", "v2-nardy", "v2-nackgammon"} {
		text := sample(t, name)
		games, err := readAll(bytes.NewReader(text))
		if err != nil || len(games) < 2 || !Sniff(text[:100]) {
			t.Fatalf("%s: %d games, %v", name, len(games), err)
		}
		for _, game := range games {
			history, err := game.Replay()
			if err != nil || (history.Result() == game.Outcome()) != (game.Forfeit == nil && !game.Adjudicated) {
				t.Errorf("%s, pair %d: the moves do not give the result: %v", name, game.Pair, err)
			}
		}
		var again bytes.Buffer
		if err := Write(&again, games); err != nil || !bytes.Equal(again.Bytes(), newest(text)) {
			t.Errorf("%s is written as\n%s%v", name, &again, err)
		}
	}
}

func TestARecordMayBeSavedOnWindows(t *testing.T) {
	text := sample(t, "tavla")
	want, _ := readAll(bytes.NewReader(text))
	crlf := bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n\r\n"))
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(crlf)
	for _, saved := range [][]byte{append([]byte("\ufeff"), crlf...), wide, bytes.TrimSpace(text)} {
		if got, err := readAll(bytes.NewReader(saved)); err != nil || !reflect.DeepEqual(got, want) || !Sniff(saved[:200]) {
			t.Errorf("%.30q gives %d games and %v", saved, len(got), err)
		}
	}
}

func TestADamagedLineIsRefusedWithItsNumberAndCause(t *testing.T) {
	first, _, _ := strings.Cut(string(sample(t, "tavla")), "\n")
	for cause, line := range map[string]string{
		"version 3":      `{"pair":"of a new kind","format":"zar-match","version":3}`,
		"not a game":     first[:50],
		"lacks its":      `{"format":"other"}`,
		"not two of":     strings.Replace(first, `"players":["`, `"players":["x`, 1),
		"leg 2":          strings.Replace(first, `"leg":1`, `"leg":2`, 1),
		"pair 0":         strings.Replace(first, `"pair":1`, `"pair":0`, 1),
		"cannot be":      strings.Replace(first, `"points":`, `"points":9`, 1),
		"cube cannot":    strings.Replace(first, `"points":`, `"cube":2,"points":`, 1),
		"1 thoughts":     strings.Replace(first, `"points":`, `"thoughts":[{}],"points":`, 1),
		"limit of 4 MiB": strings.Repeat("[", MaxLineBytes+1),
	} {
		games, err := readAll(strings.NewReader(first + "\n" + line + "\n"))
		if len(games) != 1 || err == nil || !strings.HasPrefix(err.Error(), "line 2: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestOnlyTheStartOfALineCountsAsCutOff(t *testing.T) {
	text := string(sample(t, "tavla"))
	for end, want := range map[string]bool{
		`{"for`: true, text[:200]: true, text[:200] + "\x00\x00": true, "\x00\x00": true,
		"notes": false, strings.ReplaceAll(text, "\n", "\r"): false,
	} {
		if _, err := readAll(strings.NewReader(text + end)); err == nil || errors.Is(err, ErrCutOff) != want {
			t.Errorf("%.40q gives %v", end, err)
		}
	}
}

func TestResumingKeepsWholeLegsWhereverTheFileWasCut(t *testing.T) {
	text := sample(t, "matches")
	games, _ := readAll(bytes.NewReader(text))
	path := filepath.Join(t.TempDir(), "run.jsonl")
	for cut := 1; cut <= len(text); cut++ {
		if near := text[max(cut-2, 0):min(cut+1, len(text))]; cut%997 != 0 && !bytes.Contains(near, []byte("\n")) {
			continue
		}
		if err := os.WriteFile(path, text[:cut], 0o600); err != nil {
			t.Fatal(err)
		}
		seen, kept := 0, 0
		file, err := Resume(path, func(game *Game) error {
			if seen++; game.Last {
				kept = seen
			}
			return nil
		})
		if err != nil {
			t.Fatalf("cut at %d: %v", cut, err)
		}
		err = errors.Join(file.Append(games[kept:]), file.Close())
		if got, _ := os.ReadFile(path); err != nil || !bytes.Equal(newest(got), newest(text)) {
			t.Fatalf("cut at %d: the record is not whole again: %v", cut, err)
		}
	}
}

func FuzzReader(f *testing.F) {
	for _, name := range []string{"tzaar", "forfeits", "v2-cube"} {
		f.Add(sample(f, name))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		games, _ := readAll(bytes.NewReader(text))
		var again bytes.Buffer
		if err := Write(&again, games); err != nil {
			t.Fatal(err)
		}
		if read, err := readAll(&again); err != nil || len(read) != len(games) {
			t.Errorf("%d games come back as %d: %v", len(games), len(read), err)
		}
		for _, game := range games {
			if history, err := game.Replay(); err == nil && history.Len() != len(game.Moves) {
				t.Errorf("%d moves replay as %d", len(game.Moves), history.Len())
			}
		}
	})
}
