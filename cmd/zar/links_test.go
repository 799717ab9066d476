package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeText     = regexp.MustCompile("(?s)```.*?```")
	linkTarget   = regexp.MustCompile(`(?:\]\(|src=")([^)"\s]+)[)"]`)
	headingLine  = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchors = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestEveryLinkOfTheManualResolves(t *testing.T) {
	files, err := filepath.Glob(docsFolder + "*")
	if err != nil {
		t.Fatal(err)
	}
	linked := map[string]bool{}
	for _, page := range append(files, "../../README.md", "../../CHANGELOG.md") {
		if filepath.Ext(page) != ".md" {
			continue
		}
		for _, link := range linkTarget.FindAllStringSubmatch(proseOf(t, page), -1) {
			if strings.Contains(link[1], "://") {
				continue
			}
			name, anchor, _ := strings.Cut(link[1], "#")
			target := page
			if name != "" {
				target = filepath.Join(filepath.Dir(page), name)
				linked[target] = true
			}
			_, err := os.Stat(target)
			if err != nil || anchor != "" && !slices.Contains(anchorsOf(t, target), anchor) {
				t.Errorf("%s: the link to %s leads nowhere", filepath.Base(page), link[1])
			}
		}
	}
	for _, file := range files {
		if !linked[file] {
			t.Errorf("no page links to %s", filepath.Base(file))
		}
	}
}

func proseOf(t *testing.T, page string) string {
	return codeText.ReplaceAllString(readText(t, page), "")
}

// anchorsOf returns the anchors that GitHub gives a page's headings.
func anchorsOf(t *testing.T, page string) []string {
	var anchors []string
	for _, heading := range headingLine.FindAllStringSubmatch(proseOf(t, page), -1) {
		words := notInAnchors.ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}
