package safefile

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestAWriteClearsOnlyWhatKilledProcessesLeft(t *testing.T) {
	folder, old := t.TempDir(), time.Now().Add(-time.Hour)
	for name, changed := range map[string]time.Time{".zar-LEFT.tmp": old, ".zar-FRESH.tmp": time.Now().Add(time.Hour), "notes.tmp": old} {
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, nil, Private); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(path, changed, changed); err != nil {
			t.Fatal(err)
		}
	}
	if err := Create(filepath.Join(folder, "out"), Shared, Bytes(nil)); err != nil {
		t.Fatal(err)
	}
	var names []string
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if want := []string{".zar-FRESH.tmp", "notes.tmp", "out"}; !slices.Equal(names, want) {
		t.Errorf("the folder has %v, want %v", names, want)
	}
}

func TestASweepSparesAFileThatIsBeingWritten(t *testing.T) {
	folder := t.TempDir()
	if err := Create(filepath.Join(folder, "out"), Shared, func(io.Writer) error {
		Sweep(folder, 0)
		return nil
	}); err != nil {
		t.Error(err)
	}
}
