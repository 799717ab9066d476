package safefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Inputs are the files that a job reads. They are known by their identity, so no other path or link hides one.
// The zero value is empty, and a nil *Inputs protects nothing.
type Inputs struct {
	files []input
}

type input struct {
	name string
	info fs.FileInfo
}

// Add adds the files at the paths. What is not a plain file cannot be written over, and is passed over.
func (in *Inputs) Add(paths ...string) {
	for _, path := range paths {
		info, err := os.Stat(path)
		if err == nil && info.Mode().IsRegular() {
			in.files = append(in.files, input{path, info})
		}
	}
}

// AddStream adds the file that a stream comes from, if it comes from one.
func (in *Inputs) AddStream(name string, stream io.Reader) {
	file, _ := stream.(*os.File)
	info, err := file.Stat() // a nil file gives an error
	if err == nil && info.Mode().IsRegular() {
		in.files = append(in.files, input{name, info})
	}
}

// Protect returns an error if writing to the path would change an input.
func (in *Inputs) Protect(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return nil // what is not there is no input
	}
	return named(path, in.protect(info))
}

// ProtectStream returns an error if a stream goes to an input, as after ">>" in a shell.
func (in *Inputs) ProtectStream(name string, stream io.Writer) error {
	file, _ := stream.(*os.File)
	info, err := file.Stat()
	if err != nil {
		return nil // it is no file
	}
	return named(name, in.protect(info))
}

func (in *Inputs) protect(target fs.FileInfo) error {
	if in == nil {
		return nil
	}
	for _, file := range in.files {
		if os.SameFile(file.info, target) {
			return fmt.Errorf("it is also an input (%s), and zar never writes over one", file.name)
		}
	}
	return nil
}

// ErrPartial is returned by a [Fill] whose content is usable, but lacks what some of the input should have given.
var ErrPartial = errors.New("some of the input was refused")

// Output is the file that a job's result goes to.
type Output struct {
	Path string
	// Overwrite lets the result replace a file that exists, unless that is one of the Inputs.
	Overwrite bool
	Inputs    *Inputs
}

// Check tells at the start of a long job whether its result could be written. It leaves nothing behind.
// If only Overwrite is missing, the error wraps [fs.ErrExist].
func (o Output) Check() error {
	if isStream(o.Path) {
		return nil
	}
	if err := o.checkName(); err != nil {
		return err
	}
	keepNothing := func(_, _ string) error { return nil }
	return named(o.Path, write(resolve(o.Path), Private, Bytes([]byte{0}), keepNothing))
}

func (o Output) checkName() error {
	if err := o.Inputs.Protect(o.Path); err != nil {
		return err
	}
	info, err := os.Stat(o.Path)
	if err == nil && info.IsDir() {
		return named(o.Path, errDirectory)
	}
	_, err = os.Lstat(o.Path)
	switch {
	case err == nil && !o.Overwrite:
		return named(o.Path, fs.ErrExist)
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return named(o.Path, cause(err, o.Path))
	}
	return nil
}

// Write writes the result, whole or not at all. A fill that ends with [ErrPartial] never replaces
// a file that has content: its result goes beside that, to PATH.partial, and the error says so.
func (o Output) Write(fill Fill) error {
	if err := o.Inputs.Protect(o.Path); err != nil {
		return err
	}
	partial := false
	tolerant := func(w io.Writer) error {
		err := fill(w)
		if errors.Is(err, ErrPartial) {
			partial = true
			return nil
		}
		return err
	}
	if !o.Overwrite || isStream(o.Path) {
		return Create(o.Path, Shared, tolerant)
	}
	aside := ""
	err := replace(o.Path, Shared, tolerant, func(temporary, target string) (err error) {
		old, errOld := os.Stat(target)
		if !partial || errOld != nil || old.Size() == 0 {
			return os.Rename(temporary, target)
		}
		aside, err = setAside(temporary, target)
		return err
	})
	if err == nil && aside != "" {
		return fmt.Errorf("%s is left as it was, because %w: the result for the rest is in %s", o.Path, ErrPartial, aside)
	}
	return err
}

// setAside gives a temporary file the first free name of TARGET.partial, TARGET.partial-2 and so on.
func setAside(temporary, target string) (string, error) {
	path := target + ".partial"
	for n := 2; ; n++ {
		err := renameIfFree(temporary, path)
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = fmt.Sprintf("%s.partial-%d", target, n)
	}
}

// resolve follows the symbolic links to a file that exists.
func resolve(path string) string {
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil {
		return path
	}
	return resolved
}
