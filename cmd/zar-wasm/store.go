//go:build js

package main

import (
	"fmt"
	"syscall/js"

	"zar/protocol/app/table/store"
)

// appStore keeps the table's profile in the app's storage. Its calls are StoreRequest in npm/messages.d.ts.
type appStore struct{ host host }

func (appStore) Name() string { return "the saved profile" }

func (s appStore) Load() ([]byte, error) {
	text, err := await(s.host.Call("store", map[string]any{"verb": "load"}))
	if err != nil || text.IsNull() {
		return nil, err
	}
	return []byte(text.String()), nil
}

func (s appStore) Swap(old, data []byte) error {
	if len(data) > store.MaxSize {
		return fmt.Errorf("it is over the limit of %d MiB", store.MaxSize>>20)
	}
	_, err := s.change("swap", old, data)
	return err
}

func (s appStore) SetAside(old []byte) (string, error) { return s.change("set aside", old, nil) }

// change returns the key that was written.
func (s appStore) change(verb string, old, data []byte) (string, error) {
	was := js.Null()
	if old != nil {
		was = js.ValueOf(string(old))
	}
	key, err := await(s.host.Call("store", map[string]any{"verb": verb, "old": was, "text": string(data)}))
	switch {
	case err != nil:
		return "", err
	case key.IsNull():
		return "", store.ErrChanged
	}
	return key.String(), nil
}
