//go:build linux || darwin || dragonfly || freebsd || netbsd || openbsd

package safefile

import (
	"errors"
	"os"
	"syscall"
)

// hold marks a file as in use until release, or until the process dies. It reports false if it is held already.
func hold(path string) (release func(), free bool) {
	file, err := os.Open(path)
	if err != nil {
		return func() {}, false
	}
	if err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); errors.Is(err, syscall.EWOULDBLOCK) {
		_ = file.Close()
		return func() {}, false
	}
	return func() { _ = file.Close() }, true
}
