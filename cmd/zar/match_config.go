package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"zar/ai/safefile"
	"zar/protocol/format/flagfile"
)

// useConfigFiles takes in the flags of --config, and arranges for --save-config to be written once the seed is known.
func (f *playFlags) useConfigFiles(ctx context.Context, con console) error {
	if f.configFile != "" {
		if err := f.readConfig(ctx, con); err != nil {
			return err
		}
	}
	if f.saveConfig == "-" {
		return usagef("--save-config needs a file, since the report goes to standard output")
	}
	if given := givenFlags(f.flags); f.saveConfig != "" {
		f.config.Begun = func(seed string) error { return f.writeConfig(given, seed) }
	}
	return nil
}

// readConfig sets the flags of the file, and then again those of the command line.
func (f *playFlags) readConfig(ctx context.Context, con console) error {
	var saved []flagfile.Flag
	err := readNamed(ctx, con, f.configFile, func(in io.Reader) (err error) {
		saved, err = flagfile.Read(in, *f.encoding)
		return err
	})
	if err != nil {
		return err
	}
	typed := givenFlags(f.flags)
	f.flags.VisitAll(func(flag *pflag.Flag) {
		if list, repeats := flag.Value.(pflag.SliceValue); repeats {
			_ = list.Replace(nil) // a list of strings takes any
		}
	})
	for _, flag := range slices.Concat(saved, typed) {
		if f.flags.Lookup(flag.Name) == nil || !describesRun(flag.Name) {
			return usagef("%s: line %d: %s takes no %.40q from a file", f.configFile, flag.Line, f.flags.Name(), flag.Name)
		}
		if err := f.flags.Set(flag.Name, flag.Value); err != nil {
			return usagef("%s: line %d: %.300v", f.configFile, flag.Line, err)
		}
	}
	return nil
}

func describesRun(flag string) bool {
	return flag != "config" && flag != "save-config" && flag != "help"
}

// givenFlags returns the flags that were set and that describe the run, in the order of the help.
func givenFlags(flags *pflag.FlagSet) (given []flagfile.Flag) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if !flag.Changed || !describesRun(flag.Name) {
			return
		}
		values := []string{flag.Value.String()}
		if list, repeats := flag.Value.(pflag.SliceValue); repeats {
			values = list.GetSlice()
		}
		for _, value := range values {
			given = append(given, flagfile.Flag{Name: flag.Name, Value: value})
		}
	})
	return given
}

// writeConfig replaces no file but the same config, or with --resume an earlier one of the run.
func (f *playFlags) writeConfig(given []flagfile.Flag, seed string) error {
	flags := slices.DeleteFunc(given, func(flag flagfile.Flag) bool { return flag.Name == "resume" || flag.Name == "seed" })
	text, err := flagfile.Format(f.flags.Name(), append(flags, flagfile.Flag{Name: "seed", Value: seed}))
	if err != nil {
		return fmt.Errorf("--save-config: %w", err)
	}
	if err = safefile.Create(f.saveConfig, safefile.Shared, safefile.Bytes(text)); !errors.Is(err, fs.ErrExist) {
		return err
	}
	old, err := os.ReadFile(f.saveConfig)
	switch {
	case err != nil || bytes.Equal(old, text):
		return err
	case f.config.Resume && f.isOwnConfig(old):
		return safefile.Output{Path: f.saveConfig, Overwrite: true, Inputs: f.inputs}.Write(safefile.Bytes(text))
	}
	return fmt.Errorf("%s exists: name another file for --save-config", f.saveConfig)
}

// isOwnConfig reports whether this command wrote the config, for the record that it now resumes.
func (f *playFlags) isOwnConfig(text []byte) bool {
	saved, _ := flagfile.Read(bytes.NewReader(text), nil) // one that cannot be read is not ours
	namesRecord := func(flag flagfile.Flag) bool { return flag.Name == "out" && sameFile(flag.Value, f.config.Record) }
	return bytes.HasPrefix(text, []byte(flagfile.Heading(f.flags.Name()))) && slices.ContainsFunc(saved, namesRecord)
}
