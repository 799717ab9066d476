package record

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"zar/ai/safefile"
)

// Conversion writes matches in one format.
type Conversion struct {
	// Format is one of [Formats].
	Format string
	// Cube adds the cube decisions to a list of positions.
	Cube bool
	// Folder, if not "", gets a file for each match, named after the file that it came from.
	Folder string
	// Overwrite lets such a file replace one that exists, unless that is one of the Inputs.
	Overwrite bool
	Inputs    *safefile.Inputs
	// Notify is given each notice and each problem.
	Notify func(message string)
}

// Formats returns the names of the formats that can be written.
func Formats() []string { return []string{"mat", "sgf", "positions"} }

// Run writes the matches to out, or to the folder. It reports whether the input was free of problems.
func (c Conversion) Run(out io.Writer, matches iter.Seq[Found]) (clean bool, err error) {
	clean = true
	written, used := 0, map[string]int{}
	for found := range matches {
		if found.Err == nil && c.Format == "sgf" {
			found.Err = found.Match.CheckSGF()
		}
		for _, problem := range found.Problems() {
			c.Notify(problem)
			clean = false
		}
		if found.Err != nil {
			c.freeName(found.Path, used) // so that a later match does not take the file of this one
			continue
		}
		for _, remark := range found.Place(found.Match.remarksFor(c.Format)...) {
			c.Notify(remark)
		}
		written++
		if c.Folder != "" {
			err = c.writeFile(found, c.freeName(found.Path, used))
		} else {
			if written == 2 && c.Format != "positions" {
				c.Notify("the output holds several matches, and gnubg reads only the first: --split writes a file for each")
			}
			err = c.write(out, found, written == 1)
		}
		switch {
		case errors.Is(err, safefile.ErrPartial):
			c.Notify(err.Error())
		case err != nil:
			return false, err
		}
	}
	return clean, nil
}

func (c Conversion) write(out io.Writer, found Found, first bool) error {
	switch c.Format {
	case "mat":
		return WriteMAT(out, found.Match)
	case "sgf":
		return WriteSGF(out, found.Match)
	}
	if first {
		if _, err := io.WriteString(out, PositionsHeader); err != nil {
			return err
		}
	}
	return writePositions(out, found.Match, found.Path, c.Cube)
}

// freeName returns the file for a match from a path. The second and later matches with one stem get "STEM-2"
// and so on. Letter case does not tell two names apart, as on some file systems.
func (c Conversion) freeName(path string, used map[string]int) string {
	stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if path == "-" {
		stem = "match"
	}
	name, key := stem, strings.ToLower(stem)
	for used[strings.ToLower(name)] > 0 {
		used[key]++
		name = fmt.Sprintf("%s-%d", stem, used[key])
	}
	used[strings.ToLower(name)]++
	return filepath.Join(c.Folder, name+"."+strings.Replace(c.Format, "positions", "tsv", 1))
}

// writeFile writes one match. A match that was not read whole replaces no file.
func (c Conversion) writeFile(found Found, path string) error {
	if err := os.MkdirAll(c.Folder, 0o777); err != nil {
		return err
	}
	output := safefile.Output{Path: path, Overwrite: c.Overwrite, Inputs: c.Inputs}
	return output.Write(func(w io.Writer) error {
		err := c.write(w, found, true)
		if err == nil && (len(found.Match.Faults) > 0 || found.Match.cutOff) {
			return safefile.ErrPartial
		}
		return err
	})
}
