package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"syscall"
)

// polled returns a reader of the same input that waits in Go's poller, if the input is a pipe on Linux.
//
// While a read blocks in the system, Go's monitor thread wakes some sixty times before it rests.
// In a virtual machine that is a fifth of the CPU time of a move at depth 3.
// The pipe is opened anew, because to unblock the inherited one would unblock it for the shell too.
func polled(in io.Reader) io.Reader {
	file, ok := in.(*os.File)
	if !ok || runtime.GOOS != "linux" {
		return in
	}
	if info, err := file.Stat(); err != nil || info.Mode().Type() != fs.ModeNamedPipe {
		return in
	}
	// The link's mode tells which end this is. Opening the writing end anew would read zar's own output.
	const readable = 0o400
	path := fmt.Sprint("/proc/self/fd/", file.Fd())
	if link, err := os.Lstat(path); err != nil || link.Mode()&readable == 0 {
		return in
	}
	again, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return in // another user's pipe cannot be opened, and reads as well as it is
	}
	return again
}
