package hugepage

import (
	"fmt"
	"math"
	"os"
	"path"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// advise may be refused, and the table then works as well, only more slowly.
func advise(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }

// check tells why so many bytes cannot be had. The Go runtime ends the process when an
// allocation fails, and Linux does when it has promised more than it has; so ask first.
func check(size int64) error {
	if size <= lazyMegabytes<<20 {
		return nil
	}
	if free := min(available(), leftInControlGroups()) - headroom; size > free {
		return fmt.Errorf("only %d MiB are free", max(free, 0)>>20)
	}
	probe, err := unix.Mmap(-1, 0, int(min(size+headroom, math.MaxInt)), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANONYMOUS)
	if err != nil {
		return err
	}
	return unix.Munmap(probe)
}

// numberAfter returns the number that follows a label in a file of the system.
func numberAfter(file, label string) (int64, bool) {
	content, _ := os.ReadFile(file) // what is not there sets no bound
	_, rest, found := strings.Cut("\n"+string(content), "\n"+label)
	if words := strings.Fields(rest); found && len(words) > 0 {
		number, err := strconv.ParseInt(words[0], 10, 64)
		return number, err == nil
	}
	return 0, false
}

func available() int64 {
	if kilobytes, ok := numberAfter("/proc/meminfo", "MemAvailable:"); ok {
		return kilobytes << 10
	}
	return math.MaxInt64
}

// leftInControlGroups is the room under the limit of a container or a service, and of those above it.
func leftInControlGroups() int64 {
	left := int64(math.MaxInt64)
	groups, _ := os.ReadFile("/proc/self/cgroup")
	_, group, _ := strings.Cut("\n"+string(groups), "\n0::")
	group, _, _ = strings.Cut(group, "\n")
	for group = path.Clean("/" + group); ; group = path.Dir(group) {
		folder := "/sys/fs/cgroup" + group
		if limit, ok := numberAfter(folder+"/memory.max", ""); ok {
			used, _ := numberAfter(folder+"/memory.stat", "anon ")
			left = min(left, limit-used)
		}
		if group == "/" {
			return left
		}
	}
}
