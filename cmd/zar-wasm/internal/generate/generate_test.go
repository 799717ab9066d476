package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// from runs a command on one file.
func from(t *testing.T, command, name, source string) (string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return generate(append(strings.Fields(command), path))
}

func TestTypesFollowTheJSON(t *testing.T) {
	got, err := from(t, "types Seat", "a.go", strings.ReplaceAll(`package a
// Side is a side.
type Side string
const P1 Side = "p1"
type Unused chan int
type jsonBase struct{}
type Seat struct {
	jsonBase
	// Score is a pair.
	Score [2]int 'json:"score"'
	Next *Side 'json:"next,omitempty"'
	Names map[string][]bool 'json:"names"'
	Left int 'json:"-"'
	hidden chan int
}`, "'", "`"))
	want := `
export type Seat = Base & {
  /** Score is a pair. */
  score: [number, number];
  next?: Side;
  names: Record<string, boolean[]>;
};

export type Base = {
};

/** Side is a side. */
export type Side = "p1" | (string & {});
`
	if err != nil || !strings.HasSuffix(got, want) {
		t.Errorf("got %s, %v", got, err)
	}
	if _, err := from(t, "types T", "a.go", "package a\ntype T struct{ F func() `json:\"f\"` }"); err == nil {
		t.Error("a function got a type")
	}
}

func TestLinkPassesEachCallOn(t *testing.T) {
	got, err := from(t, "link", "a.wat", `(func (export "a")) (func (export "b") {{range 2}}{{if .}} {{end}}(param $p{{.}} i32){{end}} (result i32) (local $x i32))`)
	want := `(func (export "b") (param i32) (param i32) (result i32)
  (local.get 0) (local.get 1) (call_indirect (param i32) (param i32) (result i32) (i32.const 1)))
(table (export "table") 2 funcref))
`
	if err != nil || !strings.HasSuffix(got, want) {
		t.Errorf("got %s, %v", got, err)
	}
}
