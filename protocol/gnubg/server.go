package gnubg

import (
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"sync"
	"time"

	"zar/ai"
	"zar/protocol/options"
)

// Server plays for each gnubg that connects. Set its fields, then call Serve once.
type Server struct {
	// Settings give the rules, and an engine for each connection.
	Settings options.Settings
	Limits   ai.Limits
	// FindsCube leaves the cube out for a client that never offers a chance to double.
	// gnubg's lines do not say whether the cube is in use.
	FindsCube bool
	// Version is what the command "version" calls the program.
	Version string
	// MaxConnections bounds the clients at one time. When it is reached, a new
	// client takes the place of the oldest that has never asked anything, or is refused.
	MaxConnections int
	// MaxIdle is how long a client may stay silent, or leave an answer unread.
	MaxIdle time.Duration
	// Log gets a line for each client that comes, goes or is refused. Calls may be concurrent.
	Log func(message string)

	mu    sync.Mutex
	seats []*seat // the oldest first
}

// Defaults returns the settings under which zar plays gnubg's game as gnubg starts it.
func Defaults() options.Settings {
	settings := options.Default()
	rules := &settings.Rules
	rules.OpeningDice, rules.TripleMars = true, true
	rules.Cube, rules.Jacoby, rules.Beaver = true, true, true
	return settings
}

// seat is one client's connection.
type seat struct {
	conn   net.Conn
	spoken bool
	evict  context.CancelCauseFunc
}

var errEvicted = errors.New("it never spoke, and another client needs its place")

// Serve accepts clients until ctx ends, and then closes the listener and every connection.
func (s *Server) Serve(ctx context.Context, listener net.Listener) {
	defer listener.Close()
	defer context.AfterFunc(ctx, func() { listener.Close() })()
	var clients sync.WaitGroup
	defer clients.Wait()
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil { // out of file descriptors, say, which passes
			s.Log(err.Error())
			time.Sleep(100 * time.Millisecond)
			continue
		}
		clientCtx, cancel := context.WithCancelCause(ctx)
		client := &seat{conn: conn, evict: cancel}
		if s.admit(client) {
			clients.Go(func() { s.attend(clientCtx, client) })
			continue
		}
		cancel(nil)
		// Nothing is written: gnubg would take any line for a move, and pass the turn.
		conn.Close()
		s.Log(fmt.Sprintf("%v refused: the limit is %d connections", conn.RemoteAddr(), s.MaxConnections))
	}
}

func (s *Server) admit(client *seat) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.seats) >= s.MaxConnections {
		silent := slices.IndexFunc(s.seats, func(other *seat) bool { return !other.spoken })
		if silent < 0 {
			return false
		}
		s.seats[silent].evict(errEvicted)
		s.seats = slices.Delete(s.seats, silent, silent+1)
	}
	s.seats = append(s.seats, client)
	return true
}

// attend plays for one client, and then frees its seat.
func (s *Server) attend(ctx context.Context, client *seat) {
	defer client.evict(nil)
	context.AfterFunc(ctx, func() { client.conn.Close() })
	address := client.conn.RemoteAddr()
	s.Log(fmt.Sprintf("%v connected", address))
	err := s.converse(ctx, client)
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	s.mu.Lock()
	s.seats = slices.DeleteFunc(s.seats, func(other *seat) bool { return other == client })
	s.mu.Unlock()
	client.conn.Close()
	if err != nil {
		s.Log(fmt.Sprintf("%v dropped: %v", address, err))
	} else {
		s.Log(fmt.Sprintf("%v left", address))
	}
}

func (s *Server) markSpoken(client *seat) {
	s.mu.Lock()
	defer s.mu.Unlock()
	client.spoken = true
}
