// Package hugepage allocates the large tables that a search reads at random.
// On pages of the usual size, nearly every such read also misses the CPU's cache of addresses.
package hugepage

import "unsafe"

// Make returns n zero values, on huge pages if the system has them to give.
func Make[T any](n int) []T {
	table := make([]T, n)
	var one T
	advise(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(table))), uintptr(n)*unsafe.Sizeof(one)))
	return table
}
