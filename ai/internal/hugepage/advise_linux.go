package hugepage

import "golang.org/x/sys/unix"

// advise may be refused, and the table then works as well, only more slowly.
func advise(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }
