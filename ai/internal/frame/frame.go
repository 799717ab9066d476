// Package frame reads and writes the binary files of both engines: networks,
// checkpoints and shards. Each is a line that names its game, kind and version, then
// little-endian fields, then the CRC-32 of all that came before.
package frame

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
)

// Format is one kind of file.
type Format struct {
	// Game is one word, like "Tavla".
	Game string
	// Kind is one word, like "network".
	Kind string
	// Version is the version that is written, and the newest that is read.
	Version int
	// MaxBytes bounds the size of a file.
	MaxBytes int64
}

func (f Format) magic() string { return "zar-" + strings.ToLower(f.Game) + "-" + f.Kind + " " }

// Begins reports whether the bytes begin as a file of the format does, of any version.
func (f Format) Begins(data []byte) bool { return bytes.HasPrefix(data, []byte(f.magic())) }

// Writer collects the fields of one file.
type Writer struct{ data []byte }

// NewWriter starts a file.
func (f Format) NewWriter() *Writer {
	return &Writer{[]byte(f.magic() + strconv.Itoa(f.Version) + "\n")}
}

// Grow makes room for so many more bytes.
func (w *Writer) Grow(n int) { w.data = slices.Grow(w.data, n) }

// Int writes a number that is not negative, in eight bytes.
func (w *Writer) Int(n int64) { w.data = binary.LittleEndian.AppendUint64(w.data, uint64(n)) }

// Raw writes bytes whose number the reader knows.
func (w *Writer) Raw(data []byte) { w.data = append(w.data, data...) }

// Text writes a length and then the text.
func (w *Writer) Text(text string) {
	w.Int(int64(len(text)))
	w.data = append(w.data, text...)
}

// Uint16 writes each number in two bytes.
func (w *Writer) Uint16(numbers ...uint16) {
	for _, n := range numbers {
		w.data = binary.LittleEndian.AppendUint16(w.data, n)
	}
}

// Int16s writes numbers whose count the reader knows.
func (w *Writer) Int16s(numbers []int16) {
	for _, n := range numbers {
		w.Uint16(uint16(n))
	}
}

// Float32s writes numbers whose count the reader knows.
func (w *Writer) Float32s(numbers []float32) {
	for _, n := range numbers {
		w.data = binary.LittleEndian.AppendUint32(w.data, math.Float32bits(n))
	}
}

// Finish returns the whole file.
func (w *Writer) Finish() []byte {
	return binary.LittleEndian.AppendUint32(w.data, crc32.ChecksumIEEE(w.data))
}

// Load reads a file of the format and decodes it. Every error names the path.
func Load[T any](f Format, path string, decode func(data []byte) (*T, error)) (*T, error) {
	data, err := f.readFile(path)
	if err != nil {
		return nil, err
	}
	decoded, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return decoded, nil
}

// readFile returns a file's bytes. Of one that is not zar's own it reads only the first, which are enough to refuse it.
func (f Format) readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	_, err = io.CopyN(&data, file, int64(len("zar")))
	if err == nil && strings.EqualFold(data.String(), "zar") { // Tzaar networks of version 1 have it in capitals
		if info, err := file.Stat(); err == nil {
			data.Grow(int(min(info.Size(), f.MaxBytes)) + bytes.MinRead)
		}
		_, err = io.CopyN(&data, file, f.MaxBytes+1-int64(data.Len()))
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return data.Bytes(), nil
}

// Reader hands out the fields of one file. After a failure it gives zeros, and Finish tells why.
type Reader struct {
	version int
	data    []byte
	at      int
	err     error
}

// NewReader checks a file's kind, version, size and checksum.
func (f Format) NewReader(data []byte) (*Reader, error) {
	const sumBytes, longestVersion = 4, 10
	rest, ok := bytes.CutPrefix(data, []byte(f.magic()))
	if !ok {
		return nil, fmt.Errorf("not a %s %s: it does not begin with %q", f.Game, f.Kind, f.magic())
	}
	word, _, _ := bytes.Cut(rest[:min(len(rest), longestVersion)], []byte("\n"))
	version, err := strconv.Atoi(string(word))
	start, end := len(f.magic())+len(word)+1, len(data)-sumBytes
	switch {
	case err == nil && version > f.Version:
		return nil, fmt.Errorf("the %s has format version %d, and this zar reads up to %d: get a newer zar", f.Kind, version, f.Version)
	case int64(len(data)) > f.MaxBytes:
		return nil, fmt.Errorf("the %s is over the limit of %d MiB", f.Kind, f.MaxBytes>>20)
	case err != nil || version < 1 || end < start || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]):
		return nil, fmt.Errorf("the %s is cut off or damaged: its checksum does not match", f.Kind)
	}
	return &Reader{version: version, data: data[:end], at: start}, nil
}

// Version is that of the file.
func (r *Reader) Version() int { return r.version }

// Failf records a fault at the current place, unless an earlier one stands.
func (r *Reader) Failf(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("byte %d: %s", r.at, fmt.Sprintf(format, args...))
	}
}

// Left is the number of bytes that are not yet read.
func (r *Reader) Left() int { return len(r.data) - r.at }

// Failed reports whether a fault has been met.
func (r *Reader) Failed() bool { return r.err != nil }

// Raw returns the next n bytes, or nil.
func (r *Reader) Raw(n int) []byte {
	if n > len(r.data)-r.at {
		r.Failf("the file ends inside a field of %d bytes", n)
	}
	if r.err != nil {
		return nil
	}
	r.at += n
	return r.data[r.at-n : r.at]
}

// Int reads a number from 0 to most.
func (r *Reader) Int(what string, most int64) int64 {
	raw := r.Raw(8)
	if raw == nil {
		return 0
	}
	n := binary.LittleEndian.Uint64(raw)
	if n > uint64(most) {
		r.Failf("%s is %d, over the limit of %d", what, n, most)
		return 0
	}
	return int64(n)
}

// MaxText bounds the length of a text.
const MaxText = 4096

// Text reads what [Writer.Text] wrote.
func (r *Reader) Text() string { return string(r.Raw(int(r.Int("the length of a text", MaxText)))) }

// Uint16 reads one number.
func (r *Reader) Uint16() uint16 {
	var raw [2]byte
	copy(raw[:], r.Raw(2))
	return binary.LittleEndian.Uint16(raw[:])
}

// Int16s reads n numbers.
func (r *Reader) Int16s(n int) []int16 {
	raw := r.Raw(2 * n)
	numbers := make([]int16, len(raw)/2)
	for i := range numbers {
		numbers[i] = int16(binary.LittleEndian.Uint16(raw[2*i:]))
	}
	return numbers
}

// Float32s reads n numbers.
func (r *Reader) Float32s(n int) []float32 {
	raw := r.Raw(4 * n)
	numbers := make([]float32, len(raw)/4)
	for i := range numbers {
		numbers[i] = math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:]))
	}
	return numbers
}

// Finish returns the first fault, or an error if bytes are left over.
func (r *Reader) Finish() error {
	if r.at < len(r.data) {
		r.Failf("%d bytes follow the last field", len(r.data)-r.at)
	}
	return r.err
}
