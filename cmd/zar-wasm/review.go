//go:build js

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"syscall/js"

	"zar/ai"
	"zar/ai/search"
	"zar/protocol/app/review"
	"zar/protocol/format/record"
	"zar/protocol/options"
)

// reviewOptions are those of ReviewOptions in npm/zar.d.ts that the engine acts on.
type reviewOptions struct {
	Depth int    `json:"depth"`
	Nodes int64  `json:"nodes"`
	Rules string `json:"rules"`
}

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
		progress := func(_ record.Found, done, all int) { job.Call("progress", done, all) }
		if lines, err := reviewFile(ctx, file, job.Get("options").String(), progress); err != nil {
			job.Call("fail", err.Error())
		} else {
			job.Call("finish", lines)
		}
	}()
	return nil
}

// reviewFile returns what "zar review --json" prints. That has the file's problems too.
func reviewFile(ctx context.Context, file []byte, optionsJSON string, progress func(record.Found, int, int)) (string, error) {
	var asked reviewOptions
	if err := json.Unmarshal([]byte(optionsJSON), &asked); err != nil {
		return "", fmt.Errorf("depth and nodes must be whole numbers, and rules a text: %w", err)
	}
	if asked.Depth < 0 || asked.Depth > search.MaxDepth || asked.Nodes < 0 {
		return "", fmt.Errorf("the depth is at most %d, and no limit is negative", search.MaxDepth)
	}
	if asked.Rules != "" {
		if _, _, err := record.ParseRules(asked.Rules); err != nil {
			return "", err
		}
	}
	var out strings.Builder
	ignore := func(string) {}
	_, err := review.Run(ctx, &out, record.ReadFiles(ctx, []string{"-"}, bytes.NewReader(file), asked.Rules), review.Options{
		Settings: options.Default(), Limits: ai.Limits{Depth: asked.Depth, Nodes: asked.Nodes}, Jobs: 1,
		Format: review.JSON, Notify: ignore, Remark: ignore, Progress: progress,
	})
	return out.String(), err
}
