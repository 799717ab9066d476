package child

import (
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"time"

	"zar/protocol/format/plaintext"
)

func shell(t *testing.T, script string) *Process {
	if runtime.GOOS == "windows" {
		t.Skip("the mocks are shell scripts")
	}
	p, err := Start(t.Context(), Command{Path: "/bin/sh", Args: []string{"-c", script}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

func (p *Process) echo(wait time.Duration, line string) error {
	return p.Exchange(wait, Hang, func() error {
		if err := p.Send(line); err != nil {
			return err
		}
		_, err := p.Receive()
		return err
	})
}

func TestEachFaultHasItsKind(t *testing.T) {
	for _, c := range []struct {
		script, line string
		wait         time.Duration
		want         Kind
	}{
		{"exec sleep 600", strings.Repeat("x", 1<<20), 50 * time.Millisecond, Hang}, // it does not even read
		{"sleep 600 & exit 1", "", time.Minute, Crash},                              // its child keeps the pipe open
		{"exec sleep 600 >&-", "", time.Minute, Crash},
		{"exec cat /dev/zero", "", time.Minute, Flood},
	} {
		err := shell(t, c.script).echo(c.wait, c.line)
		if fault, ok := errors.AsType[*Fault](err); !ok || fault.Kind != c.want {
			t.Errorf("%q gives %v, want a fault of kind %s", c.script, err, c.want)
		}
	}
}

func TestCPUCountsWorkAndNotWaiting(t *testing.T) {
	// The work goes on until the shell itself has been charged a tenth of a second.
	const work = `while :; do times >used; read user system <used; case $user in 0m0.0*) ;; *) break;; esac; ` +
		`i=0; while [ $i -lt 2000 ]; do i=$((i+1)); done; done`
	t.Chdir(t.TempDir())
	for name, script := range map[string]string{
		"its own":           work + "; echo",
		"a finished child":  "/bin/sh -c '" + work + "'; echo",
		"a child that runs": "/bin/sh -c '" + work + "; echo; exec sleep 600' &",
	} {
		p := shell(t, "read line; "+script+"\nread line; sleep 0.2; echo; read line")
		if err := p.echo(time.Minute, "work"); err != nil {
			t.Fatal(err)
		}
		busy := p.CPU()
		if err := p.echo(time.Minute, "rest"); err != nil {
			t.Fatal(err)
		}
		if idle := p.CPU(); busy < 90*time.Millisecond || idle > busy/2 {
			t.Errorf("%s: %v at work and %v at rest", name, busy, idle)
		}
	}
}

func FuzzReceive(f *testing.F) {
	f.Add("\ufeffugiok\r\n\n bestmove a1\tponder b2 \n")
	f.Fuzz(func(t *testing.T, output string) {
		p := Process{out: plaintext.NewLines(io.MultiReader(strings.NewReader(output), strings.NewReader("\n")), plaintext.MaxLine)}
		for want := range strings.SplitSeq(output, "\n") {
			if got, err := p.Receive(); err != nil || got != strings.TrimSpace(string(plaintext.TrimMark([]byte(want)))) {
				t.Fatalf("read %q from %q: %v", got, want, err)
			}
		}
	})
}
