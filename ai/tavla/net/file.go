package net

import (
	_ "embed" // the shipped network
	"fmt"
	"strings"
	"sync"

	"zar/ai/internal/frame"
	"zar/ai/tavla/internal/inputs"
)

// A network's file holds its name and the name of its input set, and then for
// each role the number of layers, and for each layer its rows, columns and weights.
func format() frame.Format {
	return frame.Format{Game: "Tavla", Kind: "network", Version: 1, MaxBytes: 256 << 20}
}

//go:embed tavla.net
var embeddedFile []byte

var embedded = sync.OnceValues(func() (*Network, error) { return Decode(embeddedFile) })

// Load reads the network at a path, or returns the shipped one for "".
func Load(path string) (*Network, error) {
	if path == "" {
		return embedded()
	}
	return frame.Load(format(), path, Decode)
}

// Decode reads the bytes of a network's file.
func Decode(data []byte) (*Network, error) {
	r, err := format().NewReader(data)
	if err != nil {
		return nil, err
	}
	name := r.Text()
	ReadInputSet(r)
	layers := ReadModels(r, r.Int16s)
	if err := r.Finish(); err != nil {
		return nil, err
	}
	return assemble(name, layers)
}

// Encode returns the bytes of the network's file.
func (n *Network) Encode() []byte {
	w := format().NewWriter()
	w.Text(n.name)
	w.Text(inputs.Name)
	WriteModels(w, n.layers, w.Int16s)
	return w.Finish()
}

// CheckName refuses a name that would not fit on a line of output.
func CheckName(name string) error {
	const longest = 64
	if name == "" || len(name) > longest || strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return fmt.Errorf("the name %.40q is not one word of up to %d ASCII characters", name, longest)
	}
	return nil
}

// ReadInputSet reads the name of an input set, and fails on one that is unknown.
func ReadInputSet(r *frame.Reader) {
	if set := r.Text(); set != inputs.Name {
		r.Failf("the input set is %.40q, and this zar knows only %q", set, inputs.Name)
	}
}

// WriteModels writes the shapes of all layers, and their weights with the given function.
func WriteModels[T int16 | float32](w *frame.Writer, models [Roles][]Matrix[T], weights func([]T)) {
	for _, model := range models {
		w.Int(int64(len(model)))
		for _, layer := range model {
			w.Int(int64(layer.Rows))
			w.Int(int64(layer.Cols))
			weights(layer.Weights)
		}
	}
}

// ReadModels reads what [WriteModels] wrote.
func ReadModels[T int16 | float32](r *frame.Reader, weights func(n int) []T) [Roles][]Matrix[T] {
	var models [Roles][]Matrix[T]
	for role := range models {
		for range r.Int("the number of layers", MaxLayers) {
			rows, cols := int(r.Int("a layer's height", MaxWidth)), int(r.Int("a layer's width", MaxWidth))
			models[role] = append(models[role], Matrix[T]{rows, cols, weights(rows * cols)})
		}
	}
	return models
}
