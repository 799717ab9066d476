package record

import (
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
	// Overwrite lets such a file replace one that exists.
	Overwrite bool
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
		if found.Err == nil && c.Format == "sgf" && !isTavla(found.Match.Game) {
			found.Err = noSGF(found.Match)
		}
		for _, problem := range found.Problems() {
			c.Notify(problem)
			clean = false
		}
		if found.Err != nil {
			continue
		}
		for _, remark := range found.Place(found.Match.remarksFor(c.Format)...) {
			c.Notify(remark)
		}
		if written++; c.Folder != "" {
			err = c.writeFile(found, used)
		} else {
			if written == 2 && c.Format != "positions" {
				c.Notify("the output holds several matches, and gnubg reads only the first: --split writes a file for each")
			}
			err = c.write(out, found, written == 1)
		}
		if err != nil {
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

// writeFile names the second and later matches with one stem "STEM-2" and so on.
func (c Conversion) writeFile(found Found, used map[string]int) error {
	if err := os.MkdirAll(c.Folder, 0o777); err != nil {
		return err
	}
	stem := strings.TrimSuffix(filepath.Base(found.Path), filepath.Ext(found.Path))
	if found.Path == "-" {
		stem = "match"
	}
	name := stem
	for used[name] > 0 {
		used[stem]++
		name = fmt.Sprintf("%s-%d", stem, used[stem])
	}
	used[name]++
	save := safefile.Create
	if c.Overwrite {
		save = safefile.Replace
	}
	path := filepath.Join(c.Folder, name+"."+strings.Replace(c.Format, "positions", "tsv", 1))
	return save(path, safefile.Shared, func(w io.Writer) error { return c.write(w, found, true) })
}
