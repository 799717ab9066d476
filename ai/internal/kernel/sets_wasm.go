//go:build zar_simd

package kernel

import (
	"unsafe"

	"zar/ai/internal/cpu"
)

// Go's assembler has no SIMD for WebAssembly, so the kernels are a module of their own, simd_wasm.wat,
// that works in this program's memory. A host that cannot run it sets ZAR_KERNEL to "go". Without
// the build tag, a program imports nothing that Go's own wasm_exec.js lacks.
func vectorSets() []Set {
	if cpu.Wanted() == cpu.Plain {
		return nil
	}
	return []Set{{
		Name: "simd128",
		Accumulate: func(dst, base *Chunk, rows []Chunk, entries []Entry) {
			accumulateSIMD(unsafe.Pointer(dst), unsafe.Pointer(base), start(rows), start(entries), int32(len(entries)))
		},
		Gate: func(dst *Gated, base *Chunk, rows []Chunk, entries []Entry) {
			gateSIMD(unsafe.Pointer(dst), unsafe.Pointer(base), start(rows), start(entries), int32(len(entries)))
		},
		Layer: func(dst, src, weights []int16, inputs int) {
			layerSIMD(start(dst), start(src), start(weights), int32(len(src)), int32(inputs), int32(len(weights)/inputs), start(busyPairs[:]))
		},
		Head: func(dst *[HeadOutputs]int32, src, weights []int16) {
			headSIMD(unsafe.Pointer(dst), start(src), start(weights), int32(len(src)))
		},
		Rank: func(scores []int32, base *Chunk, head *Gated, rows []Chunk, picks []uint16, perMove int) {
			rankSIMD(start(scores), int32(len(scores)), unsafe.Pointer(base), unsafe.Pointer(head), start(rows), start(picks), int32(perMove))
		},
	}}
}

// busyPairs is working memory for layerSIMD. No goroutine runs while a kernel does, so one serves all.
var busyPairs [MaxInputs/2 + 1]uint64

func start[T any](slice []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(slice)) }

//go:wasmimport zar accumulate
//go:noescape
func accumulateSIMD(dst, base, rows, entries unsafe.Pointer, count int32)

//go:wasmimport zar gate
//go:noescape
func gateSIMD(dst, base, rows, entries unsafe.Pointer, count int32)

//go:wasmimport zar layer
//go:noescape
func layerSIMD(dst, src, weights unsafe.Pointer, length, inputs, outputs int32, busy unsafe.Pointer)

//go:wasmimport zar head
//go:noescape
func headSIMD(dst, src, weights unsafe.Pointer, inputs int32)

//go:wasmimport zar rank
//go:noescape
func rankSIMD(scores unsafe.Pointer, moves int32, base, head, rows, picks unsafe.Pointer, perMove int32)
