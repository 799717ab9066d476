package main

// These commands let a transcript talk to a running process, without a sleep:
//
//	start PROGRAM ARG…        starts it; the commands below go to the latest that still runs
//	send WORD…                writes one line
//	expect [-stderr] REGEXP   the next line must match
//	await [-stderr] REGEXP    skips lines until one matches
//	signal INT|TERM|HUP|KILL  sends a signal
//	deafen                    closes its standard output; a line sent after it is repeated until the process ends
//	hangup [N]                closes its input, and goes on as exits does
//	exits [N]                 waits for the exit status N (default 0; -1 is death by a signal)
//
// A group like (?P<PORT>\d+) sets that variable. After hangup and exits, the
// lines not yet read are stdout and stderr. After await, the skipped lines are stdout.

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// patience only ends a test that has hung; nothing that passes waits for it.
const patience = time.Minute

// dialogue is a running process.
type dialogue struct {
	cmd            *exec.Cmd
	stdin          io.WriteCloser
	output         io.Closer
	stdout, stderr <-chan string
	// deaf tells that its output is closed.
	deaf bool
}

// dialogues are the processes of one script, the latest last.
type (
	dialogues    []*dialogue
	dialoguesKey struct{}
)

// testscript tells its environment only to the programs that it runs itself.
var _ = addProgram("save-environment", func() {
	if err := os.WriteFile(os.Args[1], []byte(strings.Join(os.Environ(), "\x00")), 0o600); err != nil {
		panic(err)
	}
})

var (
	_ = addCommand("start", func(ts *testscript.TestScript, _ bool, args []string) { startDialogue(ts, args) })
	_ = addCommand("send", onDialogue(func(ts *testscript.TestScript, d *dialogue, args []string) {
		line := strings.Join(args, " ") + "\n"
		_, err := io.WriteString(d.stdin, line)
		if ts.Check(err); d.deaf {
			go d.repeat(line)
		}
	}))
	_ = addCommand("expect", onDialogue(func(ts *testscript.TestScript, d *dialogue, args []string) { d.read(ts, args, false) }))
	_ = addCommand("await", onDialogue(func(ts *testscript.TestScript, d *dialogue, args []string) { d.read(ts, args, true) }))
	_ = addCommand("signal", onDialogue(func(ts *testscript.TestScript, d *dialogue, args []string) {
		signals := map[string]os.Signal{"INT": os.Interrupt, "TERM": syscall.SIGTERM, "HUP": syscall.SIGHUP, "KILL": os.Kill}
		ts.Check(d.cmd.Process.Signal(signals[strings.Join(args, " ")]))
	}))
	_ = addCommand("deafen", onDialogue(func(ts *testscript.TestScript, d *dialogue, _ []string) {
		d.deaf = true
		ts.Check(d.output.Close())
	}))
	_ = addCommand("hangup", onDialogue(func(ts *testscript.TestScript, d *dialogue, args []string) {
		ts.Check(d.stdin.Close())
		d.finish(ts, append(args, "0")[0])
	}))
	_ = addCommand("exits", onDialogue(func(ts *testscript.TestScript, d *dialogue, args []string) { d.finish(ts, append(args, "0")[0]) }))
)

// repeat sends a line until the process ends. A program that another script is just
// starting holds the closed pipe open for a moment, and so the first answer may get through.
func (d *dialogue) repeat(line string) {
	for err := error(nil); err == nil; _, err = io.WriteString(d.stdin, line) {
		time.Sleep(100 * time.Millisecond)
	}
}

func onDialogue(cmd func(ts *testscript.TestScript, d *dialogue, args []string)) scriptCommand {
	return func(ts *testscript.TestScript, negated bool, args []string) {
		running := *ts.Value(dialoguesKey{}).(*dialogues)
		if negated || len(running) == 0 {
			ts.Fatalf("this command needs a started process, and takes no !")
		}
		cmd(ts, running[len(running)-1], args)
	}
}

func startDialogue(ts *testscript.TestScript, args []string) *dialogue {
	if len(args) == 0 {
		ts.Fatalf("usage: start PROGRAM ARG…")
	}
	environment := filepath.Join(ts.Getenv("WORK"), ".tmp", "environment")
	ts.Check(ts.Exec("save-environment", environment))
	defer os.Remove(environment)
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Env = ts.MkAbs("."), strings.Split(ts.ReadFile(environment), "\x00")
	stdin, err := cmd.StdinPipe()
	ts.Check(err)
	stdout, err := cmd.StdoutPipe()
	ts.Check(err)
	stderr, err := cmd.StderrPipe()
	ts.Check(err)
	ts.Check(cmd.Start())
	ts.Defer(func() {
		_ = cmd.Process.Kill() // it has ended already unless the script failed
		_ = cmd.Wait()
	})
	d := &dialogue{cmd: cmd, stdin: stdin, output: stdout, stdout: linesOf(stdout), stderr: linesOf(stderr)}
	running := ts.Value(dialoguesKey{}).(*dialogues)
	*running = append(*running, d)
	return d
}

// linesOf reads far ahead, so that a process is not held up by a script that listens to its other stream.
func linesOf(stream io.Reader) <-chan string {
	lines := make(chan string, 1<<14)
	go func() {
		defer close(lines)
		scanner := bufio.NewScanner(stream)
		for scanner.Buffer(nil, 1<<26); scanner.Scan(); {
			lines <- scanner.Text()
		}
	}()
	return lines
}

func nextLine(ts *testscript.TestScript, lines <-chan string, deadline <-chan time.Time) (line string, ok bool) {
	select {
	case line, ok = <-lines:
	case <-deadline:
		ts.Fatalf("still waiting after %v", patience)
	}
	return line, ok
}

func (d *dialogue) read(ts *testscript.TestScript, args []string, skipping bool) {
	lines := d.stdout
	if len(args) > 0 && args[0] == "-stderr" {
		lines, args = d.stderr, args[1:]
	}
	pattern, err := regexp.Compile(strings.Join(args, " "))
	ts.Check(err)
	skipped := ts.Stdout()
	for deadline := time.After(patience); ; {
		line, ok := nextLine(ts, lines, deadline)
		if !ok {
			ts.Fatalf("the output ended before a line matched %q", pattern)
		}
		if groups := pattern.FindStringSubmatch(line); groups != nil {
			for i, name := range pattern.SubexpNames() {
				if name != "" {
					ts.Setenv(name, groups[i])
				}
			}
			return
		}
		if !skipping {
			ts.Fatalf("the next line is %q, which does not match %q", line, pattern)
		}
		fmt.Fprintln(skipped, line)
	}
}

func (d *dialogue) finish(ts *testscript.TestScript, status string) {
	running := ts.Value(dialoguesKey{}).(*dialogues)
	*running = (*running)[:len(*running)-1]
	deadline := time.After(patience)
	drain := func(to io.Writer, lines <-chan string) {
		for line, ok := nextLine(ts, lines, deadline); ok; line, ok = nextLine(ts, lines, deadline) {
			fmt.Fprintln(to, line)
		}
	}
	drain(ts.Stdout(), d.stdout)
	drain(ts.Stderr(), d.stderr)
	checkStatus(ts, status, d.cmd.Wait())
}
