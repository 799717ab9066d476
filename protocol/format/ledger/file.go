package ledger

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// syncEvery bounds the play that a power cut can undo.
const syncEvery = 10 * time.Second

// File is a record that is open for more games. Only one process can hold it.
type File struct {
	file   *os.File
	lock   *flock.Flock
	size   int64 // up to the end of the last whole leg
	synced time.Time
}

// Create starts a record. If the file exists and is not empty, the error is fs.ErrExist.
func Create(path string) (*File, error) {
	f, err := open(path)
	if err != nil {
		return nil, err
	}
	if size, err := f.file.Seek(0, io.SeekEnd); err != nil || size > 0 {
		return nil, errors.Join(cmp.Or(err, fs.ErrExist), f.Close())
	}
	return f, nil
}

// Resume opens a record, or starts it if there is none, and hands each of its
// games to a function. It then drops what a killed run left after the last whole leg.
func Resume(path string, each func(*Game) error) (*File, error) {
	return resume(path, func(reader *Reader, keep func()) error {
		return reader.Each(func(game *Game) error {
			err := each(game)
			if err == nil && game.Last {
				keep()
			}
			return err
		})
	})
}

// resume opens a file and has it read. It drops what follows the last line after which keep was called.
func resume(path string, read func(reader *Reader, keep func()) error) (*File, error) {
	f, err := open(path)
	if err != nil {
		return nil, err
	}
	if err := f.recover(read); err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), f.Close())
	}
	return f, nil
}

func open(path string) (*File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return nil, errors.Join(fmt.Errorf("%s is not a regular file", path), file.Close())
	}
	lock := flock.New(path)
	if runtime.GOOS == "windows" {
		lock = flock.New(path + ".lock") // there a lock would keep readers from the record
	}
	// Some cluster file systems have no locks, and there the run goes on without.
	if locked, err := lock.TryLock(); err == nil && !locked {
		return nil, errors.Join(fmt.Errorf("%s is in use by another run", path), file.Close())
	}
	return &File{file: file, lock: lock, synced: time.Now()}, nil
}

func (f *File) recover(read func(reader *Reader, keep func()) error) error {
	reader := newPlainReader(f.file)
	if err := read(reader, func() { f.size = reader.lines.Offset() }); err != nil && !errors.Is(err, ErrCutOff) {
		return err
	}
	if err := f.file.Truncate(f.size); err != nil || f.size == 0 {
		return err
	}
	var last [1]byte
	if _, err := f.file.ReadAt(last[:], f.size-1); err != nil || last[0] == '\n' {
		return err
	}
	return f.write([]byte{'\n'})
}

// Append adds the games of one leg. If that fails, the file stays as it was.
func (f *File) Append(leg []*Game) error {
	var lines bytes.Buffer
	if err := Write(&lines, leg); err != nil {
		return err
	}
	return f.write(lines.Bytes())
}

func (f *File) write(lines []byte) error {
	if _, err := f.file.WriteAt(lines, f.size); err != nil {
		return errors.Join(err, f.file.Truncate(f.size))
	}
	f.size += int64(len(lines))
	if time.Since(f.synced) < syncEvery {
		return nil
	}
	f.synced = time.Now()
	return f.file.Sync()
}

// Close puts the record on the disk and lets go of it.
func (f *File) Close() error { return errors.Join(f.file.Sync(), f.lock.Close(), f.file.Close()) }

// Write writes games, one to a line.
func Write(out io.Writer, games []*Game) error {
	encoder := json.NewEncoder(out)
	for _, game := range games {
		game.Format, game.Version = Format, Version
		if err := encoder.Encode(game); err != nil {
			return err
		}
	}
	return nil
}
