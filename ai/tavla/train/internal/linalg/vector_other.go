//go:build !amd64

package linalg

func vectorKernels() []kernels { return nil }
