package main

// The transcripts in testdata/*.txtar are testscript files. Besides the standard
// commands they have those of dialogue_test.go, and these:
//
//	status N PROGRAM ARG…   like exec, and the exit status must be N
//	pipe N LINE…            pipes the lines into zar; the exit status must be N
//
// The condition [gnubg] holds if GNU Backgammon is on the PATH, and [shared] if
// the reference data is in the folder $SHARED. In CI their absence is a failure.
// $ROOT is the project's folder, and $HOME and $ZAR_HOME are the script's own.
//
// Run one with: go test ./cmd/zar -run TestScripts/NAME

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

type scriptCommand = func(ts *testscript.TestScript, negated bool, args []string)

var (
	scriptPrograms = map[string]func(){"zar": main}
	scriptCommands = map[string]scriptCommand{"status": statusCommand, "pipe": pipeCommand}
)

// addProgram puts a program, such as a mock engine, on the PATH of the transcripts:
//
//	var _ = addProgram("mock-crash", func() { os.Exit(3) })
func addProgram(name string, program func()) bool { //nolint:unparam // the result lets a declaration call it
	scriptPrograms[name] = program
	return true
}

// addCommand gives the transcripts a command that runs inside the test.
func addCommand(name string, cmd scriptCommand) bool { //nolint:unparam // the result lets a declaration call it
	scriptCommands[name] = cmd
	return true
}

func TestMain(m *testing.M) {
	// Debian puts gnubg there.
	os.Setenv("PATH", os.Getenv("PATH")+string(filepath.ListSeparator)+"/usr/games")
	testscript.Main(m, scriptPrograms)
}

func TestScripts(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	shared := filepath.Join(root, "..", "shared", "data")
	testscript.Run(t, testscript.Params{
		Dir:                "testdata",
		Cmds:               maps.Clone(scriptCommands),
		RequireUniqueNames: true,
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, ".home")
			env.Setenv("HOME", home)
			env.Setenv("ZAR_HOME", filepath.Join(home, "zar"))
			env.Setenv("ROOT", root)
			env.Setenv("SHARED", shared)
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			env.Values[dialoguesKey{}] = new(dialogues)
			return os.Mkdir(home, 0o700)
		},
		Condition: func(condition string) (bool, error) {
			switch condition {
			case "gnubg":
				_, err := exec.LookPath("gnubg")
				return neededInCI(err)
			case "shared":
				_, err := os.Stat(shared)
				return neededInCI(err)
			}
			return false, fmt.Errorf("unknown condition %q", condition)
		},
	})
}

// neededInCI turns the absence of something into a false condition, or in CI into a failure.
func neededInCI(absence error) (bool, error) {
	if os.Getenv("CI") != "" {
		return absence == nil, absence
	}
	return absence == nil, nil
}

func statusCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: status N PROGRAM ARG…")
	}
	checkStatus(ts, args[0], ts.Exec(args[1], args[2:]...))
}

func pipeCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 1 {
		ts.Fatalf("usage: pipe N LINE…")
	}
	d := startDialogue(ts, []string{"zar"})
	_, _ = io.WriteString(d.stdin, strings.Join(args[1:], "\n")+"\n") // after a quit, the rest is not read
	ts.Check(d.stdin.Close())
	d.finish(ts, args[0])
}

// checkStatus fails the script unless a process ended with the wanted status. Death by a signal is -1.
func checkStatus(ts *testscript.TestScript, want string, waitErr error) {
	got := 0
	if exit, ok := errors.AsType[*exec.ExitError](waitErr); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(waitErr)
	}
	if strconv.Itoa(got) != want {
		ts.Fatalf("the exit status is %d, want %s", got, want)
	}
}
