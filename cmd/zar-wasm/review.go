//go:build js

package main

import (
	"context"
	"syscall/js"

	"zar/cmd/zar-wasm/internal/service"
)

// startReview is Host.review. It reviews a match file, or draws a review, beside the session, until the job's promise "stopped" is fulfilled.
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
		text, err := runJob(ctx, job, file)
		if err != nil {
			job.Call("fail", err.Error())
			return
		}
		job.Call("finish", text)
	}()
	return nil
}

func runJob(ctx context.Context, job js.Value, file []byte) (string, error) {
	options := job.Get("options").String()
	if job.Get("wanted").String() == "page" {
		return service.ReviewPage(file, options)
	}
	return service.Review(ctx, file, options, func(done, all int) { job.Call("progress", done, all) })
}
