//go:build js

package main

import (
	"context"
	"syscall/js"

	"zar/cmd/zar-wasm/internal/service"
)

// startReview is Host.review. It reviews a match file beside the session, until the job's promise "stopped" is fulfilled.
func startReview(_ js.Value, args []js.Value) any {
	job := args[0]
	file := make([]byte, job.Get("file").Length())
	js.CopyBytesToGo(file, job.Get("file"))
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		defer cancel()
		_, _ = await(job.Get("stopped")) // it is never rejected
	}()
	go func() {
		progress := func(done, all int) { job.Call("progress", done, all) }
		if lines, err := service.Review(ctx, file, job.Get("options").String(), progress); err != nil {
			job.Call("fail", err.Error())
		} else {
			job.Call("finish", lines)
		}
	}()
	return nil
}
