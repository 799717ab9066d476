// Package store is where a table keeps its profile: in memory, in a folder, or
// wherever an app that implements [Store] likes.
package store

import (
	"bytes"
	"errors"
)

// MaxSize is the largest profile that is read or written. A long match takes about 10 KiB.
const MaxSize = 4 << 20

// ErrChanged is the error of a store that no longer holds what was loaded.
var ErrChanged = errors.New("another process has just changed the table")

// Store keeps the bytes of a profile. Nil stands for no profile.
type Store interface {
	// Name tells a person where the profile is.
	Name() string
	Load() ([]byte, error)
	// Swap stores data, unless the store no longer holds old: then the error is ErrChanged.
	Swap(old, data []byte) error
	// SetAside empties the store, unless it no longer holds old, and tells where its content went.
	SetAside(old []byte) (string, error)
}

// Archive is a Store that also keeps files beside the profile, such as finished matches.
type Archive interface {
	Store
	// Keep stores data under a name like "matches/a.mat", in place of any before, and tells where it went.
	Keep(name string, data []byte) (string, error)
}

// Memory is a Store that forgets everything when the process ends.
type Memory struct{ Data []byte }

// Name implements Store.
func (*Memory) Name() string { return "the profile" }

// Load implements Store.
func (m *Memory) Load() ([]byte, error) { return m.Data, nil }

// Swap implements Store.
func (m *Memory) Swap(_, data []byte) error {
	m.Data = data
	return nil
}

// SetAside implements Store.
func (m *Memory) SetAside([]byte) (string, error) { return "nowhere", m.Swap(nil, nil) }

// Same reports whether two loads gave the same. An empty file is not the same as none.
func Same(a, b []byte) bool { return bytes.Equal(a, b) && (a == nil) == (b == nil) }
