package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"

	"zar/ai/safefile"
)

// lockWait is how long a process waits for another, which holds the lock only while it reads or writes.
const lockWait = 10 * time.Second

// Folder is an Archive on disk, which neither a crash nor a second process can spoil.
// The empty Folder is the user's data folder.
type Folder string

const profileName = "table.json"

// Path is the path of a file or a folder in the folder.
func (f Folder) Path(name string) (string, error) {
	folder, err := string(f), error(nil)
	if folder == "" {
		if folder, err = dataFolder(); err != nil {
			return "", fmt.Errorf("there is no data folder: %w", err)
		}
	}
	return filepath.Join(folder, name), nil
}

// prepare returns the path of a file, whose folder it makes.
func (f Folder) prepare(name string) (string, error) {
	path, err := f.Path(name)
	if err != nil {
		return "", err
	}
	return path, os.MkdirAll(filepath.Dir(path), 0o700)
}

func dataFolder() (string, error) {
	if folder := os.Getenv("ZAR_HOME"); folder != "" {
		return folder, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		folder, err := os.UserConfigDir() // %AppData%, or Library/Application Support
		return filepath.Join(folder, "zar"), err
	}
	if folder := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(folder) {
		return filepath.Join(folder, "zar"), nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "zar"), err
}

// Name implements Store.
func (f Folder) Name() string {
	path, _ := f.Path(profileName)
	return path
}

// Load implements Store. It writes nothing, so it works in a read-only folder.
func (f Folder) Load() ([]byte, error) {
	path, err := f.Path(profileName)
	if err != nil {
		return nil, err
	}
	// Windows cannot replace a file that is being read. Elsewhere a reader sees the old file or the new one.
	if runtime.GOOS == "windows" {
		if unlock, err := lock(path); err == nil {
			defer unlock()
		}
	}
	return read(path)
}

func read(path string) ([]byte, error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, MaxSize+1)) // one byte more tells the caller that it is too large
}

// Swap implements Store.
func (f Folder) Swap(old, data []byte) error {
	return f.ifUnchanged(old, func(path string) error {
		return safefile.Replace(path, safefile.Private, safefile.Bytes(data))
	})
}

// Check tells whether a profile could be written.
func (f Folder) Check() error {
	path, err := f.prepare(profileName)
	if err != nil {
		return err
	}
	return safefile.Output{Path: path, Overwrite: true}.Check()
}

// SetAside implements Store.
func (f Folder) SetAside(old []byte) (kept string, err error) {
	err = f.ifUnchanged(old, func(path string) error {
		for n := 1; ; n++ {
			kept = fmt.Sprintf("%s.damaged-%d", path, n)
			if _, err := os.Lstat(kept); err != nil {
				return os.Rename(path, kept)
			}
		}
	})
	return kept, err
}

// Keep implements Archive.
func (f Folder) Keep(name string, data []byte) (string, error) {
	path, err := f.prepare(name)
	if err != nil {
		return "", err
	}
	return path, safefile.Replace(path, safefile.Private, safefile.Bytes(data))
}

// ifUnchanged calls change under the lock, if the file still holds old.
func (f Folder) ifUnchanged(old []byte, change func(path string) error) error {
	path, err := f.prepare(profileName)
	if err != nil {
		return err
	}
	unlock, err := lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	safefile.Sweep(filepath.Dir(path), 0) // under the lock no other table is writing
	switch now, err := read(path); {
	case err != nil:
		return err
	case !Same(now, old):
		return ErrChanged
	}
	return change(path)
}

// lock takes a lock that the system gives back if the process dies.
func lock(path string) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	file := flock.New(path + ".lock")
	if _, err := file.TryLockContext(ctx, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another process has held %s for %v", file.Path(), lockWait)
	} else if err != nil {
		return nil, err
	}
	return func() { _ = file.Close() }, nil
}
