// Package hugepage allocates the large tables that a search reads at random.
// On pages of the usual size, nearly every such read also misses the CPU's cache of addresses.
package hugepage

import (
	"fmt"
	"math"
	"os"
	"unsafe"
)

// Make returns n zero values, on huge pages if the system has them to give.
// The system finds the memory only as it is used, so this is for small tables.
func Make[T any](n int) []T {
	table := make([]T, n)
	advise(bytesOf(table))
	return table
}

// Reserve is Make for a table of so many megabytes, whose memory it takes at once.
// So no search waits for it, and it is an error here if the system cannot give it.
func Reserve[T any](megabytes int) ([]T, error) {
	var one T
	size := int64(megabytes) << 20
	if size > math.MaxInt {
		return nil, fmt.Errorf("cannot take %d MiB for the hash table: this system cannot address so much", megabytes)
	}
	if err := check(size); err != nil {
		return nil, fmt.Errorf("cannot take %d MiB for the hash table: %w", megabytes, err)
	}
	table := Make[T](int(size / int64(unsafe.Sizeof(one))))
	// A table that fits in a few huge pages is found quickly enough in the search.
	if memory, step := bytesOf(table), os.Getpagesize(); megabytes > lazyMegabytes {
		for at := 0; at < len(memory); at += step {
			memory[at] = 0
		}
	}
	return table, nil
}

const (
	lazyMegabytes = 16
	// headroom is left for the rest of the process. The Go runtime maps its heap in pieces of 64 MiB.
	headroom = 128 << 20
)

func bytesOf[T any](table []T) []byte {
	var one T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(table))), uintptr(len(table))*unsafe.Sizeof(one))
}
