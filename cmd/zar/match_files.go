package main

import (
	"fmt"
	"os"
	"path/filepath"

	"zar/protocol/app/arena"
)

// protectFiles refuses a run that would write over one of its inputs, or write two things to one file.
func (f *playFlags) protectFiles(con console) error {
	record := f.config.Record
	switch {
	case f.log == "-":
		return usagef("--log needs a file, since the report goes to standard output")
	case sameFile(record, f.log):
		return usagef("--out and --log both name %s", record)
	case sameFile(record, f.saveConfig):
		return usagef("--out and --save-config both name %s", record)
	case sameFile(f.log, f.saveConfig):
		return usagef("--log and --save-config both name %s", f.log)
	}
	f.inputs = commandInputs(f.flags, con)
	f.inputs.Add(f.configFile, f.openings)
	f.inputs.Add(arena.Files(f.config.Engines)...)
	for _, path := range []string{record, f.log} {
		if err := f.inputs.Protect(path); err != nil {
			return err
		}
	}
	f.inputs.Add(record)
	if err := f.inputs.ProtectStream("standard output", con.out); err != nil {
		return fmt.Errorf("%w; the report goes there", err)
	}
	return nil
}

// sameFile reports whether two paths name one plain file, which need not exist yet.
func sameFile(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	if firstErr == nil || secondErr == nil {
		return os.SameFile(first, second) && first.Mode().IsRegular()
	}
	first, _ = os.Stat(filepath.Dir(a))
	second, _ = os.Stat(filepath.Dir(b))
	return os.SameFile(first, second) && filepath.Base(a) == filepath.Base(b)
}
