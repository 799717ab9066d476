// Package refdata gives tests the reference data that lies beside the checkout,
// in ../shared/data. A test that asks for it is skipped where the folder is
// absent, and fails if that happens in CI.
//
// It is for the tests of every floor, and is no part of the stable API.
package refdata

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Path returns the absolute path of a file or folder of the data, like "matches/gnubg.mat".
func Path(t testing.TB, name string) string {
	t.Helper()
	folder := filepath.Join(moduleRoot(t), "..", "shared", "data")
	if _, err := os.Stat(folder); err != nil {
		absent(t, err)
	}
	return filepath.Join(folder, filepath.FromSlash(name))
}

// Rows returns the rows of a tab-separated table, without blank lines and those that start with "#".
func Rows(t testing.TB, name string) [][]string {
	t.Helper()
	content, err := os.ReadFile(Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(content)) {
		if line = strings.TrimRight(line, "\r\n"); line != "" && line[0] != '#' {
			rows = append(rows, strings.Split(line, "\t"))
		}
	}
	if len(rows) == 0 {
		t.Fatalf("%s has no rows", name)
	}
	return rows
}

// Program returns the path of a program that the test needs, like "gnubg". It
// looks in PATH, and then where Debian keeps games.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		if inGames, err := exec.LookPath("/usr/games/" + name); err == nil {
			return inGames
		}
		absent(t, err)
	}
	return path
}

func absent(t testing.TB, err error) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI must have what this test needs: %v", err)
	}
	t.Skipf("skipped outside CI: %v", err)
}

func moduleRoot(t testing.TB) string {
	t.Helper()
	folder, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	t.Fatal("the test runs outside the module")
	return ""
}
