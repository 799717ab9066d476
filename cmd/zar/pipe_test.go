package main

import (
	"errors"
	"os"
	"runtime"
	"testing"
	"time"
)

func TestABlockingPipeIsReadThroughThePoller(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux opens the pipe anew")
	}
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = errors.Join(r.Close(), w.Close()) })
	r.Fd() // makes it block, as an inherited pipe does
	in := polled(r).(*os.File)
	// Only the poller can end a read at a deadline. The byte ends any other.
	defer time.AfterFunc(10*time.Second, func() { _, _ = w.WriteString("x") }).Stop()
	if err := in.SetReadDeadline(time.Now().Add(50 * time.Millisecond)); err != nil {
		t.Fatal(err)
	}
	if _, err := in.Read(make([]byte, 1)); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("the read ended with %v", err)
	}
}
