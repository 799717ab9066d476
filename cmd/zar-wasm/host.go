//go:build js

package main

import (
	"errors"
	"strings"
	"syscall/js"
)

// host is the object that npm/worker.js provides. Host in npm/messages.d.ts lists its members.
type host struct{ js.Value }

// Write hands whole lines to the app.
func (h host) Write(lines []byte) (int, error) {
	h.Call("write", string(lines))
	return len(lines), nil
}

// input is the lines that the app sends. It never ends.
type input struct {
	host    host
	pending strings.Reader
}

func (in *input) Read(p []byte) (int, error) {
	for in.pending.Len() == 0 {
		text, err := await(in.host.Call("read"))
		if err != nil {
			return 0, err
		}
		in.pending.Reset(text.String())
	}
	return in.pending.Read(p)
}

// await blocks its goroutine until a promise is settled.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	fulfil := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer fulfil.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", fulfil, reject)
	<-settled
	return value, err
}
