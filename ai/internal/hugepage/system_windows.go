package hugepage

import (
	"math"

	"golang.org/x/sys/windows"
)

func advise([]byte) {}

// check asks Windows to commit the memory, since the Go runtime ends the process when it is refused.
func check(size int64) error {
	probe, err := windows.VirtualAlloc(0, uintptr(min(size+headroom, math.MaxInt)), windows.MEM_RESERVE|windows.MEM_COMMIT, windows.PAGE_READWRITE)
	if err != nil {
		return err
	}
	return windows.VirtualFree(probe, 0, windows.MEM_RELEASE)
}
