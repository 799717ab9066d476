// Package xgfile reads the container and the records of eXtreme Gammon's .xg and
// .xgp files, as its makers document them at extremegammon.com/xgformat.aspx.
//
// A header and a thumbnail are followed by an archive of zlib streams, whose index
// is at the file's end. Its member temp.xg is records of one size, and temp.xgc holds
// the comments as RTF. All numbers are little-endian.
package xgfile

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"

	"zar/protocol/format/plaintext"
)

// MaxUnpacked is the most bytes that a member of the archive may unpack to.
const MaxUnpacked = 128 << 20

// The archive's trailer, and an entry of its index.
const (
	trailerBytes     = 36
	trailerIndexSize = 12
	trailerDataSize  = 16
	trailerPacked    = 20

	entryBytes      = 532
	entrySize       = 516
	entryStart      = 520
	entryChecksum   = 524
	entryNotPacked  = 528
	maxIndexEntries = 64
)

// Sniff reports whether a file that starts so is eXtreme Gammon's.
func Sniff(start []byte) bool { return bytes.HasPrefix(start, []byte("RGMH\x01\x00\x00\x00")) }

// File is an unpacked file.
type File struct {
	// Garbled tells that some of the text so far could not be decoded.
	Garbled bool

	encoding plaintext.Encoding
	records  []byte
	comments []string
}

// text decodes a field that is in one of Windows' code pages.
func (f *File) text(field []byte, page plaintext.Encoding) string {
	if page != nil {
		field, _ = page.NewDecoder().Bytes(field) // it replaces what it cannot read
	}
	text, whole := plaintext.String(field)
	f.Garbled = f.Garbled || !whole
	return text
}

var errIndex = errors.New("its index is missing or damaged, as when a file is cut off")

// Open unpacks a whole file. The encoding is that of old files' text.
func Open(data []byte, encoding plaintext.Encoding) (*File, error) {
	if len(data) < trailerBytes {
		return nil, errIndex
	}
	data, trailer := data[:len(data)-trailerBytes], fields(data[len(data)-trailerBytes:])
	indexSize, dataSize := trailer.int(trailerIndexSize), trailer.int(trailerDataSize)
	if min(indexSize, dataSize) < 0 || indexSize > len(data) || dataSize > len(data)-indexSize {
		return nil, errIndex
	}
	data, index := data[len(data)-indexSize-dataSize:len(data)-indexSize], data[len(data)-indexSize:]
	index, err := unpack(index, trailer.int(trailerPacked) != 0, maxIndexEntries*entryBytes)
	if err != nil {
		return nil, errIndex
	}
	file := File{encoding: encoding}
	if file.records, err = member(data, index, "temp.xg"); err != nil {
		return nil, err
	}
	if len(file.records) == 0 || len(file.records)%recordBytes != 0 {
		return nil, errors.New("it does not hold whole records of a match")
	}
	comments, err := member(data, index, "temp.xgc")
	file.splitComments(comments)
	return &file, err
}

// member returns the content of the first member of that name, or nil.
func member(data, index []byte, name string) ([]byte, error) {
	for ; len(index) >= entryBytes; index = index[entryBytes:] {
		entry := fields(index)
		if !strings.EqualFold(string(entry.shortString(0, 255)), name) {
			continue
		}
		start, size := entry.int(entryStart), entry.int(entrySize)
		if min(start, size) < 0 || start > len(data) || size > len(data)-start {
			return nil, errIndex
		}
		content, err := unpack(data[start:start+size], entry[entryNotPacked] == 0, MaxUnpacked)
		switch {
		case errors.Is(err, errTooLarge):
			return nil, fmt.Errorf("its %s unpacks to more than the limit of %d MiB", name, MaxUnpacked>>20)
		case err != nil || crc32.ChecksumIEEE(content) != binary.LittleEndian.Uint32(entry[entryChecksum:]):
			return nil, fmt.Errorf("its %s is damaged", name)
		}
		return content, nil
	}
	return nil, nil
}

var errTooLarge = errors.New("too large")

// unpack first measures a stream, so that one past the limit takes no memory.
func unpack(data []byte, packed bool, limit int64) ([]byte, error) {
	if !packed {
		return data, nil
	}
	stream, err := zlib.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	size, err := io.Copy(io.Discard, io.LimitReader(stream, limit+1))
	if err != nil {
		return nil, err
	}
	if size > limit {
		return nil, errTooLarge
	}
	if err := stream.(zlib.Resetter).Reset(bytes.NewReader(data), nil); err != nil {
		return nil, err
	}
	content := make([]byte, size)
	_, err = io.ReadFull(stream, content)
	return content, err
}
