package gnubg

import (
	"bufio"
	"context"
	"io"
	"maps"
	"net"
	"strconv"
	"strings"
	"testing"
	"time"

	"zar/ai"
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
		Settings: Defaults(), Limits: ai.Limits{Depth: 1}, FindsCube: true, Version: "zar 1",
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

// race is a line in which the side on roll has so many checkers on its 6 point, and the other side so many on its own.
func race(onRoll, other int, changes map[int]string) string {
	all := map[int]string{fieldTurn: "1", 33: "0", 34: "0", 35: "0", 36: "0"}
	for field := fieldBoard; field < fieldTurn; field++ {
		all[field] = "0"
	}
	all[fieldBoard+6], all[fieldBoard+19] = strconv.Itoa(onRoll), strconv.Itoa(-other)
	maps.Copy(all, changes)
	return edited(all)
}

func TestEachRequestGetsOneLine(t *testing.T) {
	c := serve(t, hang).connect()
	c.want(opening, "8/5 6/5\n")
	c.want(edited(map[int]string{32: "1"}), "8/5 6/5\n")
	c.want(recast(opening, -1, -1), "8/5 6/5\n")
	c.want(edited(map[int]string{33: "0", 34: "0", 35: "0", 36: "0"}), "roll\n")
	c.want(edited(map[int]string{6: "-1", 7: "-1", 33: "6", 34: "6"}), "\n") // it cannot enter
	c.want("\r\nhello\n", "Error: bad_value \"hello\" is not a board line\n")
	c.want(race(0, 3, nil), "Error: bad_state the game is over\n")
	c.want(opening, "8/5 6/5\n")
}

func TestTheCubeIsDecided(t *testing.T) {
	c := serve(t, hang).connect()
	offered := map[int]string{fieldDoubled: "1"}
	c.want(race(7, 10, nil), "double\n")
	c.want(race(7, 10, map[int]string{fieldDoubled: "1", fieldCube: "2"}), "take\n") // that was a beaver
	c.want(race(10, 8, nil), "roll\n")
	c.want(race(7, 10, offered), "drop\n")
	c.want(race(7, 10, map[int]string{38: "0", 39: "0"}), "drop\n")
	c.want(race(10, 7, offered), "beaver\n")
	c.want(race(10, 7, map[int]string{fieldDoubled: "1", 52: "1 beavers off\n"}), "take\n")
	c.want(race(7, 10, map[int]string{3: "5", 4: "4", 52: "0\n"}), "roll\n") // the Crawford game
}

func TestTheCubeIsInPlayUntilAChanceToDoubleIsNotOffered(t *testing.T) {
	p := player{engine: options.NewEngine(Defaults()), limits: ai.Limits{Depth: 1}, findsCube: true}
	roll := map[int]string{33: "6", 34: "6"}
	for _, step := range []struct {
		line   string
		unused bool
	}{
		{race(12, 12, roll), false},
		{race(13, 12, roll), false}, // another position, as a script would send
		{race(9, 10, roll), true},
		{race(5, 8, nil), false},
		{race(5, 8, roll), false},
	} {
		r, err := parseRequest(strings.Trim(step.line, padding), Defaults().Rules)
		if err == nil {
			_, err = p.answer(t.Context(), r)
		}
		if err != nil || p.cubeUnused != step.unused {
			t.Fatalf("after %q the cube is unused: %t (%v)", step.line, p.cubeUnused, err)
		}
	}
}

func TestALastLineNeedsNoLF(t *testing.T) {
	c := serve(t, hang).connect()
	_, _ = io.WriteString(c.conn, strings.Trim(opening, padding))
	_ = c.conn.(*net.TCPConn).CloseWrite()
	c.want("", "8/5 6/5\n")
}

func TestScriptsForGnubgsSocketAreAnswered(t *testing.T) {
	f := serve(t, hang)
	c := f.connect()
	c.want("VERSION\n", "Interface: 2\n")
	for _, line := range []string{"RFBF: 0\n", "Engine: 1.00\n", "Software: zar 1\n"} {
		c.want("", line)
	}
	c.want("set debug off\n", "Debug output OFF\n")
	c.want("set interface new\n", "New interface ON\n")
	c.want("set prompt x\n", "Error: unsupported ")
	certain := func(options string) string {
		return race(0, 9, map[int]string{fieldBoard + 1: "1", 52: "1 " + options + "\n"})
	}
	c.want("evaluation fibsboard "+certain("plies 1 cubeless"), "1.000000 0.000000 0.000000 0.000000 0.000000 1.000000\n")
	c.want("evaluation fibsboard "+certain("noise 0.1"), "Error: unsupported noise: ")
	c.want(certain("resignation 1"), "accept\n")
	c.want(race(15, 0, map[int]string{fieldBoard + 24: "-5", fieldBoard + 6: "0", fieldBoard + 18: "15", 52: "1 resignation 1\n"}), "reject\n")
	_, _ = io.WriteString(c.conn, "exit\n")
	c.wantClosed()
	f.wantLog("left")
}

// endless is a request that no test waits out.
func endless() string { return "evaluation fibsboard " + edited(map[int]string{52: "1 plies 7\n"}) }

func TestAClientThatWaitsKeepsItsPlaceAndOneThatGoesFreesIt(t *testing.T) {
	f := serve(t, hang)
	waiting := f.connect()
	_, _ = io.WriteString(waiting.conn, endless())
	_ = waiting.conn.(*net.TCPConn).CloseWrite()
	if probe, err := waiting.lines.ReadByte(); probe != ' ' { // so its search is under way
		t.Fatalf("got %q and %v, want a space", probe, err)
	}
	f.connect().wantClosed()
	f.wantLog("the limit is 1 connections")
	waiting.conn.Close()
	f.wantLog("its search is stopped")
	f.connect().want(opening, "8/5 6/5\n")
}

func TestAClientThatHasClosedItsHalfIsAnswered(t *testing.T) {
	c := serve(t, hang).connect()
	_, _ = io.WriteString(c.conn, opening+opening)
	_ = c.conn.(*net.TCPConn).CloseWrite()
	if got, err := io.ReadAll(c.lines); err != nil || strings.Join(strings.Fields(string(got)), " ") != "8/5 6/5 8/5 6/5" {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestALongLineEndsItsConnection(t *testing.T) {
	f := serve(t, hang)
	c := f.connect()
	_, _ = io.WriteString(c.conn, strings.Repeat("x", maxLineBytes+1))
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
