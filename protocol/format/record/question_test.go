package record

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestAQuestionSurvivesEveryFormat(t *testing.T) {
	record := func(n int) []byte { return xgSample().records[n*xgRecordBytes:][:xgRecordBytes] }
	asked, doubled := record(4), record(4)
	binary.LittleEndian.PutUint32(asked[16:], math.MaxUint32)
	binary.LittleEndian.PutUint32(doubled[20:], math.MaxUint32)
	const cube, roll = "sGfwATDgc/ABMA:cQkAAAAAAAAA", "sGfwATDgc/ABMA:QwkXAAAAAAAA"
	for _, c := range []struct {
		records []byte
		want    string
	}{{asked, cube}, {doubled, cube}, {slices.Concat(asked, record(5)), roll}} {
		xgp := (&xgContent{records: slices.Concat(record(0), record(1), c.records)}).pack()
		texts := []string{xgp}
		for _, write := range []func(io.Writer, *Match) error{WriteMAT, WriteSGF} {
			var text strings.Builder
			if err := write(&text, readOne(t, xgp)); err != nil {
				t.Fatal(err)
			}
			texts = append(texts, text.String())
		}
		for _, text := range texts {
			question, err := ReadQuestion(strings.NewReader(text), Options{})
			if err != nil || question.Position.String() != c.want {
				t.Errorf("%.400q asks about %v (%v), want %s", text, question.Position, err, c.want)
			}
		}
	}
}

func TestAGameIsNoQuestion(t *testing.T) {
	_, err := ReadQuestion(strings.NewReader(xgSample().pack()), Options{})
	if err == nil || !strings.Contains(err.Error(), "not one position") {
		t.Errorf("got %v", err)
	}
}
