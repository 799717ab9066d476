package safefile_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zar/ai/safefile"
)

func wantContent(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	if err != nil || string(got) != want {
		t.Errorf("%s holds %q, %v; want %q", path, got, err, want)
	}
}

func mustWrite(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestAnInputIsSparedUnderEveryName(t *testing.T) {
	t.Chdir(t.TempDir())
	mustWrite(t, "match", "moves")
	if err := errors.Join(os.Link("match", "hard"), os.Symlink("match", "soft"), os.Symlink(".", "here")); err != nil {
		t.Skip(err)
	}
	file, err := os.Open("match")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var byPath, byStream safefile.Inputs
	byPath.Add("soft", "absent", ".")
	byStream.AddStream("standard input", file)
	for _, inputs := range []*safefile.Inputs{&byPath, &byStream} {
		for _, path := range []string{"match", "./match", "hard", "soft", filepath.Join("here", "match")} {
			output := safefile.Output{Path: path, Overwrite: true, Inputs: inputs}
			for _, err := range []error{output.Check(), output.Write(safefile.Bytes([]byte("review"))), inputs.ProtectStream(path, file)} {
				if err == nil || !strings.Contains(err.Error(), "also an input") {
					t.Errorf("%s: %v", path, err)
				}
			}
			wantContent(t, path, "moves")
		}
	}
}

func TestAPartialResultReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	partly := func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return safefile.ErrPartial
	}
	mustWrite(t, "good", "all")
	mustWrite(t, "empty", "")
	for _, aside := range []string{"good.partial", "good.partial-2"} {
		err := safefile.Output{Path: "good", Overwrite: true}.Write(partly)
		if !errors.Is(err, safefile.ErrPartial) || !strings.HasSuffix(err.Error(), aside) {
			t.Errorf("the error is %v", err)
		}
		wantContent(t, "good", "all")
		wantContent(t, aside, "half")
	}
	for _, path := range []string{"new", "empty"} {
		if err := (safefile.Output{Path: path, Overwrite: true}).Write(partly); err != nil {
			t.Error(err)
		}
		wantContent(t, path, "half")
	}
}

func TestCheckFindsWhatWouldFailAndLeavesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	mustWrite(t, "taken", "old")
	for path, want := range map[string]error{"new": nil, "taken": fs.ErrExist, filepath.Join("absent", "new"): fs.ErrNotExist} {
		if err := (safefile.Output{Path: path}).Check(); !errors.Is(err, want) {
			t.Errorf("%s: %v, want %v", path, err, want)
		}
	}
	if err := (safefile.Output{Path: ".", Overwrite: true}).Check(); err == nil {
		t.Error("a folder passes for a file")
	}
	if left, _ := os.ReadDir("."); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}
