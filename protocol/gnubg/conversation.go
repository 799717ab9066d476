package gnubg

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"zar/protocol/format/plaintext"
	"zar/protocol/options"
	"zar/protocol/session"
)

const (
	// maxLineBytes is the limit on a request. A board line has about 130.
	maxLineBytes = 4096
	// linesAhead is how many lines are read beyond the one in hand, to see the input's end behind them.
	linesAhead = 256
	// probeEvery is how often a search asks whether a client whose input has ended still listens.
	probeEvery = 500 * time.Millisecond
)

// conversation is the exchange with one client. A goroutine of its own reads, so that a search learns when the client goes.
type conversation struct {
	server *Server
	client *seat
	player player
	lines  chan string
	// ended is closed at the end of the input, and then fault is nil or its cause.
	ended chan struct{}
	fault error
}

// converse answers one client's lines until it leaves, which is no error.
func (s *Server) converse(ctx context.Context, client *seat) error {
	limits := s.Limits
	limits.ChoiceOnly = true
	c := &conversation{
		server: s, client: client, lines: make(chan string, linesAhead), ended: make(chan struct{}),
		player: player{engine: options.NewEngine(s.Settings), limits: limits, findsCube: s.FindsCube},
	}
	go c.read(ctx)
	for {
		select {
		case line, ok := <-c.lines:
			if !ok {
				return c.fault
			}
			if err := c.handle(ctx, line); errors.Is(err, errExit) {
				return nil
			} else if err != nil {
				return err
			}
		case <-time.After(s.MaxIdle):
			return fmt.Errorf("it was silent for the limit of %v", s.MaxIdle)
		case <-ctx.Done():
			return nil
		}
	}
}

func (c *conversation) read(ctx context.Context) {
	defer close(c.ended)
	defer close(c.lines)
	input := plaintext.NewLines(c.client.conn, maxLineBytes)
	for {
		line, err := input.Next()
		switch {
		case errors.Is(err, plaintext.ErrLongLine):
			c.fault = fmt.Errorf("a line is over the limit of %d bytes", maxLineBytes)
		case !errors.Is(err, io.EOF):
			c.fault = err
		}
		if err != nil {
			return
		}
		select {
		case c.lines <- strings.Trim(string(line), padding):
		case <-ctx.Done():
			return
		}
	}
}

func (c *conversation) handle(ctx context.Context, line string) error {
	if line == "" {
		return nil
	}
	answer, known, err := c.server.command(line)
	var r request
	if !known {
		r, err = parseRequest(line, c.server.Settings.Rules)
	}
	if err == nil {
		c.server.markSpoken(c.client)
	}
	if err == nil && !known {
		search, finish := c.watch(ctx)
		answer, err = c.player.answer(search, r)
		if gone := finish(); gone != nil {
			return gone // an answer that was cut short is not given
		}
	}
	if errors.Is(err, errExit) {
		return err
	}
	if err != nil {
		answer = "Error: " + session.Describe(err) // gnubg stops at this form, and plays any other as a move
		c.server.Log(fmt.Sprintf("%v: %s", c.client.conn.RemoteAddr(), answer))
	}
	return c.write(answer + "\n")
}

func (c *conversation) write(text string) error {
	_ = c.client.conn.SetWriteDeadline(time.Now().Add(c.server.MaxIdle)) // on a closed connection the write fails too
	_, err := io.WriteString(c.client.conn, text)
	return err
}

// watch returns a context that ends when the client has gone. finish stops watching, and returns why it ended, if it did.
func (c *conversation) watch(ctx context.Context) (search context.Context, finish func() error) {
	search, cancel := context.WithCancelCause(ctx)
	done := make(chan struct{})
	watcher := time.AfterFunc(probeEvery, func() {
		defer close(done)
		if err := c.waitUntilGone(search); err != nil {
			cancel(fmt.Errorf("it has gone, and its search is stopped: %w", err))
		}
	})
	return search, func() error {
		gone := context.Cause(search)
		if cancel(nil); !watcher.Stop() {
			<-done
		}
		return gone
	}
}

// waitUntilGone returns the sign that the client has gone, or nil when ctx ends. A script may close
// its half of the connection and still wait, and only a write tells it apart: so it is sent spaces.
func (c *conversation) waitUntilGone(ctx context.Context) error {
	select {
	case <-c.ended:
	case <-ctx.Done():
		return nil
	}
	if _, broken := errors.AsType[*net.OpError](c.fault); broken {
		return c.fault
	}
	for {
		if err := c.write(" "); err != nil {
			return err
		}
		select {
		case <-time.After(probeEvery):
		case <-ctx.Done():
			return nil
		}
	}
}
