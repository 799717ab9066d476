package main

import (
	"fmt"
	"os"

	"github.com/gofrs/flock"
)

// claimOutput shows that files can be written beside a path, and keeps other runs of zar train
// from that path until release is called. The system takes the lock back if the process dies.
func claimOutput(path string) (release func(), err error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return func() {}, nil // the trainer refuses it
	}
	for {
		lock := flock.New(path + ".lock")
		file, err := os.OpenFile(lock.Path(), os.O_CREATE|os.O_WRONLY, 0o666)
		if err != nil {
			return nil, fmt.Errorf("cannot write %s: %w", path, err)
		}
		// Some cluster file systems have no locks, and there the run goes on without.
		locked, err := lock.TryLock()
		opened, _ := file.Stat()
		_ = file.Close()
		if opened != nil && opened.Size() > 0 {
			_ = lock.Close()
			return nil, fmt.Errorf("cannot write %s: its lock needs the name %s, and that file is not one", path, lock.Path())
		}
		if err == nil && !locked {
			return nil, fmt.Errorf("another zar train is writing %s", path)
		}
		// The run that held the lock may have removed its file meanwhile.
		if now, err := os.Stat(lock.Path()); err == nil && os.SameFile(opened, now) {
			return func() {
				stays := os.Remove(lock.Path()) != nil
				if _ = lock.Close(); stays { // Windows removes no open file
					_ = os.Remove(lock.Path())
				}
			}, nil
		}
		_ = lock.Close()
	}
}
