package record

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

// refuseKnown names a format that is not read, if a file's start shows it.
func refuseKnown(start []byte) error {
	line, _, _ := bytes.Cut(start, []byte("\n"))
	switch {
	case bytes.HasPrefix(line, []byte("{")) && bytes.Contains(bytes.ReplaceAll(line, []byte(" "), nil), []byte(`"format":"BGF"`)):
		return refuseExtension(".bgf")
	case bytes.HasPrefix(start, []byte("PK\x03\x04")), bytes.HasPrefix(start, []byte("\x1f\x8b")):
		return fmt.Errorf("%w: it is a zip or gzip archive, so unpack it first", ErrUnknownFormat)
	default:
		return nil
	}
}

// refuseExtension names the format that a file's extension stands for, and says what to do. It returns nil for any other.
func refuseExtension(extension string) error {
	const viaGNUBG = `have gnubg import it, and then "export match mat"`
	format, known := map[string][2]string{
		".bgf": {"BGBlitz", "export the match from BGBlitz as .mat"},
		".sgg": {"GridGammon", viaGNUBG},
		".tmg": {"TrueMoneyGames", viaGNUBG},
		".pos": {"Jellyfish", "have gnubg import it, and use the position's ID"},
		".cbg": {"GamesGrid", "export the match as .mat"},
	}[strings.ToLower(extension)]
	if !known {
		return nil
	}
	return fmt.Errorf("this is %s's %s format, which zar does not read: %s", format[0], strings.ToLower(extension), format[1])
}

// nameFormat words the error of a file that was not recognised by its name, if that tells more.
func nameFormat(path string, err error) error {
	if named := refuseExtension(filepath.Ext(path)); named != nil && errors.Is(err, ErrUnknownFormat) {
		return named
	}
	return err
}
