//go:build !amd64 && !arm64 && !(wasm && zar_simd)

package kernel

func vectorSets() []Set { return nil }
