package plaintext

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// lines reads to the end. A line that is too long is "long".
func lines(input io.Reader, from Encoding) (all []string, err error) {
	scanner := NewScanner(input, from)
	for {
		line, err := scanner.Next()
		switch {
		case errors.Is(err, ErrLongLine):
			line = "long"
		case errors.Is(err, io.EOF):
			return all, nil
		case err != nil:
			return all, err
		}
		all = append(all, line)
	}
}

func TestEachEncodingAndLineEndingGivesTheSameLines(t *testing.T) {
	want := []string{"Ayşe, İzmir", "", "son"}
	marked := []encoding.Encoding{
		unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for _, enc := range append(marked, unicode.UTF8, charmap.Windows1254, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)) {
		named := enc
		if slices.Contains(marked, enc) {
			named = charmap.Windows1251 // the mark overrides it
		}
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			for _, last := range []string{"", ending} {
				text, _ := enc.NewEncoder().String(strings.Join(want, ending) + last)
				if got, err := lines(strings.NewReader(text), named); err != nil || !slices.Equal(got, want) {
					t.Errorf("%v with %q: got %q, %v", enc, ending, got, err)
				}
			}
		}
	}
}

func TestALineAtTheLimitIsKeptAndALongerOneIsSkipped(t *testing.T) {
	full := strings.Repeat("x", MaxLine)
	got, err := lines(strings.NewReader(full+"\n"+full+"x\r\na\n"+full+full+full+"\nb"), nil)
	if err != nil || !slices.Equal(got, []string{full, "long", "a", "long", "b"}) {
		t.Errorf("got %.10q, %v", got, err)
	}
}

func TestALineComesWithoutWaitingForTheNext(t *testing.T) {
	for _, text := range []string{"a\n", "a\r", "a\r\nb", "\xff\xfea\x00\n\x00"} {
		scanner := NewScanner(io.MultiReader(strings.NewReader(text), iotest.ErrReader(errors.New("waited"))), nil)
		if line, err := scanner.Next(); line != "a" || err != nil || scanner.Ready() {
			t.Errorf("%q: got %q, %v, ready %t", text, line, err, scanner.Ready())
		}
	}
}

func TestNoiseIsRefusedButAStrayNULIsNot(t *testing.T) {
	if _, err := lines(strings.NewReader(strings.Repeat("abc\x01\x02de", 100)), nil); !errors.Is(err, ErrBinary) {
		t.Errorf("got %v", err)
	}
	if got, err := lines(strings.NewReader("name\x00\nnext"), nil); err != nil || !slices.Equal(got, []string{"name", "next"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestACellIsNeverAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "\t@x": "'@x", "+a": "'+a", "-0.5": "-0.5", "-2+3": "'-2+3", `"a`: `'"a`, "a\tb\nc\u202e": "a b c", "-": "-", "": "",
	} {
		if got := Cell(text); got != want {
			t.Errorf("Cell(%q) = %q, want %q", text, got, want)
		}
	}
	if got := Uncell(Cell("=1+1")) + Uncell("'tis"); got != "=1+1'tis" {
		t.Errorf("got %q", got)
	}
}

func TestReadingEndsWithItsContext(t *testing.T) {
	silent, writer := io.Pipe()
	defer writer.Close()
	ctx, cancel := context.WithCancel(t.Context())
	input := Open(ctx, "-", silent)
	cancel()
	if _, err := io.ReadAll(input); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzScanner(f *testing.F) {
	f.Add("a\r\nb\rc\n\xfe")
	f.Add("\xff\xfea\x00\r\x00\n\x00\x00\xd8")
	f.Fuzz(func(t *testing.T, text string) {
		all, _ := lines(strings.NewReader(text), nil)
		for _, line := range all {
			if !utf8.ValidString(line) || strings.ContainsAny(line, "\r\n\x00") {
				t.Fatalf("got the line %q", line)
			}
		}
	})
}

func TestAStreamIsDecodedHoweverItArrivesAndIsNeverRefused(t *testing.T) {
	const noise = "ab\x01\x02\x03\x04\x05\x06\xff\n"
	for input, want := range map[string]string{
		"\xff\xfea\x00\n\x00": "a\n", "a\x00\n\x00": "a\x00\n\x00", "\xfe\xff\x00a": "a", "\ufeffa": "a", "a": "a", "": "", noise: noise,
	} {
		got, err := io.ReadAll(Decode(iotest.OneByteReader(strings.NewReader(input)), nil))
		if whole := Bytes([]byte(input), nil); err != nil || string(got) != want || string(whole) != want {
			t.Errorf("%q gives %q (%v) and %q, want %q", input, got, err, whole, want)
		}
	}
}

func TestBytesThatAreNotUTF8StayVisibleAndGetANotice(t *testing.T) {
	scanner := NewScanner(strings.NewReader("Ayşe\nRen\xe9 \xc0\xed\n"), nil)
	for _, want := range [][2]string{{"Ayşe", ""}, {`Ren\xE9 \xC0\xED`, EncodingNotice("line 2")}} {
		if line, err := scanner.Next(); line != want[0] || scanner.Notice() != want[1] || err != nil {
			t.Errorf("got %q with %q (%v), want %q", line, scanner.Notice(), err, want)
		}
	}
}

func TestAShortFirstLineNeverWaitsForAMark(t *testing.T) {
	for _, text := range []string{"\n", "d\n", "\xff\n", "\xef\n"} {
		input, writer := io.Pipe()
		go func() { _, _ = io.WriteString(writer, text) }() // the pipe stays open, so a second read would block
		if line, err := NewLines(Decode(input, nil), MaxLine).Next(); string(line)+"\n" != text || err != nil {
			t.Errorf("%q: got %q, %v", text, line, err)
		}
	}
}

func TestLinesTellWhereTheyEnd(t *testing.T) {
	lines := NewLines(iotest.OneByteReader(strings.NewReader("a\rb\r\n"+strings.Repeat("x", 21)+"\nc")), 20)
	for _, want := range []struct {
		line   string
		err    error
		offset int64
		ended  bool
	}{{"a\rb", nil, 5, true}, {strings.Repeat("x", 20), ErrLongLine, 26, false}, {"c", nil, 28, false}, {"", io.EOF, 28, false}} {
		line, err := lines.Next()
		if string(line) != want.line || !errors.Is(err, want.err) || lines.Offset() != want.offset || lines.Ended() != want.ended {
			t.Errorf("got %q, %v, %d, %t, want %v", line, err, lines.Offset(), lines.Ended(), want)
		}
	}
}
