package session

import (
	"bytes"
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"
)

// sleeper is a dialect whose "go TIME" searches for that long, on synctest's clock.
type sleeper struct{}

func (sleeper) Greets(string) bool { return false }
func (sleeper) Prepare() error     { return nil }
func (sleeper) Lose()              {}

func (sleeper) Closing(command Command, _ error) string {
	if command.Name == "go" {
		return "none"
	}
	return ""
}

func (sleeper) Handle(s *Session, command Command) error {
	if command.Name != "go" {
		return nil
	}
	length, err := time.ParseDuration(command.From(0))
	if err != nil {
		return err
	}
	answer := "done"
	s.Search(func(ctx context.Context) {
		s.Send("thinking")
		if length > 0 {
			select {
			case <-time.After(length):
			case <-ctx.Done():
				answer = "stopped"
			}
		}
	})
	s.Send(answer)
	return nil
}

// writes records each call of Write.
type writes struct {
	mu    sync.Mutex
	calls []string
}

func (w *writes) Write(data []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.calls = append(w.calls, string(data))
	return len(data), nil
}

func (w *writes) joined(separator string) string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return strings.Join(w.calls, separator)
}

func wantSession(t *testing.T, input, want string, wantErr error) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		var out bytes.Buffer
		if err := Run(t.Context(), strings.NewReader(input), &out, sleeper{}); !errors.Is(err, wantErr) {
			t.Errorf("the session ended with %v, want %v", err, wantErr)
		}
		if out.String() != want {
			t.Errorf("got  %.400q\nwant %.400q", out.String(), want)
		}
	})
}

func TestAQuickSearchIsAnsweredInOneWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out writes
		err := Run(t.Context(), strings.NewReader("go 0s\ngo 0s\n"), &out, sleeper{})
		if got := out.joined("|"); err != nil || got != "thinking\ndone\n|thinking\ndone\n" {
			t.Errorf("the writes are %q, and the error is %v", got, err)
		}
	})
}

func TestALongSearchShowsItsProgressBeforeItEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out writes
		done := make(chan error)
		go func() { done <- Run(t.Context(), strings.NewReader("go 1h\n"), &out, sleeper{}) }()
		time.Sleep(2 * attention)
		if got := out.joined(""); got != "thinking\n" {
			t.Errorf("so far the output is %q", got)
		}
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
}

func TestStopEndsTheSearchesBeforeItAndNoLaterOne(t *testing.T) {
	wantSession(t, "go 1h\ngo 1h\nstop\ngo 1h\n", "thinking\nstopped\nthinking\nstopped\nthinking\ndone\n", nil)
}

func TestWhatFollowsStopComesAfterTheAnswer(t *testing.T) {
	wantSession(t, "go 1h\nstop\nisready\nsync x\nquit\n", "thinking\nstopped\nreadyok\nsynced x\n", nil)
}

func TestALineReadBetweenTwoSearchesIsStillUrgent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		go func() {
			defer w.Close()
			// Each line comes just as a search ends, with another waiting.
			_, _ = io.WriteString(w, "go 1s\ngo 1s\ngo 1h\n")
			time.Sleep(time.Second)
			_, _ = io.WriteString(w, "isready\n")
			time.Sleep(time.Second)
			_, _ = io.WriteString(w, "stop\n")
		}()
		var out bytes.Buffer
		began := time.Now()
		err := Run(t.Context(), r, &out, sleeper{})
		if got := out.String(); err != nil || !strings.Contains(got, "readyok\n") || time.Since(began) > 3*time.Second {
			t.Errorf("got %q and %v after %v", got, err, time.Since(began))
		}
	})
}

func TestAScriptLongerThanTheQueueLosesNothing(t *testing.T) {
	input := "go 1s\n" + strings.Repeat("x\n", MaxWaiting+10) + "go 1s\nsync end\n"
	wantSession(t, input, "thinking\ndone\nthinking\ndone\nsynced end\n", nil)
}

func TestAFullQueueRefusesLinesAndStillHearsStop(t *testing.T) {
	refusal := ErrorLine(errOverflow) + "\n"
	want := "thinking\n" + refusal + "stopped\nnone\n" + refusal + "none\n" + refusal
	for _, filler := range []string{
		strings.Repeat("x\n", MaxWaiting),
		strings.Repeat(strings.Repeat("x", MaxLineBytes)+"\n", MaxWaitingBytes/MaxLineBytes),
	} {
		wantSession(t, "go 1h\n"+filler+"go 1s\nx\ngo 1s\nstop\n", want, ErrRefused)
	}
}

// endless is an input of one letter without end.
type endless struct{}

func (endless) Read(data []byte) (int, error) {
	data[0] = 'x'
	for filled := 1; filled < len(data); filled *= 2 {
		copy(data[filled:], data[:filled])
	}
	return len(data), nil
}

func TestAGigabyteLineIsRefusedInLittleMemory(t *testing.T) {
	var before, after runtime.MemStats
	var out bytes.Buffer
	runtime.ReadMemStats(&before)
	err := Run(t.Context(), io.MultiReader(io.LimitReader(endless{}, 1<<30), strings.NewReader("\nsync next")), &out, sleeper{})
	runtime.ReadMemStats(&after)
	if !errors.Is(err, ErrRefused) || !strings.HasSuffix(out.String(), "over the limit of 1 MiB\nsynced next\n") {
		t.Errorf("got %q and %v", out.String(), err)
	}
	if used := after.TotalAlloc - before.TotalAlloc; used > 16<<20 {
		t.Errorf("it allocated %d bytes", used)
	}
}

func TestHalfACommandBeforeAReadErrorIsNotCarriedOut(t *testing.T) {
	broken := errors.New("broken")
	var out bytes.Buffer
	err := Run(t.Context(), io.MultiReader(strings.NewReader("sync one\nsync tw"), iotest.ErrReader(broken)), &out, sleeper{})
	if !errors.Is(err, broken) || out.String() != "synced one\n" {
		t.Errorf("got %q and %v", out.String(), err)
	}
}

func TestAnInterruptionEndsASessionWhoseOutputIsNotRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		defer r.Close()
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := Run(ctx, strings.NewReader("isready\n"), w, sleeper{}); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("the session ended with %v", err)
		}
	})
}

func TestAnOptionsValueKeepsItsSpaces(t *testing.T) {
	for line, want := range map[string][2]string{
		"setoption name EvalFile value my  value file": {"EvalFile", "my  value file"},
		"setoption\tNAME Move  Overhead VALUE 5":       {"Move Overhead", "5"},
		"setoption name e value e":                     {"e", "e"},
		"setoption name EvalFile value":                {"EvalFile", ""},
		"setoption name EvalFile":                      {"EvalFile", ""},
	} {
		if name, value, err := parseCommand(line).Option(); err != nil || [2]string{name, value} != want {
			t.Errorf("%q gives %q, %q, %v", line, name, value, err)
		}
	}
}
