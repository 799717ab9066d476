package cpu

import "testing"

func TestAKernelLeavesOnlyItsOwnInstructions(t *testing.T) {
	zen := Features{AVX2: true, AVX512: true, VBMI2: true, BF16: true}
	for kernel, want := range map[string]Features{"": zen, AVX512: zen, AVX2: {AVX2: true}, NEON: {}, Plain: {}, "abacus": {}} {
		if got := zen.Under(kernel); got != want {
			t.Errorf("%q leaves %+v, want %+v", kernel, got, want)
		}
	}
}
