package met

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
)

// MaxFileBytes bounds a file with a table.
const MaxFileBytes = 1 << 20

// File is a table in GNU Backgammon's XML. It may be shorter than the longest match.
type File struct {
	pre [][]Chance
	// post is the trailer's chance after the Crawford game, by the points that it lacks, less one.
	post []Chance
}

type xmlTable struct {
	Type string `xml:"type,attr"`
	Rows []struct {
		Entries []string `xml:"me"`
	} `xml:"row"`
}

// Load reads the table at a path.
func Load(path string) (*File, error) {
	// Opening a pipe or reading a device could wait for ever.
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() || info.Size() > MaxFileBytes {
		return nil, fmt.Errorf("%q is not a file of at most %d bytes", path, MaxFileBytes)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%q: %w", path, err)
	}
	return file, nil
}

// Parse reads a table that lists its entries, and is the same for both players.
func Parse(data []byte) (*File, error) {
	var document struct {
		XMLName xml.Name   `xml:"met"`
		Pre     []xmlTable `xml:"pre-crawford-table"`
		Post    []xmlTable `xml:"post-crawford-table"`
	}
	// All that counts is ASCII, whatever the encoding of the description.
	decoder := xml.NewDecoder(bytes.NewReader(bytes.ToValidUTF8(data, nil)))
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	if err := decoder.Decode(&document); err != nil {
		return nil, fmt.Errorf("not a match equity table in GNU Backgammon's XML, as UTF-8: %w", err)
	}
	pre, err := readRows(document.Pre, "pre-crawford-table")
	if err != nil {
		return nil, err
	}
	post, err := readRows(document.Post, "post-crawford-table")
	if err != nil {
		return nil, err
	}
	f := &File{pre: pre[:min(len(pre), Longest)], post: post[0]}
	return f, f.check()
}

func readRows(tables []xmlTable, name string) ([][]Chance, error) {
	switch {
	case len(tables) > 1:
		return nil, fmt.Errorf("there is a %s for each player, and zar takes only tables between equals", name)
	case len(tables) == 1 && tables[0].Type != "explicit":
		return nil, fmt.Errorf("the %s is of type %.20q: zar takes only the type \"explicit\", which lists its entries", name, tables[0].Type)
	case len(tables) == 0 || len(tables[0].Rows) == 0:
		return nil, fmt.Errorf("there is no %s with a row", name)
	}
	rows := make([][]Chance, len(tables[0].Rows))
	for i, row := range tables[0].Rows {
		for j, entry := range row.Entries {
			share, err := strconv.ParseFloat(strings.TrimSpace(entry), 64)
			if err != nil || !(share >= 0 && share <= 1) {
				return nil, fmt.Errorf("%s, row %d, entry %d: %.20q is not a chance from 0 to 1", name, i+1, j+1, entry)
			}
			rows[i] = append(rows[i], Chance(math.Round(share*float64(Certain))))
		}
	}
	return rows, nil
}

func (f *File) check() error {
	if len(f.post) == 0 {
		return errors.New("the post-crawford-table has no entry")
	}
	for i, row := range f.pre {
		if len(row) < len(f.pre) {
			return fmt.Errorf("pre-crawford-table, row %d: it has %d entries, and the table %d rows", i+1, len(row), len(f.pre))
		}
		for j := range i + 1 {
			if miss := row[j] + f.pre[j][i] - Certain; max(miss, -miss) > Certain/50 {
				return fmt.Errorf("pre-crawford-table, row %d, entry %d: the two sides' chances do not add up to 1", i+1, j+1)
			}
		}
	}
	return nil
}

// Table returns the file's table. Past its last score it goes on by zar's own equities for the rules.
func (f *File) Table(variant tavla.Variant, rules game.Rules) *Table {
	rules.OpeningDice = true // such a table knows no starter
	t, own := new(Table), Measured(variant, rules)
	t.fill(rules, func(start Start) Chance {
		if chance, listed := f.chance(start); listed {
			return chance
		}
		return t.starter(start, own.Equity(start))
	})
	return t
}

func (f *File) chance(start Start) (chance Chance, listed bool) {
	switch far := max(start.Own, start.Other); {
	case start.PostCrawford && far <= len(f.post) && start.Other == 1:
		return f.post[far-1], true
	case start.PostCrawford && far <= len(f.post):
		return Certain - f.post[far-1], true
	case !start.PostCrawford && far <= len(f.pre):
		return f.pre[start.Own-1][start.Other-1], true
	}
	return 0, false
}
