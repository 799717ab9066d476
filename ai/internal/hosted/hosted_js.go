package hosted

import (
	"errors"
	"sync"
	"syscall/js"
)

var (
	mutex sync.Mutex
	files = map[string][]byte{}
)

// File returns a shipped file by its base name. The first call waits for the download, and after a failure the next tries again.
func File(name string) ([]byte, error) {
	mutex.Lock()
	defer mutex.Unlock()
	if files[name] != nil {
		return files[name], nil
	}
	arrived := make(chan js.Value, 1)
	receive := js.FuncOf(func(_ js.Value, args []js.Value) any {
		arrived <- args[0]
		return nil
	})
	defer receive.Release()
	host().Call("fetch", name, receive)
	content := <-arrived
	if content.Type() == js.TypeString {
		return nil, errors.New(content.String())
	}
	files[name] = make([]byte, content.Length())
	js.CopyBytesToGo(files[name], content)
	return files[name], nil
}

// Table is [File] for the middle of a search, which can neither fail nor go on without it. So a failure ends the engine.
func Table(name string) string {
	content, err := File(name)
	if err != nil {
		host().Call("abandon", err.Error())
		select {}
	}
	return string(content)
}

// host is Host in cmd/zar-wasm/npm/messages.d.ts.
func host() js.Value { return js.Global().Get("zarHost") }
