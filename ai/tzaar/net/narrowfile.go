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

// The shape and the scale of a network of version 1.
const (
	narrowWidth = 32
	// linear is the place of the one sum that is not squared but goes straight into the score.
	linear = narrowWidth - 1
	// narrowOne is the weight that stands for 1, and the sum at which clipping sets in.
	narrowOne = 512
)

type narrowRow [narrowWidth]int16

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
	want := inputsOf(game)[0]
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
	rows := make([]narrowRow, 1+want.rows)
	if _, err := binary.Decode(data[start:], binary.LittleEndian, rows); err != nil {
		return nil, err
	}
	return widen(Header{Game: game, Seed: header.Seed, Round: int(header.Round), Rounds: int(header.Rounds)}, rows[0], rows[1:]), nil
}

// widen returns a network of version 1 in today's shape. That one squared each clipped sum, and weighed the squares.
// Here each clipped square min(x, 1)² becomes two gates, x·x less (x - 1)·(x + 1).
// So the scores are the same but for rounding, and for sums that reach the new clip.
func widen(header Header, output narrowRow, rows []narrowRow) *Network {
	const linearGate = 2 * linear
	scale := func(weight int16, by int) int16 {
		return int16(min(max(int(weight)*by, -MaxWeight), MaxWeight))
	}
	wide := Blank(header)
	for r, old := range rows {
		row := &wide.Rows[r]
		for gate := range linearGate {
			row[gate] = scale(old[gate/2], One/narrowOne)
			row[Gates+gate] = row[gate]
		}
		row[Gates+linearGate] = scale(old[linear], 1) // a quarter of its size, to stay within the clip
	}
	for _, bias := range biases(header.Game) {
		row := &wide.Rows[bias]
		for gate := 1; gate < linearGate; gate += 2 {
			row[gate], row[Gates+gate] = -One, One
		}
		row[linearGate], row[linearGate+1] = 2*One, One
	}
	for h := range wide.Heads {
		for i, weight := range output[:linear] {
			wide.Heads[h][2*i] = scale(weight, HeadOne/Logit)
			wide.Heads[h][2*i+1] = -scale(weight, HeadOne/Logit)
		}
		wide.Heads[h][linearGate] = 2 * HeadOne
	}
	return wide
}

// biases returns the features of which every position has one.
func biases(game string) []Feature {
	if game == "tzaar-hex" {
		return []Feature{hexNarrowRows + hexBias, hexNarrowRows + hexExtraRows + hexBias}
	}
	return []Feature{squareBias}
}
