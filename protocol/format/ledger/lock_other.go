//go:build !windows

package ledger

import (
	"io"
	"os"

	"github.com/gofrs/flock"
)

// lock claims a file until the result is closed, or reports that another process has it.
// Some cluster file systems have no locks, and there it claims nothing.
func lock(file *os.File) (claim io.Closer, taken bool) {
	held := flock.New(file.Name())
	locked, err := held.TryLock()
	return held, err == nil && !locked
}
