package safefile

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// A temporary file is named like .zar-7KQ2M4XW3RTA.tmp.
const temporaryPrefix, temporarySuffix = ".zar-", ".tmp"

// usualGrace covers the moment between making a temporary file and holding it, and file systems without locks.
const usualGrace = time.Minute

func temporaryIn(folder string) string {
	return filepath.Join(folder, temporaryPrefix+rand.Text()[:12]+temporarySuffix)
}

// swept holds the folders that this process has written to, so that writing many files does not list a folder many times.
var swept sync.Map

func sweepOnce(folder string) {
	if _, done := swept.LoadOrStore(folder, true); !done {
		Sweep(folder, usualGrace)
	}
}

// Sweep deletes the temporary files that killed processes have left in a folder: those that no process
// holds, and that have not changed for as long as grace. What it cannot delete, it leaves.
func Sweep(folder string, grace time.Duration) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), temporaryPrefix) || !strings.HasSuffix(entry.Name(), temporarySuffix) || !entry.Type().IsRegular() {
			continue
		}
		if info, err := entry.Info(); err != nil || grace > 0 && time.Since(info.ModTime()) < grace {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		if release, free := hold(path); free {
			_ = os.Remove(path)
			release()
		}
	}
}

// hold marks a file as in use until release, or until the process dies. It reports false if it is held already.
func hold(path string) (release func(), free bool) {
	if runtime.GOOS == "windows" { // there a lock would keep the writer out, and an open file cannot be deleted anyway
		return func() {}, true
	}
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	locked, err := lock.TryLock()
	return func() { _ = lock.Close() }, locked || err != nil // some file systems have no locks
}
