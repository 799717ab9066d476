// Package child runs a program that nobody trusts, and talks to it in lines.
//
// Every exchange has a time limit and an output limit. Nothing interrupts a
// read or a write but the program's death: at the limit it is killed, with all
// that it started. Whatever goes wrong comes back as a [Fault].
package child

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"time"

	"zar/protocol/format/plaintext"
)

// Command is a program to start.
type Command struct {
	Path string
	Args []string
	Dir  string
	// Trace, if not nil, hears each line: sent to the program (mark '>'), read from it ('<'),
	// or on its standard error ('!'). It is called from more than one goroutine.
	Trace func(mark byte, line string)
}

// Process is a running program. It serves one goroutine at a time.
type Process struct {
	trace  func(mark byte, line string)
	family *family
	stdin  io.Closer
	in     io.Writer
	stdout io.Reader
	out    *plaintext.Lines
	stderr tail
	dog    watchdog
	buffer []byte
	read   struct{ lines, bytes int } // in this exchange
	cpu    time.Duration

	exited chan struct{}
	state  *os.ProcessState // set before exited is closed

	mu      sync.Mutex
	killed  bool
	closers []io.Closer
	unwatch func() bool
}

// Start starts a program, which dies when the context ends.
func Start(ctx context.Context, command Command) (*Process, error) {
	p := &Process{trace: command.Trace, exited: make(chan struct{})}
	var pipes [3]struct{ read, write *os.File }
	var err error
	for i := range pipes {
		var pipeErr error
		pipes[i].read, pipes[i].write, pipeErr = os.Pipe()
		err = errors.Join(err, pipeErr)
	}
	defer closeAll(pipes[0].read, pipes[1].write, pipes[2].write)
	p.closers = []io.Closer{pipes[0].write, pipes[1].read, pipes[2].read}
	if err == nil {
		cmd := exec.Command(command.Path, command.Args...)
		cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = command.Dir, pipes[0].read, pipes[1].write, pipes[2].write
		started := make(chan error)
		go p.run(cmd, started)
		err = <-started
	}
	if err != nil {
		closeAll(p.closers...)
		return nil, err
	}
	p.stdin, p.stdout = pipes[0].write, pipes[1].read
	p.in, p.out = pipes[0].write, plaintext.NewLines(p.stdout, plaintext.MaxLine)
	p.stderr.done = make(chan struct{})
	go p.stderr.follow(pipes[2].read, p.trace)
	p.dog.act = p.Kill
	p.unwatch = context.AfterFunc(ctx, p.Kill)
	return p, nil
}

// run is the program's parent from its start to its end.
func (p *Process) run(cmd *exec.Cmd, started chan<- error) {
	// Linux sends the signal for a parent's death when the thread that forked ends.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var err error
	p.family, err = startFamily(cmd)
	started <- err
	if err != nil {
		return
	}
	_ = cmd.Wait() // the state tells how it ended
	p.state = cmd.ProcessState
	close(p.exited)
	// A process that it left behind may hold the pipes open. The pause lets the last lines be read.
	time.AfterFunc(lastWords, p.Kill)
}

// Switch moves the exchanges to a connection, and discards the program's standard output from now on.
func (p *Process) Switch(conn io.ReadWriteCloser) {
	go func() { _, _ = io.Copy(io.Discard, p.stdout) }() // it ends with the process
	p.in, p.out = conn, plaintext.NewLines(conn, plaintext.MaxLine)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closers = append(p.closers, conn)
	if p.killed {
		closeAll(conn)
	}
}

// CPU returns the processor time, user and system, that the program and those
// that it started have used since the last call. What the system will not tell counts as 0.
func (p *Process) CPU() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.killed {
		return 0
	}
	before := p.cpu
	p.cpu = max(p.family.cpu(), before)
	return p.cpu - before
}

// Kill ends the program and all that it started, and breaks off any exchange. Any goroutine may call it.
func (p *Process) Kill() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.killed {
		p.killed = true
		p.family.kill()
		closeAll(p.closers...)
	}
}

// Close kills the program and waits until it is gone.
func (p *Process) Close() {
	p.unwatch()
	p.dog.stop()
	p.Kill()
	<-p.exited
}

// Quit says a last line, closes the program's input and gives it some time to end by itself.
func (p *Process) Quit(line string, wait time.Duration) {
	_ = p.Exchange(wait, Hang, func() error { // one that does not is killed
		_ = p.Send(line) // one that has ended needs no telling
		closeAll(p.stdin)
		<-p.exited
		return nil
	})
}

// Ends reports whether the program ends within the wait.
func (p *Process) Ends(wait time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(wait):
		return false
	}
}

// A program that broke off has lastBreath to exit, and the lines that it left in its pipes are read for lastWords more.
const lastBreath, lastWords = 2 * time.Second, 250 * time.Millisecond

// crash describes the end of a program that broke off an exchange.
func (p *Process) crash() error {
	detail := "closed its input or output"
	grace := time.NewTimer(lastBreath)
	defer grace.Stop()
	select {
	case <-p.exited:
		detail = fmt.Sprintf("ended with %v", p.state)
		select {
		case <-p.stderr.done:
		case <-grace.C:
		}
	case <-grace.C:
	}
	if last := p.stderr.last.Load(); last != nil {
		detail += fmt.Sprintf(" after %.200q", *last)
	}
	return &Fault{Crash, detail}
}

func closeAll(closers ...io.Closer) {
	for _, closer := range closers {
		_ = closer.Close() // pipes and sockets hold nothing that could be lost
	}
}
