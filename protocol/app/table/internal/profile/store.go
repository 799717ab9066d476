package profile

import (
	"bytes"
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

// MaxSize is the largest file that is read or written. A long match takes about 10 KiB.
const MaxSize = 1 << 20

// lockWait is how long a process waits for another, which holds the lock only while it reads or writes.
const lockWait = 10 * time.Second

// The errors that callers tell apart.
var (
	ErrChanged  = errors.New("another process has just changed the table")
	ErrTooLarge = fmt.Errorf("it is over the limit of %d MiB", MaxSize>>20)
)

// Store keeps the bytes of a profile. Nil stands for no profile.
type Store interface {
	// Name tells a person where the profile is.
	Name() string
	Load() ([]byte, error)
	// Swap stores data, unless the store no longer holds old: then the error is ErrChanged.
	Swap(old, data []byte) error
	// SetAside empties the store, unless it no longer holds old, and tells where its content went.
	SetAside(old []byte) (string, error)
}

// Memory is a Store that forgets everything when the process ends.
type Memory struct{ Data []byte }

// Name implements Store.
func (*Memory) Name() string { return "the profile" }

// Load implements Store.
func (m *Memory) Load() ([]byte, error) { return m.Data, nil }

// Swap implements Store.
func (m *Memory) Swap(_, data []byte) error {
	m.Data = data
	return nil
}

// SetAside implements Store.
func (m *Memory) SetAside([]byte) (string, error) { return "nowhere", m.Swap(nil, nil) }

// Folder is a Store on disk. The empty Folder is the user's data folder.
type Folder string

func (f Folder) path() (string, error) {
	folder, err := string(f), error(nil)
	if folder == "" {
		if folder, err = dataFolder(); err != nil {
			return "", fmt.Errorf("there is no data folder: %w", err)
		}
	}
	return filepath.Join(folder, "table.json"), nil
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
	path, _ := f.path()
	return path
}

// Load implements Store. It writes nothing, so it works in a read-only folder.
func (f Folder) Load() ([]byte, error) {
	path, err := f.path()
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

// ifUnchanged calls change under the lock, if the file still holds old.
func (f Folder) ifUnchanged(old []byte, change func(path string) error) error {
	path, err := f.path()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	unlock, err := lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	switch now, err := read(path); {
	case err != nil:
		return err
	case !Same(now, old):
		return ErrChanged
	}
	return change(path)
}

// Same reports whether two loads gave the same. An empty file is not the same as none.
func Same(a, b []byte) bool { return bytes.Equal(a, b) && (a == nil) == (b == nil) }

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
