package table

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"strings"

	"zar/protocol/app/table/internal/profile"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/table/store"
)

// dumpMark begins a dump. What follows is the saved file, gzipped, in base64url; gzip's checksum shows any damage.
const dumpMark = "zar-table:"

func (c *call) dump() error {
	data, err := c.encode()
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_, err = zipper.Write(data)
	err = errors.Join(err, zipper.Close())
	c.answer.Dump = dumpMark + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	return err
}

func (c *call) load() error {
	data, err := unpack(c.text())
	var loaded *desk
	if err == nil {
		loaded, err = openDesk(data, c.occasion)
	}
	if err == nil {
		_, err = loaded.encode() // with its indentation it may be too large to save
	}
	switch {
	case errors.Is(err, errTooLarge):
		return words.Refuse(schema.TooLarge, "the dump is over the limit of %d MiB", store.MaxSize>>20)
	case errors.As(err, new(profile.NewerError)):
		return words.Refuse(schema.NewerFile, "the dump comes from a newer zar: %v", err)
	case err != nil:
		return words.Refuse(schema.DamagedFile, "the dump is damaged: %v", err)
	}
	*c.desk, c.replaces = *loaded, true
	if c.seated() != nil {
		c.emit(c.turn().SetAnew())
	}
	return nil
}

// unpack returns the saved file in a dump, cut off one byte past the limit. It is nil for "new".
func unpack(text string) ([]byte, error) {
	packed, marked := strings.CutPrefix(text, dumpMark)
	switch {
	case strings.EqualFold(text, "new"):
		return nil, nil
	case strings.HasPrefix(text, "{"):
		return []byte(text), nil
	case !marked:
		return nil, fmt.Errorf("it does not begin with %q", dumpMark)
	}
	unzipper, err := gzip.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(unzipper, store.MaxSize+1))
}
