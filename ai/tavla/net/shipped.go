package net

import (
	_ "embed" // the shipped networks
	"sync"

	"zar/engine/tavla"
)

//go:embed tavla.net
var tavlaFile []byte

var (
	tavlaNetwork = sync.OnceValues(func() (*Network, error) { return Decode(tavlaFile) })
	nardyNetwork = sync.OnceValues(decodeNardy)
)

// Load reads a variant's network at a path, or returns its shipped one for "".
func Load(variant tavla.Variant, path string) (*Network, error) {
	switch {
	case path != "":
		return loadFile(variant, path)
	case variant == tavla.Nardy:
		return nardyNetwork()
	default:
		return tavlaNetwork()
	}
}
