// Package profile is the format of the saved table.
package profile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"zar/protocol/app/table/internal/drill"
	"zar/protocol/app/table/internal/match"
	"zar/protocol/app/table/internal/puzzle"
	"zar/protocol/app/table/schema"
	"zar/protocol/format/plaintext"
)

// Version is the version of the file's format. Each has only added fields, so an older file is read as it stands.
const Version = 3

// Profile is all that the table remembers.
type Profile struct {
	Version  int             `json:"version"`
	Settings schema.Settings `json:"settings"`
	// Beaten is how many masters have been beaten.
	Beaten int           `json:"masters_beaten"`
	Streak puzzle.Streak `json:"streak"`
	// OnTable names what is on the table, and Latest the match that was there last.
	OnTable     Item                  `json:"on_table,omitempty"`
	Latest      Item                  `json:"latest,omitempty"`
	Quick       *match.Saved          `json:"quick,omitempty"`
	Coffeehouse *match.Saved          `json:"coffeehouse,omitempty"`
	Named       map[Item]*match.Saved `json:"named,omitempty"`
	Daily       *puzzle.Saved         `json:"daily,omitempty"`
	Drill       *drill.Saved          `json:"drill,omitempty"`
}

// Item is something that can be on the table: one of the constants, or the name of a quick match.
type Item string

// The items that are not named matches.
const (
	Nothing     Item = ""
	Quick            = Item(schema.Quick)
	Coffeehouse      = Item(schema.Coffeehouse)
	Daily       Item = "daily"
	Drill       Item = "drill"
)

// Named reports whether the item is a named match.
func (i Item) Named() bool {
	return !slices.Contains([]Item{Nothing, Quick, Coffeehouse, Daily, Drill}, i)
}

// Mode returns the mode and the name of an item that is a match.
func (i Item) Mode() (schema.Mode, string) {
	if i.Named() {
		return schema.Quick, string(i)
	}
	return schema.Mode(i), ""
}

// Fresh returns the profile of someone who has not played yet.
func Fresh() Profile {
	return Profile{Version: Version, Settings: schema.Settings{Name: match.You, Pips: true, Forced: true}}
}

// NewerError is the version of a file that a later release wrote.
type NewerError int

func (e NewerError) Error() string {
	return fmt.Sprintf("it has version %d, and this zar reads up to version %d", int(e), Version)
}

// Encode writes the profile as JSON.
func (p Profile) Encode() ([]byte, error) {
	data, err := json.MarshalIndent(p, "", " ")
	return append(data, '\n'), err
}

// Decode reads what Encode wrote, also after an editor has changed its encoding.
// A field that it does not know is an error, since the next save would lose it.
func Decode(data []byte) (Profile, error) {
	data = plaintext.Bytes(data, nil)
	var head struct{ Version int }
	switch err := json.Unmarshal(data, &head); {
	case err != nil:
		return Profile{}, located(data, err)
	case head.Version > Version:
		return Profile{}, NewerError(head.Version)
	case head.Version < 1:
		return Profile{}, errors.New("it states no version")
	}
	p := Fresh()
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&p); err != nil && !errors.Is(err, io.EOF) {
		return Profile{}, located(data, err)
	}
	p.Version = Version
	return p, nil
}

// located adds the line to an error of the JSON decoder.
func located(data []byte, err error) error {
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, err = mismatch.Offset, fmt.Errorf("%.60q cannot hold this %.40s", mismatch.Field, mismatch.Value)
	} else {
		return fmt.Errorf("%.200s", err.Error())
	}
	return fmt.Errorf("line %d: %w", 1+bytes.Count(data[:min(int(offset), len(data))], []byte("\n")), err)
}
