package main

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func orFail[T any](t *testing.T) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// buildWithNim builds zar as the manual's recipe for a new game leaves it: with two more
// packages, and one more line in each of the two lists. It returns the binary's folder.
func buildWithNim(t *testing.T, root string) string {
	folder, toy := t.TempDir(), filepath.Join(root, "cmd/zar/testdata/nim")
	replace := map[string]string{
		filepath.Join(root, "engine/nim/nim.go"): filepath.Join(toy, "engine/nim.go"),
		filepath.Join(root, "ai/nim/nim.go"):     filepath.Join(toy, "ai/nim.go"),
	}
	for _, list := range []struct{ file, pkg, first, line string }{
		{"engine/games/games.go", "zar/engine/nim", "\t\ttavla.Game{},\n", "nim.Game{},\n"},
		{"ai/internal/rooms/rooms.go", "zar/ai/nim", "\t\ttavla.Entries(),\n", "nim.Entries(),\n"},
	} {
		// It goes first, which shows up any code that picks a game by its place.
		source := string(orFail[[]byte](t)(os.ReadFile(filepath.Join(root, list.file))))
		source = strings.Replace(source, "import (\n", "import (\n\""+list.pkg+"\"\n", 1)
		source = strings.Replace(source, list.first, list.line+list.first, 1)
		changed := filepath.Join(folder, filepath.Base(list.file))
		replace[filepath.Join(root, list.file)] = changed
		orFail[int](t)(0, os.WriteFile(changed, []byte(source), 0o600))
	}
	overlay := filepath.Join(folder, "overlay.json")
	orFail[int](t)(0, os.WriteFile(overlay, orFail[[]byte](t)(json.Marshal(map[string]map[string]string{"Replace": replace})), 0o600))
	if output, err := exec.Command("go", "build", "-overlay", overlay, "-o", folder, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return folder
}

func TestAToyGameWorksOrIsRefusedInEveryCommand(t *testing.T) {
	if testing.Short() {
		t.Skip("builds another binary")
	}
	const transcript = "testdata/nim/every_command.txtar"
	script := string(orFail[[]byte](t)(os.ReadFile(transcript)))
	for _, cmd := range commands() {
		if !strings.Contains(script, " zar "+cmd.name) {
			t.Errorf("%s does not run zar %s", transcript, cmd.name)
		}
	}
	folder := buildWithNim(t, orFail[string](t)(filepath.Abs("../..")))
	testscript.Run(t, testscript.Params{
		Files: []string{transcript},
		Cmds:  maps.Clone(scriptCommands),
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", folder+string(filepath.ListSeparator)+env.Getenv("PATH"))
			env.Setenv("ZAR_HOME", filepath.Join(env.WorkDir, "home"))
			return nil
		},
	})
}
