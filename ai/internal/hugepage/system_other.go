//go:build !linux && !windows

package hugepage

import (
	"errors"
	"runtime"
)

func advise([]byte) {}

// check knows only the bound of WebAssembly, where browsers may refuse to grow a memory
// well before its 4 GiB. macOS and the BSDs page out, and do not refuse.
func check(size int64) error {
	if runtime.GOARCH == "wasm" && size+headroom > 1<<30 {
		return errors.New("WebAssembly has at most 896 MiB for it")
	}
	return nil
}
