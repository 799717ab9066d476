// Package service is what the WebAssembly build offers, without its JavaScript. So every system compiles it.
package service

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"zar/ai"
	"zar/ai/search"
	"zar/engine/games"
	"zar/protocol/app/progress"
	"zar/protocol/app/review"
	"zar/protocol/app/table"
	"zar/protocol/app/table/store"
	"zar/protocol/format/record"
	"zar/protocol/options"
	"zar/protocol/session"
	"zar/protocol/ubgi"
	"zar/protocol/ugi"
)

// Session is the session of the zar binary, with the table's profile in a store.
func Session(in io.Reader, out io.Writer, profile store.Store, version string) error {
	name, author := "zar "+version, "the zar authors"
	extensions := map[string]ugi.Extension{"table": table.NewIn(profile), analysisCommand: new(analysis)}
	return session.Run(context.Background(), in, out,
		ugi.New(ugi.Config{Name: name, Author: author, Settings: options.Default(), Extensions: extensions}),
		ubgi.New(name, author, ubgi.Defaults()))
}

// reviewOptions are those of ReviewOptions in npm/zar.d.ts that the engine acts on.
type reviewOptions struct {
	Depth int    `json:"depth"`
	Nodes int64  `json:"nodes"`
	Rules string `json:"rules"`
}

// Review returns what "zar review --json" prints for a file. That tells of the file's problems too.
func Review(ctx context.Context, file []byte, optionsJSON string, onProgress func(done, all int)) (string, error) {
	var asked reviewOptions
	if err := json.Unmarshal([]byte(optionsJSON), &asked); err != nil {
		return "", fmt.Errorf("depth and nodes must be whole numbers, and rules a text: %w", err)
	}
	if asked.Depth < 0 || asked.Depth > search.MaxDepth || asked.Nodes < 0 {
		return "", fmt.Errorf("the depth is at most %d, and no limit is negative", search.MaxDepth)
	}
	if asked.Rules != "" {
		if _, _, err := games.ParseRules(asked.Rules); err != nil {
			return "", err
		}
	}
	judging := review.Judging{
		Settings: options.Default(), Limits: ai.Limits{Depth: asked.Depth, Nodes: asked.Nodes}, Jobs: 1,
		Display: progress.New(io.Discard, progress.Quiet), Files: 1, Progress: onProgress,
	}
	// review.Run would bring html/template along, and half a megabyte of download with it.
	var out strings.Builder
	_, err := judging.Judge(ctx, record.ReadFiles(ctx, []string{"-"}, bytes.NewReader(file), record.Options{Rules: asked.Rules}), review.NewJSONReceiver(&out, judging.Display))
	return out.String(), err
}
