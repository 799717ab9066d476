package main

import (
	"bufio"
	"bytes"
	"io"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// process is the real binary, as a manager holds it.
type process struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
}

func buildBinary(b *testing.B) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "zar.exe") // Windows needs the ending, and no other system minds it
	if said, err := exec.Command("go", "build", "-o", path, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, said)
	}
	return path
}

func startProcess(b *testing.B, path string, args ...string) process {
	b.Helper()
	cmd := exec.Command(path, args...)
	in, _ := cmd.StdinPipe() // Start reports what these could
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	return process{cmd, in, bufio.NewReader(out)}
}

func (p process) askForMove(b *testing.B, commands string) {
	_, _ = io.WriteString(p.in, commands) // the read fails too
	for {
		line, err := p.out.ReadSlice('\n')
		if err != nil || bytes.HasPrefix(line, []byte("error")) {
			b.Fatalf("got %q and %v", line, err)
		}
		if bytes.HasPrefix(line, []byte("bestmove")) {
			return
		}
	}
}

// end returns the CPU time that the process used.
func (p process) end(b *testing.B) time.Duration {
	p.in.Close()
	if err := p.cmd.Wait(); err != nil {
		b.Fatal(err)
	}
	return p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()
}

func reportCPU(b *testing.B, spent time.Duration) {
	b.ReportMetric(float64(spent.Nanoseconds())/float64(b.N), "engine-cpu-ns/op")
}

const openingMove = "position gnubgid 4HPwATDgc/ABMA\ndice 3 1\ngo depth 1\n"

// BenchmarkStartToBestmove times a new process up to its first move at depth 1.
func BenchmarkStartToBestmove(b *testing.B) {
	path := buildBinary(b)
	for _, game := range [][2]string{{"tavla", openingMove}, {"tzaar", "go depth 1\n"}, {"tzaar-hex", "go depth 1\n"}} {
		b.Run(game[0], func(b *testing.B) {
			var spent time.Duration
			for b.Loop() {
				engine := startProcess(b, path, "--game", game[0])
				engine.askForMove(b, game[1])
				b.StopTimer()
				spent += engine.end(b)
				b.StartTimer()
			}
			reportCPU(b, spent)
		})
	}
}

// BenchmarkMoveThroughPipes times one depth 1 Tavla move, from the manager's write to its read.
func BenchmarkMoveThroughPipes(b *testing.B) {
	engine := startProcess(b, buildBinary(b))
	for b.Loop() {
		engine.askForMove(b, openingMove)
	}
	reportCPU(b, engine.end(b))
}
