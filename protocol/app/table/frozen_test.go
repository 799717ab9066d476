package table

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"zar/protocol/app/table/schema"
)

// The two samples never change: a release that cannot read the first, or answers otherwise than the second, breaks its users.
func TestTheFirstVersionsSavedFileAndAnswerAreFrozen(t *testing.T) {
	want, err := os.ReadFile("testdata/answer-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	s := sit(t, sample(t))
	if got := asJSON(s.do("undo")); got != strings.TrimSpace(string(want)) {
		t.Errorf("the answer is\n%s", got)
	}
	if match := s.do("resume quick").State.Match; match.Game != "tzaar-hex" || match.Ending.Reason != schema.Resigned || match.Dice.Words != "tea" {
		t.Errorf("the quick match is %+v", match)
	}
	if steps := s.do("daily 2026-03-13").State.Turn.Steps; len(steps) != 1 || steps[0].Text != "23/18" {
		t.Errorf("yesterday's position has the steps %+v", steps)
	}
	if result := s.do("daily").State.Daily.Result; result == nil || !result.Right {
		t.Errorf("today's position has the result %+v", result)
	}
}

func TestTheManualNamesEveryCommandAndField(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/table.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range append(fieldsOf(reflect.TypeFor[schema.Answer]()), Usages()...) {
		if !strings.Contains(string(manual), "`"+strings.ReplaceAll(name, "|", `\|`)+"`") {
			t.Errorf("the manual lacks `%s`", name)
		}
	}
}

func fieldsOf(kind reflect.Type) (names []string) {
	switch kind.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return fieldsOf(kind.Elem())
	case reflect.Struct:
		for field := range kind.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
				names = append(names, name)
			}
			names = append(names, fieldsOf(field.Type)...)
		}
	}
	return names
}
