package main_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"zar/engine/refdata"
)

// build runs a command in the project's folder.
func build(t *testing.T, env []string, command ...string) {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env = "../..", append(os.Environ(), env...)
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", command, err, output)
	}
}

func runScript(t *testing.T, script, folder string) {
	testscript.Run(t, testscript.Params{
		Files: []string{filepath.Join("testdata", script)},
		Setup: func(env *testscript.Env) error {
			env.Setenv("LIB", folder)
			env.Setenv("PATH", folder+string(filepath.ListSeparator)+env.Getenv("PATH"))
			return nil
		},
	})
}

func TestTheExamplesRun(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the examples' commands are for Unix")
	}
	refdata.Program(t, "cc")
	refdata.Program(t, "python3")
	folder := t.TempDir()
	build(t, nil, "cmd/libzar/build.sh", folder)
	build(t, nil, "go", "build", "-o", folder, "./cmd/zar")
	runScript(t, "examples.txtar", folder)
}

func TestTheCExampleRunsForArm64(t *testing.T) {
	compiler := refdata.Program(t, "aarch64-linux-gnu-gcc")
	refdata.Program(t, "qemu-aarch64")
	folder := t.TempDir()
	build(t, []string{"GOOS=linux", "GOARCH=arm64", "CC=" + compiler}, "cmd/libzar/build.sh", folder)
	runScript(t, "arm64.txtar", folder)
}
