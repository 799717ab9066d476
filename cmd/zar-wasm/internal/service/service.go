// Package service is what the WebAssembly build offers, without its JavaScript. So every system compiles it.
package service

import (
	"context"
	"encoding/json"
	"io"

	"zar/protocol/app/analyze"
	"zar/protocol/app/service"
	"zar/protocol/app/table"
	"zar/protocol/app/table/store"
	"zar/protocol/options"
	"zar/protocol/session"
	"zar/protocol/ubgi"
	"zar/protocol/ugi"
)

// Session is the session of the zar binary, with the table's profile in a store.
func Session(in io.Reader, out io.Writer, profile store.Store, version string) error {
	name, author := "zar "+version, "the zar authors"
	extensions := map[string]ugi.Extension{"table": table.NewIn(profile), requestCommand: new(analysis)}
	return session.Run(context.Background(), in, out,
		ugi.New(ugi.Config{Name: name, Author: author, Settings: options.Default(), Extensions: extensions}),
		ubgi.New(name, author, ubgi.Defaults()))
}

// Review returns a list of what "zar review --json" prints for each match of a file.
func Review(ctx context.Context, file []byte, optionsJSON string, onProgress func(done, all int)) (string, error) {
	request, err := analyze.Decode[service.ReviewRequest]([]byte(optionsJSON))
	if err != nil {
		return "", err
	}
	request.File, request.Progress = file, onProgress
	reviewer, err := service.New(service.Config{Defaults: analyze.Defaults{Settings: options.Default()}, Jobs: 1})
	if err != nil {
		return "", err
	}
	matches, err := reviewer.Review(ctx, request)
	if err != nil {
		return "", err
	}
	list, err := json.Marshal(matches)
	return string(list), err
}
