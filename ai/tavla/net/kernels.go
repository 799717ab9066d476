package net

import (
	"fmt"
	"os"
	"strings"

	"zar/ai/internal/kernel"
)

// Kernel is the arithmetic for one kind of CPU. All kernels give the same results.
type Kernel struct{ set kernel.Set }

// Name is "avx512vnni", "avx2", "neon" or "go".
func (k Kernel) Name() string { return k.set.Name }

// Kernels returns the kernels that this CPU can run, the fastest first.
func Kernels() []Kernel {
	var kernels []Kernel
	for _, set := range kernel.Available() {
		kernels = append(kernels, Kernel{set})
	}
	return kernels
}

// ChooseKernel returns the kernel that the variable ZAR_KERNEL names, or else the fastest.
func ChooseKernel() (Kernel, error) {
	wanted := os.Getenv("ZAR_KERNEL")
	var names []string
	for _, k := range Kernels() {
		if wanted == "" || wanted == k.Name() {
			return k, nil
		}
		names = append(names, k.Name())
	}
	return Kernel{}, fmt.Errorf("ZAR_KERNEL is %.40q, but this CPU runs only %s", wanted, strings.Join(names, ", "))
}
