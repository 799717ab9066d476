package main

import (
	"regexp"
	"slices"

	"github.com/rogpeppe/go-internal/testscript"
)

// "same-lines PATTERN A B" compares the lines of two files that match a pattern. There must be some.
var _ = addCommand("same-lines", func(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 3 {
		ts.Fatalf("usage: same-lines PATTERN A B")
	}
	pattern, err := regexp.Compile("(?m)^.*" + args[0] + ".*$")
	ts.Check(err)
	first, second := pattern.FindAllString(ts.ReadFile(args[1]), -1), pattern.FindAllString(ts.ReadFile(args[2]), -1)
	if len(first) == 0 || !slices.Equal(first, second) {
		ts.Fatalf("%s has %q, and %s has %q", args[1], first, args[2], second)
	}
})
