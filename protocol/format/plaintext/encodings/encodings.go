// Package encodings finds an encoding by its name. Its tables are large, so the browser build does not import it.
package encodings

import (
	"errors"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"zar/protocol/format/plaintext"
)

// Find returns the encoding that browsers know by a name.
func Find(name string) (plaintext.Encoding, error) {
	found, err := htmlindex.Get(name)
	switch {
	case err != nil:
		return nil, errors.New("there is no such encoding: write a name like utf-8, windows-1254 or shift_jis")
	case found == unicode.UTF8:
		return nil, nil // its decoder would replace the bytes that are not UTF-8
	}
	return found, nil
}
