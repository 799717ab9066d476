//go:build !(linux || darwin || dragonfly || freebsd || netbsd || openbsd)

package safefile

// hold has nothing to do: Windows itself refuses to delete a file that is being written.
func hold(string) (release func(), free bool) { return func() {}, true }
