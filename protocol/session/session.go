// Package session is the loop under every line-based dialect. It reads
// commands, keeps them in order, and stops searches. It knows no game.
//
// One goroutine owns the session: it reads a line, hands it to the [Dialect],
// and runs a search itself, so a quick move costs one read and one write.
// Only when a search lasts does a second goroutine, the listener, take over the
// input. It acts on "isready", "stop" and "quit" at once, and queues the rest.
package session

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"
)

// Dialect is one language of the wire. The session itself answers "isready", "sync", "stop" and "quit".
type Dialect interface {
	// Greets reports whether the command switches the session to this dialect. Handle gets it too.
	Greets(name string) bool
	// Handle carries out a command. An error refuses it, with the code of a [Refusal] or else BadValue.
	Handle(s *Session, command Command) error
	// Prepare does slow set-up before "readyok", so that no move pays for it. An error is reported before "readyok".
	Prepare() error
	// Lose tells that lines went unread, so that nothing stale is searched.
	Lose()
	// Closing returns the line that must follow the command's refusal so that no
	// client waits for ever, or "". It is called from any goroutine, and must use no state.
	Closing(command Command, refusal error) string
}

// ErrRefused is the result of a session whose input ended after some command was refused.
var ErrRefused = errors.New("a command was refused")

// farewell is how long an interrupted session may take to give its last answer.
const farewell = 2 * time.Second

// Session is a conversation in progress. Its methods are for [Dialect.Handle].
type Session struct {
	in       *inbox
	out      *outbox
	dialects []Dialect
	dialect  Dialect
	refused  bool
}

// Run holds a session in the first dialect, until the input ends or says "quit".
// The end of ctx acts as "quit" does, and is returned; so is a failure to read or write.
func Run(ctx context.Context, r io.Reader, w io.Writer, dialects ...Dialect) error {
	s := &Session{out: &outbox{w: w}, dialects: dialects, dialect: dialects[0]}
	s.in = newInbox(r, s.out)
	s.out.failed = func(err error) { s.in.close(err) }

	var outcome error
	done := make(chan struct{})
	go func() {
		defer close(done)
		outcome = s.serve()
	}()
	select {
	case <-done:
		return outcome
	case <-ctx.Done():
	}
	if idle := s.in.close(ctx.Err()); !idle { // a read cannot be interrupted, so an idle owner is left in it
		select {
		case <-done:
		case <-time.After(farewell):
		}
	}
	return ctx.Err()
}

func (s *Session) serve() error {
	for next, ok := s.in.next(); ok; next, ok = s.in.next() {
		s.handle(next)
		s.out.flush()
	}
	err := s.in.outcome()
	switch {
	case errors.Is(err, errQuit):
		return s.out.failure()
	case errors.Is(err, io.EOF) && s.refused:
		return ErrRefused
	case errors.Is(err, io.EOF):
		return nil
	}
	return err
}

func (s *Session) handle(next entry) {
	if next.dropped != nil {
		s.dialect.Lose()
		s.refused = true
		next.dropped.answer(s.out)
		return
	}
	command := parseCommand(next.text)
	if next.tooLong {
		s.dialect.Lose()
		s.refuse(command, Refusef(BadCommand, "the line that starts %.40q is over the limit of %d MiB", next.text, MaxLineBytes>>20))
		return
	}
	switch command.Name {
	case "quit":
		s.in.close(errQuit)
	case "stop": // nothing is running
	case "isready":
		if err := s.dialect.Prepare(); err != nil {
			s.refuse(command, Refusef(BadState, "%v", err))
		}
		s.Send("readyok")
	case "sync":
		if len(command.Args) == 0 {
			s.refuse(command, Refusef(BadCommand, "sync needs a word to repeat"))
		} else {
			s.Send("synced " + strings.Join(command.Args, " "))
		}
	default:
		for _, dialect := range s.dialects {
			if dialect.Greets(command.Name) {
				s.dialect = dialect
			}
		}
		if err := s.dialect.Handle(s, command); err != nil {
			s.refuse(command, err)
		}
	}
}

func (s *Session) refuse(command Command, err error) {
	s.refused = true
	s.Send(ErrorLine(err))
	if closing := s.dialect.Closing(command, err); closing != "" {
		s.Send(closing)
	}
}

// Send writes one line. It is flushed when the command ends, or at once during a long search.
func (s *Session) Send(line string) { s.out.send(line) }

// Notify writes a remark for people as an "info string" line.
func (s *Session) Notify(text string) { s.Send("info string " + oneLine(text)) }

// CountRefusal records a refusal that the dialect has reported in a form of its own.
func (s *Session) CountRefusal() { s.refused = true }

// Search runs work that may last, while the session listens for "isready", "stop"
// and "quit". The last two end its context, which may have ended before it starts.
func (s *Session) Search(work func(ctx context.Context)) { s.search(false, work) }

// SearchUntilStopped is Search for "go infinite": however soon the work is done,
// it returns only after "stop", "quit" or the end of the input.
func (s *Session) SearchUntilStopped(work func(ctx context.Context)) { s.search(true, work) }

func (s *Session) search(endless bool, work func(ctx context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s.in.begin(&job{dialect: s.dialect, endless: endless, cancel: cancel, ctx: ctx})
	work(ctx)
	if endless {
		<-ctx.Done()
	}
	switch reason := s.in.finish(); {
	case errors.Is(reason, errQuit):
		s.Notify("quit cut the search short")
	case reason != nil:
		s.Notify("an interruption cut the search short")
	}
}
