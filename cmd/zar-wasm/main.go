//go:build js

// Zar-wasm is the engine for a Web Worker or for Node. It holds the session of the zar binary,
// with a JavaScript object in the place of standard input, standard output and the data folder.
//
// The folder npm has the package around it, and page has the example. docs/browser.md describes both.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"syscall/js"

	"zar/protocol/app/table"
	"zar/protocol/options"
	"zar/protocol/session"
	"zar/protocol/ubgi"
	"zar/protocol/ugi"
)

// version is set by the linker.
var version = "devel"

func main() {
	h := host{js.Global().Get("zarHost")}
	h.Set("review", js.FuncOf(startReview))
	name, author, settings := "zar "+version, "the zar authors", options.Default()
	extensions := map[string]ugi.Extension{"table": table.NewIn(appStore{h})}
	err := session.Run(context.Background(), &input{host: h}, h,
		ugi.New(ugi.Config{Name: name, Author: author, Settings: settings, Extensions: extensions}),
		ubgi.New(name, author, settings))
	if err != nil && !errors.Is(err, session.ErrRefused) {
		fmt.Fprintln(os.Stderr, "zar:", err)
		os.Exit(1)
	}
}
