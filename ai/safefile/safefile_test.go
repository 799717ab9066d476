package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

// wantOnly checks that the file has the content, and that nothing else lies beside it.
func wantOnly(t *testing.T, path, content string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != content {
		t.Errorf("the file holds %q (%v), want %q", got, err, content)
	}
	if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
		t.Errorf("the folder holds %v, want one file", entries)
	}
}

func existing(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := Create(path, Private, Bytes([]byte("old"))); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestCreateNeverOverwrites(t *testing.T) {
	path := existing(t)
	if err := Create(path, Shared, Bytes([]byte("new"))); !errors.Is(err, fs.ErrExist) {
		t.Errorf("got %v, want fs.ErrExist", err)
	}
	wantOnly(t, path, "old")
}

func TestCreateYieldsToAFileThatAppearsMeanwhile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	err := Create(path, Shared, func(io.Writer) error { return os.WriteFile(path, []byte("rival"), 0o600) })
	if !errors.Is(err, fs.ErrExist) {
		t.Errorf("got %v, want fs.ErrExist", err)
	}
	wantOnly(t, path, "rival")
}

func TestAFailedWriteKeepsTheOldFile(t *testing.T) {
	path := existing(t)
	err := Replace(path, Shared, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<20))
		return errors.Join(err, syscall.ENOSPC)
	})
	if !errors.Is(err, syscall.ENOSPC) || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v, want the cause and the path", err)
	}
	wantOnly(t, path, "old")
}

func TestReplaceKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs Unix links and modes")
	}
	path, link := existing(t), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.Symlink(path, link), Replace(link, Shared, Bytes([]byte("new")))); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "new")
	if info, _ := os.Stat(path); info.Mode().Perm() != Private {
		t.Errorf("the mode became %v", info.Mode())
	}
}

func TestAnErrorNamesTheTargetAndNotTheTemporaryFile(t *testing.T) {
	err := Replace(filepath.Join(t.TempDir(), "missing", "file"), Shared, Bytes(nil))
	if !errors.Is(err, fs.ErrNotExist) || strings.Contains(err.Error(), ".tmp") {
		t.Errorf("got %v", err)
	}
}

func TestAFullDeviceIsReported(t *testing.T) {
	if !isStream("/dev/full") {
		t.Skip("needs /dev/full")
	}
	if err := Create("/dev/full", Shared, Bytes([]byte("x"))); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got %v, want ENOSPC", err)
	}
}
