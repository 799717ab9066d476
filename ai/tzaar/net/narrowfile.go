package net

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"
)

// A file of version 1 is little-endian: the header, the output weights, each
// feature's row, and the CRC-32 (IEEE) of all that. It is read, and no longer written.
const narrowMagic = "ZARTZAAR"

type narrowHeader struct {
	Magic         [8]byte
	Version       uint32
	Game, Inputs  [16]byte
	Rows, Width   uint32
	Round, Rounds uint32
	Seed          uint64
}

func decodeNarrow(data []byte, game string) (*Network, error) {
	var header narrowHeader
	start, err := binary.Decode(data, binary.LittleEndian, &header)
	if err != nil {
		return nil, errors.New("it is cut off in its header")
	}
	name := func(field [16]byte) string { return strings.TrimRight(string(field[:]), "\x00") }
	want := inputsOf(game, 1)
	size := start + (1+want.rows)*narrowWidth*2 + crc32.Size
	switch {
	case header.Version != 1:
		return nil, fmt.Errorf("it has version %d, and a file that begins with %s has version 1", header.Version, narrowMagic)
	case name(header.Game) != game:
		return nil, fmt.Errorf("it is for the game %q, not %s", name(header.Game), game)
	case name(header.Inputs) != want.name || int(header.Rows) != want.rows || header.Width != narrowWidth:
		return nil, fmt.Errorf("it has the inputs %q with %d×%d weights, and this zar knows %q with %d×%d",
			name(header.Inputs), header.Rows, header.Width, want.name, want.rows, narrowWidth)
	case len(data) != size:
		return nil, fmt.Errorf("it should have %d bytes and has %d", size, len(data))
	case crc32.ChecksumIEEE(data[:size-crc32.Size]) != binary.LittleEndian.Uint32(data[size-crc32.Size:]):
		return nil, errors.New("it is damaged: its checksum is wrong")
	}
	weights := new(narrow)
	data = weights.output.decode(data[start:])
	for i := range want.rows {
		data = weights.rows[i].decode(data)
	}
	return &Network{Header: Header{Game: game, Seed: header.Seed, Round: int(header.Round), Rounds: int(header.Rounds)}, narrow: weights}, nil
}

func (row *narrowRow) decode(data []byte) (rest []byte) {
	for i := range row {
		row[i] = int16(binary.LittleEndian.Uint16(data[2*i:]))
	}
	return data[2*narrowWidth:]
}
