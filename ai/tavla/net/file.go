package net

import (
	"fmt"
	"strings"

	"zar/ai/internal/frame"
	"zar/ai/tavla/internal/inputs"
	"zar/engine/tavla"
)

// A network's file holds its name and the name of its input set, which tells the variant, and then for each role
// the number of layers, and for each layer its rows, columns and weights. Version 1 lacks
// the large model and has plain weights. Version 2 has packed ones, which compress better.
func format() frame.Format {
	return frame.Format{Game: "Tavla", Kind: "network", Version: 2, MaxBytes: 256 << 20}
}

func loadFile(variant tavla.Variant, path string) (*Network, error) {
	network, err := frame.Load(format(), path, Decode)
	if err != nil {
		return nil, err
	}
	if network.Variant() != variant {
		return nil, fmt.Errorf("%s: the network plays %s, not %s", path, network.Variant(), variant)
	}
	return network, nil
}

// Decode reads the bytes of a network's file.
func Decode(data []byte) (*Network, error) {
	r, err := format().NewReader(data)
	if err != nil {
		return nil, err
	}
	name, set := r.Text(), ReadInputSet(r)
	weights := r.Packed
	if r.Version() == 1 {
		weights = r.Int16s
	}
	layers := ReadModels(r, weights)
	if err := r.Finish(); err != nil {
		return nil, err
	}
	return assemble(name, set, layers)
}

// Encode returns the bytes of the network's file.
func (n *Network) Encode() []byte {
	w := format().NewWriter()
	w.Text(n.name)
	w.Text(n.inputs.Name)
	WriteModels(w, n.layers, w.Packed)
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
func ReadInputSet(r *frame.Reader) inputs.Set {
	name := r.Text()
	var known []string
	for _, set := range inputs.Sets() {
		if set.Name == name {
			return set
		}
		known = append(known, set.Name)
	}
	r.Failf("the input set is %.40q, and this zar knows only %s", name, strings.Join(known, ", "))
	return inputs.Set{}
}

// WriteModels writes the shapes of all layers, and their weights with the given function.
func WriteModels[T int16 | float32](w *frame.Writer, models Models[T], weights func([]T)) {
	for _, model := range models {
		w.Int(int64(len(model)))
		for _, layer := range model {
			w.Int(int64(layer.Rows))
			w.Int(int64(layer.Cols))
			weights(layer.Weights)
		}
	}
}

// ReadModels reads what [WriteModels] wrote. A file of version 1 has no place for the large model.
func ReadModels[T int16 | float32](r *frame.Reader, weights func(n int) []T) (models Models[T]) {
	for role := range Roles {
		if role == Large && r.Version() == 1 {
			break
		}
		for range r.Int("the number of layers", MaxLayers) {
			rows, cols := int(r.Int("a layer's height", MaxWidth)), int(r.Int("a layer's width", MaxWidth))
			models[role] = append(models[role], Matrix[T]{rows, cols, weights(rows * cols)})
		}
	}
	return models
}
