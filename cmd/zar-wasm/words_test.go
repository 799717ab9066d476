//go:build !js

package main

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"zar/protocol/app/lang"
)

func readCatalogue(t *testing.T, tag string) (catalogue map[string]string) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("page", "words", tag+".json"))
	if err == nil {
		err = json.Unmarshal(data, &catalogue)
	}
	if err != nil {
		t.Fatal(err)
	}
	return catalogue
}

func TestPageSpeaksEveryLanguageOfTheTable(t *testing.T) {
	english := readCatalogue(t, "en")
	slots := func(text string) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`\{\d\}`).FindAllString(text, -1)))
	}
	for _, language := range lang.All() {
		tag := string(language)
		catalogue := readCatalogue(t, tag)
		for key, source := range english {
			switch text := catalogue[key]; {
			case text == "" || text == source && tag != "en":
				t.Errorf("%s does not translate %q", tag, key)
			case !slices.Equal(slots(text), slots(source)):
				t.Errorf("%s has %q for %q", tag, text, source)
			}
			delete(catalogue, key)
		}
		if len(catalogue) > 0 {
			t.Errorf("%s has keys that English lacks: %q", tag, slices.Sorted(maps.Keys(catalogue)))
		}
	}
}

// That each key which the page uses exists is held by its type, in tsc.
func TestPageUsesEveryWord(t *testing.T) {
	var scripts strings.Builder
	paths, _ := filepath.Glob("page/*.js")
	deeper, _ := filepath.Glob("page/*/*.js")
	for _, path := range append(paths, deeper...) {
		script, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		scripts.Write(script)
	}
	for key := range readCatalogue(t, "en") {
		if !strings.Contains(scripts.String(), `"`+key+`"`) {
			t.Errorf("no script uses %q", key)
		}
	}
}
