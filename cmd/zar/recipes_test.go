package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The transcript command "recipe [PAGE.md] HEADING" runs the shell lines under that heading of the manual's recipes, or of another page.
var _ = addCommand("recipe", func(ts *testscript.TestScript, _ bool, args []string) {
	page := "recipes.md"
	if len(args) > 0 && filepath.Ext(args[0]) == ".md" {
		page, args = args[0], args[1:]
	}
	script, ok := recipes(ts.ReadFile(filepath.Join(ts.Getenv("ROOT"), "docs", page)))[strings.Join(args, " ")]
	if !ok {
		ts.Fatalf("the manual has no recipe %q", args)
	}
	ts.Check(ts.Exec("bash", "-ec", script))
})

func recipes(page string) map[string]string {
	scripts := map[string]string{}
	for _, section := range strings.Split(page, "\n## ")[1:] {
		heading, text, _ := strings.Cut(section, "\n")
		_, text, _ = strings.Cut(text, "```sh\n")
		scripts[heading], _, _ = strings.Cut(text, "```")
	}
	return scripts
}

func TestEveryRecipeIsInTheTranscript(t *testing.T) {
	page, errPage := os.ReadFile("../../docs/recipes.md")
	transcript, errTranscript := os.ReadFile("testdata/recipes_run_as_written.txtar")
	if errPage != nil || errTranscript != nil {
		t.Fatal(errPage, errTranscript)
	}
	for heading := range recipes(string(page)) {
		if !strings.Contains(string(transcript), "recipe "+heading+"\n") {
			t.Errorf("the recipe %q is not run", heading)
		}
	}
}
