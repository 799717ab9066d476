//go:build !amd64 && !arm64

package inputs

import "zar/engine/tavla"

// vector stands for the vector code that amd64 and arm64 have.
type vector struct{}

func newVector(*Encoder) *vector { return nil }

func (*vector) listStacks(list *List, b *tavla.Board) int { return listStacks(list, b) }

func (*vector) addFeatures(*Batch) {}
