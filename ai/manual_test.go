package ai_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualsProgramRunsInAnotherModule(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a program")
	}
	page := string(must(os.ReadFile("../docs/library.md")))
	_, program, _ := strings.Cut(page, "```go\n")
	program, _, _ = strings.Cut(program, "```")
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "main.go"), []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	var output []byte
	for _, args := range [][]string{
		{"mod", "init", "example.com/study"},
		{"mod", "edit", "-require", "zar@v0.0.0", "-replace", "zar=" + must(filepath.Abs(".."))},
		{"run", "-mod=mod", "."},
	} {
		command := exec.Command("go", args...)
		command.Dir = folder
		var err error
		if output, err = command.CombinedOutput(); err != nil {
			t.Fatalf("go %v: %v\n%s", args, err, output)
		}
	}
	want := `(?m)^tavla: 31:8/5,6/5 \+0\.1\d\d\ntavla: .*\ntzaar: \w+ [-+]\d+\nreview: 31:8/5,6/5 is fine, and loses 0\.000\nreview: 61:\S+ is very bad`
	if !regexp.MustCompile(want).Match(output) {
		t.Errorf("it printed\n%s", output)
	}
}
