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
	want := readSample(t, "answer-v1.json")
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

func TestTheSecondVersionsSavedFileAndDumpAreFrozen(t *testing.T) {
	saved := readSample(t, "table-v2.json")
	s := sit(t, nil)
	if s.do("load " + string(readSample(t, "dump-v2.txt"))); asJSON(s.state) != asJSON(sit(t, saved).state) {
		t.Errorf("the dump and the file differ: %s", asJSON(s.state))
	}
	holds(t, "file", compact(t, s.store.Data), compact(t, bytes.Replace(saved, []byte(`"version": 2,`), nil, 1)))
	for _, test := range []struct{ line, want string }{
		{"state", `{"language":{"tag":"tr"},"match":{"name":"cube","number":3,"score":[3,0],"cube":{"value":2,"owner":"p1"}}}`},
		{"resume quick", `{"match":{"aids":["tutor","seeded_dice"]},"turn":{"hint":{"text":"24/13"},"warning":{"move":"65:8/2,8/3","loss":0.327}}}`},
		{"resume board", `{"phase":"computer","match":{"aids":["takeback","entered_dice"]},"turn":{"dice":[2,1]}}`},
		{"resume tzaar", `{"phase":"reply","match":{"offer":{"kind":"draw","side":"p1"}}}`},
		{"drill all", `{"profile":{"drill":{"positions":2,"due":2,"asked":2,"right":1}}}`},
		{"drill", `{"drill":{"rules":"backgammon+Cube","question":"double"}}`},
	} {
		holds(t, test.line, json.RawMessage(asJSON(s.do(test.line).State)), json.RawMessage(test.want))
	}
}

func TestTheFirstVersionsFileLosesNothingWhenItIsSavedAgain(t *testing.T) {
	s := sit(t, sample(t))
	s.do("set pips on")
	holds(t, "file", compact(t, s.store.Data), compact(t, bytes.Replace(sample(t), []byte(`"version": 1,`), nil, 1)))
}

func compact(tb testing.TB, data []byte) []byte {
	var out bytes.Buffer
	if err := json.Compact(&out, data); err != nil {
		tb.Fatal(err)
	}
	return out.Bytes()
}
