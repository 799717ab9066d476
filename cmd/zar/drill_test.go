package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// The command "scores FILE N" writes a list of one bear-off at N different scores.
var _ = addCommand("scores", func(ts *testscript.TestScript, _ bool, args []string) {
	count, err := strconv.Atoi(args[1])
	ts.Check(err)
	var list strings.Builder
	for score := range count {
		fmt.Fprintf(&list, "XGID=--A--AA-----------------c-:0:0:1:21:%d:0:0:0:10\n", score)
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(list.String()), 0o600))
})
