//go:build !amd64

package linalg

func vectorKernels(bool) []kernels { return nil }
