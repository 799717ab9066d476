package table

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"slices"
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
	holds(t, "answer", json.RawMessage(asJSON(s.do("undo"))), want)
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

// holds fails unless got has all that want has. Only fields and actions may be added.
func holds(t *testing.T, path string, got, want json.RawMessage) {
	t.Helper()
	var gotFields, wantFields map[string]json.RawMessage
	var gotList, wantList []json.RawMessage
	switch {
	case json.Unmarshal(want, &wantFields) == nil && json.Unmarshal(got, &gotFields) == nil:
		for name := range wantFields {
			holds(t, path+"."+name, gotFields[name], wantFields[name])
		}
	case json.Unmarshal(want, &wantList) == nil && json.Unmarshal(got, &gotList) == nil:
		if strings.HasSuffix(path, ".actions") {
			gotList = slices.DeleteFunc(gotList, func(action json.RawMessage) bool {
				return !slices.Contains(strings.Fields(firstActions), strings.Trim(string(action), `"`))
			})
		}
		if len(gotList) != len(wantList) {
			t.Fatalf("%s is %s, want %s", path, got, want)
		}
		for i := range wantList {
			holds(t, path, gotList[i], wantList[i])
		}
	case !bytes.Equal(got, want):
		t.Errorf("%s is %s, want %s", path, got, want)
	}
}

// firstActions are the commands of the first release, but for export, which no longer waits for the match's end.
const firstActions = "roll words step routes undo done move hint bearoff advance next resign review leave resume new coffeehouse daily set state recover"

func TestTheManualNamesEveryCommandAndField(t *testing.T) {
	var manual []byte
	for _, name := range []string{"table", "table-apps", "table-drill"} {
		page, err := os.ReadFile("../../../docs/" + name + ".md")
		if err != nil {
			t.Fatal(err)
		}
		manual = append(manual, page...)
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
