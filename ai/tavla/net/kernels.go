package net

import "zar/ai/internal/kernel"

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
	set, err := kernel.Choose()
	return Kernel{set}, err
}
