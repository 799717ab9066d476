package main

import (
	"cmp"
	"context"
	"net"
	"net/url"
	"runtime"
	"time"

	"github.com/spf13/pflag"

	"zar/ai"
	"zar/protocol/app/analyze"
	"zar/protocol/app/service"
	"zar/protocol/format/plaintext/encodings"
	"zar/protocol/httpapi"
)

const defaultHTTPPort = 8080

// httpFlags are the flags of zar serve that go with --http.
type httpFlags struct {
	flags   *pflag.FlagSet
	on      *bool
	origins *[]string
	jobs    *int
	queue   *int
	timeout *time.Duration
}

func defineHTTPFlags(flags *pflag.FlagSet) httpFlags {
	return httpFlags{
		flags:   flags,
		on:      flags.Bool("http", false, "answer requests in JSON over HTTP"),
		origins: flags.StringArray("origin", nil, "with --http: let web pages from `ORIGIN` call it, like https://example.org or *; may be repeated"),
		jobs:    flags.IntP("jobs", "j", 0, "with --http: search `N` moves at once, and half as many long jobs (default: one for each core)"),
		queue:   flags.Int("queue", 1024, "with --http: let `N` moves wait, and a sixteenth as many long jobs"),
		timeout: flags.Duration("timeout", 30*time.Second, "with --http: let a request wait for `TIME`, and then work for as long"),
	}
}

// server checks the flags, and returns a server that does not listen yet.
func (f httpFlags) server(engine engineFlags, depth int) (*httpapi.Server, error) {
	const mostJobs, mostQueue = 1024, 1 << 16
	settings, errSettings := engine.settings()
	err := cmp.Or(
		errSettings,
		refuseFlags(f.flags, "with --http", "connections", "idle"),
		within(f.flags, "jobs", int64(*f.jobs), mostJobs),
		within(f.flags, "queue", int64(*f.queue), mostQueue),
		checkOrigins(*f.origins),
	)
	if err != nil {
		return nil, err
	}
	if *f.timeout <= 0 {
		return nil, usagef("--timeout must be a time above zero, like 30s")
	}
	config := service.Config{
		Defaults:     analyze.Defaults{Settings: settings, Top: settings.MultiPV},
		Jobs:         cmp.Or(*f.jobs, runtime.GOMAXPROCS(0)),
		Queue:        *f.queue,
		Timeout:      *f.timeout,
		FindEncoding: encodings.Find,
	}
	if f.flags.Changed("depth") {
		config.Limits = ai.Limits{Depth: depth}
	}
	// With a thread to spare, the network is heard at once while every worker searches.
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), config.Workers()*settings.Config.Threads+1))
	made, err := service.New(config)
	return &httpapi.Server{Service: made, Origins: *f.origins}, err
}

func checkOrigins(origins []string) error {
	for _, origin := range origins {
		parsed, err := url.Parse(origin)
		if origin != "*" && (err != nil || parsed.Host == "" || origin != parsed.Scheme+"://"+parsed.Host) {
			return usagef("--origin %.60q: write it as browsers send it, like https://example.org, with no slash at its end", origin)
		}
	}
	return nil
}

func (f httpFlags) serve(ctx context.Context, con console, engine engineFlags, depth int, listen func(port uint16) (net.Listener, error)) error {
	server, err := f.server(engine, depth)
	if err != nil {
		return err
	}
	listener, err := listen(defaultHTTPPort)
	if err != nil {
		return err
	}
	server.AnyHost = !listener.Addr().(*net.TCPAddr).IP.IsLoopback()
	con.noticef("listening on http://%v; /openapi.json describes it", listener.Addr())
	if err := server.Serve(ctx, listener); err != nil {
		return err
	}
	con.noticef("stopped: %v", context.Cause(ctx))
	return nil
}
