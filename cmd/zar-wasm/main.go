//go:build js

// Zar-wasm is the engine for a Web Worker or for Node. It holds the session of the zar binary,
// with a JavaScript object in the place of standard input, standard output and the data folder.
//
// The folder npm has the package around it, and page has the example. docs/browser.md describes both.
package main

import (
	"fmt"
	"os"
	"syscall/js"

	"zar/cmd/zar-wasm/internal/service"
)

// version is set by the linker.
var version = "devel"

func main() {
	h := host{js.Global().Get("zarHost")}
	h.Set("review", js.FuncOf(startReview))
	if err := service.Session(&input{host: h}, h, appStore{h}, version); err != nil {
		fmt.Fprintln(os.Stderr, "zar:", err)
		os.Exit(1)
	}
}
