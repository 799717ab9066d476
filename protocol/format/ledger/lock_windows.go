package ledger

import (
	"errors"
	"io"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// lock claims a file until it is closed, or reports that another process has it. Windows bars
// everyone else from reading a locked range, so the lock is on one byte far past any record's end.
func lock(file *os.File) (claim io.Closer, taken bool) {
	far := &windows.Overlapped{OffsetHigh: math.MaxInt32}
	err := windows.LockFileEx(windows.Handle(file.Fd()), windows.LOCKFILE_EXCLUSIVE_LOCK|windows.LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, far)
	return io.NopCloser(nil), errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
