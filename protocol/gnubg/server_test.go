package gnubg

import (
	"bufio"
	"context"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"zar/ai/search"
	"zar/protocol/options"
)

// hang only ends a test that has failed; nothing that passes waits for it.
const hang = time.Minute

// fixture is a server for one client, on a free loopback port.
type fixture struct {
	*testing.T
	address string
	log     chan string
}

func serve(t *testing.T, idle time.Duration) fixture {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	f := fixture{t, listener.Addr().String(), make(chan string, 100)}
	server := Server{
		Settings: options.Default(), Limits: search.Limits{Depth: 1},
		MaxConnections: 1, MaxIdle: idle, Log: func(message string) { f.log <- message },
	}
	ctx, stop := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		server.Serve(ctx, listener)
	}()
	t.Cleanup(func() {
		stop()
		<-done
	})
	return f
}

func (f fixture) wantLog(text string) {
	f.Helper()
	for deadline := time.After(hang); ; {
		select {
		case message := <-f.log:
			if strings.Contains(message, text) {
				return
			}
		case <-deadline:
			f.Fatalf("the log never said %q", text)
		}
	}
}

type client struct {
	*testing.T
	conn  net.Conn
	lines *bufio.Reader
}

func (f fixture) connect() client {
	f.Helper()
	conn, err := net.Dial("tcp", f.address)
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(hang))
	return client{f.T, conn, bufio.NewReader(conn)}
}

func (c client) want(request, prefix string) {
	c.Helper()
	_, _ = io.WriteString(c.conn, request)
	if got, err := c.lines.ReadString('\n'); err != nil || !strings.HasPrefix(got, prefix) {
		c.Fatalf("%q got %q and %v, want %q", request, got, err, prefix)
	}
}

func (c client) wantClosed() {
	c.Helper()
	if got, err := c.lines.ReadString('\n'); got != "" || err == nil || strings.Contains(err.Error(), "timeout") {
		c.Fatalf("got %q and %v, want the connection closed", got, err)
	}
}

func TestEachRequestGetsOneLine(t *testing.T) {
	c := serve(t, hang).connect()
	c.want(opening, "8/5 6/5\n")
	c.want(edited(map[int]string{32: "1"}), "8/5 6/5\n")
	c.want(edited(map[int]string{33: "0", 34: "0"}), "roll\n")
	c.want(edited(map[int]string{33: "0", 34: "0", 40: "1"}), "take\n")
	c.want(edited(map[int]string{6: "-1", 7: "-1", 33: "6", 34: "6"}), "\n") // it cannot enter
	c.want("\r\nhello\n", "error bad_value \"hello\" is not a board line\n")
	c.want(opening, "8/5 6/5\n")
}

func TestALongLineEndsItsConnection(t *testing.T) {
	f := serve(t, hang)
	c := f.connect()
	_, _ = io.WriteString(c.conn, strings.Repeat("x", maxLineBytes))
	f.wantLog("over the limit of 4096 bytes")
	c.wantClosed()
}

func TestASilentClientIsDropped(t *testing.T) {
	f := serve(t, time.Millisecond)
	f.connect().wantClosed()
	f.wantLog("silent for the limit of 1ms")
}

func TestASilentClientGivesWayButAPlayerDoesNot(t *testing.T) {
	f := serve(t, hang)
	silent := f.connect()
	f.wantLog("connected")
	player := f.connect()
	player.want(opening, "8/5 6/5\n")
	silent.wantClosed()
	f.wantLog("never spoke")

	f.connect().wantClosed()
	f.wantLog("the limit is 1 connections")
	player.want(opening, "8/5 6/5\n")

	player.conn.Close()
	f.wantLog("left")
	f.connect().want(opening, "8/5 6/5\n")
}
