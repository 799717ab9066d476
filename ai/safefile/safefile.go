// Package safefile writes files that are whole or absent.
//
// The content goes to a temporary file beside the target, is synced, and only
// then takes the target's name. So a crash, a full disk or a failing writer
// leaves the old file as it was. [Create] never overwrites; [Replace] does.
// An [Output] is for a path that a user chose: it also spares the job's [Inputs].
// The first write to a folder clears the temporary files that killed processes left there.
package safefile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// The permissions of a new file, before the umask.
const (
	Shared  fs.FileMode = 0o666
	Private fs.FileMode = 0o600
)

// Fill writes a file's content. The writer is buffered.
type Fill func(w io.Writer) error

// Bytes returns the Fill that writes data.
func Bytes(data []byte) Fill {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// Create writes a new file. If the path is taken, the error wraps [fs.ErrExist].
// A device or pipe, such as /dev/stdout, is written to directly.
func Create(path string, perm fs.FileMode, fill Fill) error {
	if isStream(path) {
		return named(path, stream(path, fill))
	}
	if _, err := os.Lstat(path); err == nil {
		return named(path, fs.ErrExist)
	}
	return named(path, write(path, perm, fill, renameIfFree))
}

// Replace writes a file whether or not it exists. An existing file keeps its
// permissions, and a symbolic link stays a link to the new content.
func Replace(path string, perm fs.FileMode, fill Fill) error {
	if isStream(path) {
		return named(path, stream(path, fill))
	}
	return replace(path, perm, fill, os.Rename)
}

var errDirectory = errors.New("it is a directory")

func replace(path string, perm fs.FileMode, fill Fill, publish func(temporary, target string) error) error {
	target := resolve(path)
	old, err := os.Stat(target)
	if err != nil {
		return named(path, write(target, perm, fill, publish))
	}
	if old.IsDir() {
		return named(path, errDirectory)
	}
	return named(path, write(target, old.Mode().Perm(), fill, func(temporary, target string) error {
		_ = os.Chmod(temporary, old.Mode().Perm()) // undoes the umask, on file systems that have modes
		return publish(temporary, target)
	}))
}

func write(path string, perm fs.FileMode, fill Fill, publish func(temporary, target string) error) error {
	sweepOnce(filepath.Dir(path))
	temporary := temporaryIn(filepath.Dir(path))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return cause(err, temporary)
	}
	release, _ := hold(temporary)
	defer release()
	defer os.Remove(temporary)
	if err = pour(file, fill); err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = publish(temporary, path)
	}
	return cause(err, temporary)
}

func pour(file *os.File, fill Fill) error {
	buffered := bufio.NewWriterSize(file, 64<<10)
	if err := fill(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// renameIfFree uses a hard link, which fails if another process took the name meanwhile.
func renameIfFree(temporary, target string) error {
	if os.Link(temporary, target) == nil {
		return nil
	}
	if _, err := os.Lstat(target); err == nil {
		return fs.ErrExist
	}
	return os.Rename(temporary, target) // the file system has no hard links
}

func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode()&(fs.ModeCharDevice|fs.ModeNamedPipe) != 0
}

func stream(path string, fill Fill) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return cause(err, path)
	}
	return errors.Join(cause(pour(file, fill), path), file.Close())
}

// cause drops a path that would mean nothing to the user, or stand twice in the message.
func cause(err error, path string) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Path == path {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok && failure.Old == path {
		return failure.Err
	}
	return err
}

func named(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
