// Package httpapi is the HTTP face of package service, with the routes of bgweb-api and wildbg beside zar's own.
package httpapi

import (
	"context"
	_ "embed" // for the OpenAPI file
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"zar/protocol/app/analyze"
	"zar/protocol/app/service"
)

//go:generate go run zar/scripts/openapi openapi.json

//go:embed openapi.json
var openAPI []byte

// The limits of requests.
const (
	maxHeader    = 16 << 10
	maxRequest   = 64 << 10
	maxTable     = 1 << 20
	maxMatchFile = 4 << 20
	// maxBodies bounds the bodies of all requests in hand together.
	maxBodies = 32 << 20

	transferTime = 30 * time.Second
	idleTime     = 2 * time.Minute
)

// Server answers HTTP requests.
type Server struct {
	Service *service.Service
	// Origins are the web pages that may call it from elsewhere, like "https://example.org", or "*" for all.
	Origins []string
	// AnyHost accepts any Host header. Without it, only the names of the loopback interface are.
	AnyHost bool

	bodies atomic.Int64
}

// Serve answers until ctx ends, and then lets the requests in hand finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{Handler: s.Handler(), ReadTimeout: transferTime, IdleTimeout: idleTime, MaxHeaderBytes: maxHeader}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		return server.Shutdown(context.WithoutCancel(ctx))
	}
}

// route is one path.
type route struct {
	method  string
	maxBody int64
	// hasQuery tells that the route reads the query of the URL.
	hasQuery bool
	// answer returns JSON.
	answer func(r *http.Request, body []byte) ([]byte, error)
	// refuse writes a failure, in the form of the API that the route belongs to.
	refuse func(http.ResponseWriter, *analyze.Failure)
}

// Handler returns the handler of all routes.
func (s *Server) Handler() http.Handler {
	constant := func(answer []byte) route {
		return route{http.MethodGet, 0, true, func(*http.Request, []byte) ([]byte, error) { return answer, nil }, refuse}
	}
	routes := map[string]route{
		"/v1/analyze":      {http.MethodPost, maxRequest, false, s.call("analyze"), refuse},
		"/v1/moves":        {http.MethodPost, maxRequest, false, s.call("moves"), refuse},
		"/v1/table":        {http.MethodPost, maxTable, false, s.call("table"), refuse},
		"/v1/review":       {http.MethodPost, maxMatchFile, true, s.review, refuse},
		"/api/v1/getmoves": {http.MethodPost, maxRequest, false, s.bgwebMoves, refuseAsPeers},
		"/move":            {http.MethodGet, 0, true, s.wildbgMove, refuseAsPeers},
		"/eval":            {http.MethodGet, 0, true, s.wildbgEval, refuseAsPeers},
		"/openapi.json":    constant(openAPI),
		"/healthz":         constant([]byte(`{"ok":true}`)),
		"/api/v1/ping":     constant([]byte(`{"ok":true}`)),
	}
	return s.guard(func(w http.ResponseWriter, r *http.Request) {
		route, known := routes[r.URL.Path]
		switch {
		case !known:
			refuse(w, analyze.Failf(analyze.NotFound, "path", "there is no path %.40q: /openapi.json lists them", r.URL.Path))
		case r.Method != route.method && (r.Method != http.MethodHead || route.method != http.MethodGet):
			w.Header().Set("Allow", route.method)
			send(w, http.StatusMethodNotAllowed, analyze.Failf(analyze.NotFound, "method", "%s takes %s", r.URL.Path, route.method))
		case r.URL.RawQuery != "" && !route.hasQuery:
			route.refuse(w, analyze.Failf(analyze.UnknownField, "query", "%s takes its fields in the body, and none in the URL", r.URL.Path))
		default:
			s.serve(w, r, route)
		}
	})
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request, route route) {
	counted := &countedReader{Reader: http.MaxBytesReader(w, r.Body, route.maxBody), all: &s.bodies}
	defer counted.release()
	body, err := counted.readAll(r.ContentLength, route.maxBody)
	var answer []byte
	if err == nil {
		answer, err = route.answer(r, body)
	}
	if r.Context().Err() != nil && err == nil {
		err = analyze.Failf(analyze.Stopped, "body", "the client has closed the connection")
	}
	if err != nil {
		route.refuse(w, analyze.FailureOf(err))
		return
	}
	write(w, http.StatusOK, answer)
}

func (s *Server) call(method string) func(*http.Request, []byte) ([]byte, error) {
	return func(r *http.Request, body []byte) ([]byte, error) {
		answer, failure := s.Service.Call(r.Context(), method, body)
		if failure != nil {
			return nil, failure
		}
		return answer, nil
	}
}

func (s *Server) review(r *http.Request, body []byte) ([]byte, error) {
	query := readQuery(r)
	request := service.ReviewRequest{File: body, Rules: query.text("rules"), Encoding: query.text("encoding")}
	request.Depth = number[int](query, "depth")
	request.Nodes = number[int64](query, "nodes")
	request.MoveTime = number[int64](query, "movetime")
	request.Rollout = number[int](query, "rollout")
	if err := query.finish(); err != nil {
		return nil, err
	}
	matches, err := s.Service.Review(r.Context(), request)
	if err != nil {
		return nil, err
	}
	return json.Marshal(matches)
}

// countedReader adds what it reads to the size of all bodies in hand.
type countedReader struct {
	io.Reader
	all  *atomic.Int64
	read int64
}

func (c *countedReader) Read(buffer []byte) (int, error) {
	n, err := c.Reader.Read(buffer)
	c.read += int64(n)
	if n > 0 && c.all.Add(int64(n)) > maxBodies && c.read > maxRequest/16 { // a usual request always has room
		return n, analyze.Failf(analyze.Busy, "body", "too many large requests are in hand: try again in a moment")
	}
	return n, err
}

func (c *countedReader) release() { c.all.Add(-c.read) }

func (c *countedReader) readAll(declared, limit int64) ([]byte, error) {
	tooLarge := func() error {
		return analyze.Failf(analyze.TooLarge, "body", "the limit of the body here is %d KiB", limit>>10)
	}
	if declared > limit {
		return nil, tooLarge()
	}
	body, err := io.ReadAll(c)
	if errors.As(err, new(*http.MaxBytesError)) {
		return nil, tooLarge()
	}
	if err != nil {
		return nil, analyze.Blame("body", fmt.Errorf("the body cannot be read: %w", err))
	}
	return body, nil
}
