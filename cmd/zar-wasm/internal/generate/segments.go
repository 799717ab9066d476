package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

var errNotGoWasm = errors.New("the module's data is not laid out as Go's linker does it")

// reader takes the parts of a WebAssembly module. After the first fault it gives only zeros.
type reader struct {
	rest []byte
	bad  bool
}

func (r *reader) take(n uint64) []byte {
	if r.bad = r.bad || n > uint64(len(r.rest)); r.bad {
		r.rest = nil
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

// number reads LEB128. A signed number that is not negative reads alike.
func (r *reader) number() uint64 {
	value, size := binary.Uvarint(r.rest)
	r.bad = r.bad || size <= 0
	r.take(uint64(max(size, 0)))
	return value
}

func (r *reader) expect(want ...byte) {
	if !slices.Equal(r.take(uint64(len(want))), want) {
		r.bad = true
	}
}

// The bytes of a module that matter here.
const (
	dataSection = 11
	i32Const    = 0x41
	endOfExpr   = 0x0b
)

// mergeSegments returns the module with its data as one segment. Go's linker leaves out each
// run of zeros, and the addresses of its many thousand segments compress far worse than the zeros do.
func mergeSegments(module []byte) ([]byte, error) {
	const headerBytes = 8
	r := reader{rest: module}
	merged := slices.Clone(r.take(headerBytes))
	for len(r.rest) > 0 {
		id := r.number()
		section := r.take(r.number())
		if id == dataSection {
			if section = oneSegment(section); section == nil {
				return nil, errNotGoWasm
			}
		}
		merged = append(binary.AppendUvarint(append(merged, byte(id)), uint64(len(section))), section...)
	}
	if r.bad {
		return nil, errNotGoWasm
	}
	return merged, nil
}

// oneSegment rewrites a data section, or returns nil.
func oneSegment(section []byte) []byte {
	const mostBytes = 1 << 28
	r := reader{rest: section}
	var memory []byte
	for n := r.number(); n > 0 && !r.bad; n-- {
		r.expect(0, i32Const)
		address := r.number()
		if r.expect(endOfExpr); address > mostBytes {
			return nil
		}
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(int(address)+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	if r.bad {
		return nil
	}
	return append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, endOfExpr}, uint64(len(memory))), memory...)
}
