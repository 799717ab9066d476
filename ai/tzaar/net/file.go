package net

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"strings"
)

// A weights file is little-endian: the header, the output weights, each
// feature's row, and the CRC-32 (IEEE) of all that.
const (
	magic        = "ZARTZAAR"
	version      = 1
	maxFileBytes = 1 << 20
)

// Header tells what a network is for and how far its training has come.
type Header struct {
	Game string
	Seed uint64
	// Round is the number of rounds of training that are done, out of Rounds.
	Round, Rounds int
}

type fileHeader struct {
	Magic         [8]byte
	Version       uint32
	Game, Inputs  [16]byte
	Rows, Width   uint32
	Round, Rounds uint32
	Seed          uint64
}

// inputs is a named set of features. A set that changes its meaning gets a new name.
type inputs struct {
	name string
	rows int
}

func inputsOf(game string) inputs {
	if game == "tzaar-hex" {
		return inputs{"stacks-1", hexRows}
	}
	return inputs{"pieces-1", squareRows}
}

// Blank returns a network whose weights are all zero.
func Blank(header Header) *Network { return &Network{Header: header, rows: new([maxRows]Row)} }

// Encode returns the network as a weights file.
func (n *Network) Encode() []byte {
	header := fileHeader{
		Magic: [8]byte([]byte(magic)), Version: version, Rows: uint32(len(n.Rows())), Width: Width,
		Round: uint32(n.Round), Rounds: uint32(n.Rounds), Seed: n.Seed,
	}
	copy(header.Game[:], n.Game)
	copy(header.Inputs[:], inputsOf(n.Game).name)
	data, _ := binary.Append(nil, binary.LittleEndian, header) // fails only for a type without a fixed size
	for _, row := range append([]Row{n.Output}, n.Rows()...) {
		for _, weight := range row {
			data = binary.LittleEndian.AppendUint16(data, uint16(weight))
		}
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Decode reads a weights file that must be for one game.
func Decode(data []byte, game string) (*Network, error) {
	if !bytes.HasPrefix(data, []byte(magic)) {
		return nil, errors.New("it is not a Tzaar weights file")
	}
	var header fileHeader
	start, err := binary.Decode(data, binary.LittleEndian, &header)
	if err != nil {
		return nil, errors.New("it is cut off in its header")
	}
	want := inputsOf(game)
	size := start + (1+want.rows)*Width*2 + crc32.Size
	switch {
	case header.Version != version:
		return nil, fmt.Errorf("it has version %d, and this zar reads version %d", header.Version, version)
	case name(header.Game) != game:
		return nil, fmt.Errorf("it is for the game %q, not %s", name(header.Game), game)
	case name(header.Inputs) != want.name || int(header.Rows) != want.rows || header.Width != Width:
		return nil, fmt.Errorf("it has the inputs %q with %d×%d weights, and this zar knows %q with %d×%d",
			name(header.Inputs), header.Rows, header.Width, want.name, want.rows, Width)
	case len(data) != size:
		return nil, fmt.Errorf("it should have %d bytes and has %d", size, len(data))
	case crc32.ChecksumIEEE(data[:size-crc32.Size]) != binary.LittleEndian.Uint32(data[size-crc32.Size:]):
		return nil, errors.New("it is damaged: its checksum is wrong")
	}
	n := Blank(Header{Game: game, Seed: header.Seed, Round: int(header.Round), Rounds: int(header.Rounds)})
	data = decodeRow(&n.Output, data[start:])
	for i := range want.rows {
		data = decodeRow(&n.rows[i], data)
	}
	return n, nil
}

func name(field [16]byte) string { return strings.TrimRight(string(field[:]), "\x00") }

func decodeRow(row *Row, data []byte) []byte {
	for i := range row {
		row[i] = int16(binary.LittleEndian.Uint16(data[2*i:]))
	}
	return data[2*Width:]
}

// ReadFile reads the weights file at a path.
func ReadFile(path, game string) (*Network, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the weights: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read the weights: %w", err)
	}
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("cannot use %s: a Tzaar weights file has at most %d bytes", path, maxFileBytes)
	}
	network, err := Decode(data, game)
	if err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", path, err)
	}
	return network, nil
}
