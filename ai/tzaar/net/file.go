package net

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"zar/ai/internal/frame"
	"zar/ai/internal/kernel"
	"zar/engine/game"
)

const version = 2

var format = frame.Format{Game: "Tzaar", Kind: "network", Version: version, MaxBytes: 4 << 20}

// Load returns a game's network from a file, or the embedded one if the path is empty.
func Load(rules game.Game, path string) (*Network, error) {
	if _, err := kernel.Choose(); err != nil {
		return nil, err
	}
	if path != "" {
		return frame.Load(format, path, func(data []byte) (*Network, error) { return Decode(data, rules.Name()) })
	}
	data, err := shippedFile(rules.Name() + ".weights")
	if err != nil {
		return nil, fmt.Errorf("there is no network for %s: %w", rules.Name(), err)
	}
	return Decode(data, rules.Name())
}

// Encode returns the network as a weights file. The low bits that are zero in every row are left out.
func (n *Network) Encode() []byte {
	used := uint16(One)
	for r := range n.Rows {
		for _, weight := range &n.Rows[r] {
			used |= uint16(weight)
		}
	}
	shift := bits.TrailingZeros16(used)
	w := format.NewWriter()
	w.Text(n.Game)
	w.Text(presentInputs(n.Game).name)
	for _, number := range [...]int{len(n.Rows), Width, Heads, n.Round, n.Rounds, shift} {
		w.Int(int64(number))
	}
	w.Raw(binary.LittleEndian.AppendUint64(nil, n.Seed))
	for h := range n.Heads {
		w.Int16s(n.Heads[h][:])
	}
	weights := make([]int16, 0, len(n.Rows)*Width)
	for r := range n.Rows {
		for _, weight := range &n.Rows[r] {
			weights = append(weights, weight>>shift)
		}
	}
	w.Packed(weights)
	return w.Finish()
}

// Decode reads a weights file of any version, which must be for one game.
func Decode(data []byte, game string) (*Network, error) {
	if bytes.HasPrefix(data, []byte(narrowMagic)) {
		return decodeNarrow(data, game)
	}
	if !format.Begins(data) {
		return nil, errors.New("it is not a Tzaar weights file")
	}
	r, err := format.NewReader(data)
	if err != nil {
		return nil, err
	}
	header, name := Header{Game: r.Text()}, r.Text()
	number := func(what string, most int64) int { return int(r.Int(what, most)) }
	rows, width, heads := number("rows", math.MaxUint16), number("width", math.MaxUint16), number("heads", math.MaxUint8)
	header.Round, header.Rounds = number("round", math.MaxInt32), number("rounds", math.MaxInt32)
	shift, seed := number("shift", 11), r.Raw(8)
	switch want := presentInputs(game); {
	case r.Failed():
		return nil, r.Finish()
	case r.Version() != version:
		return nil, fmt.Errorf("it has version %d, which was never written in this form", r.Version())
	case header.Game != game:
		return nil, fmt.Errorf("it is for the game %.40q, not %s", header.Game, game)
	case !slices.Contains(inputsOf(game)[1:], inputs{name, rows}) || width != Width || heads != Heads: // the first set is version 1's
		return nil, fmt.Errorf("it has the inputs %.40q with %d×%d weights and %d heads, and this zar knows %q with %d×%d and %d",
			name, rows, width, heads, want.name, want.rows, Width, Heads)
	}
	header.Seed = binary.LittleEndian.Uint64(seed)
	n := Blank(header)
	for h := range n.Heads {
		copy(n.Heads[h][:], r.Int16s(Gates))
	}
	weights := r.Packed(rows * Width)
	if err := r.Finish(); err != nil {
		return nil, err
	}
	for row := range rows { // the features that an older set lacks add nothing
		from, to := (*kernel.Chunk)(weights[row*Width:]), &n.Rows[row]
		for i, weight := range from {
			to[i] = min(max(weight<<(shift&15), -MaxWeight), MaxWeight)
		}
	}
	return n, nil
}
