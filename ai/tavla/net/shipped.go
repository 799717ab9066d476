package net

import (
	"sync"

	"zar/engine/tavla"
)

var shippedNetworks = map[tavla.Variant]func() (*Network, error){tavla.Tavla: decodeOnce(tavla.Tavla), tavla.Nardy: decodeOnce(tavla.Nardy)}

func decodeOnce(variant tavla.Variant) func() (*Network, error) {
	return sync.OnceValues(func() (*Network, error) {
		file, err := shippedFile(variant)
		if err != nil {
			return nil, err
		}
		return Decode(file)
	})
}

// Load reads a variant's network at a path, or returns its shipped one for "".
func Load(variant tavla.Variant, path string) (*Network, error) {
	if path != "" {
		return loadFile(variant, path)
	}
	// A download that fails must not be remembered as the network's fault.
	if _, err := shippedFile(variant); err != nil {
		return nil, err
	}
	return shippedNetworks[variant]()
}
