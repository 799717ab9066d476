// Package cpu is the one place that detects the CPU's vector instructions.
// The variable ZAR_KERNEL can hold all vector code to an older set of them, or to none.
package cpu

import (
	"os"
	"runtime"

	"golang.org/x/sys/cpu"
)

// The names of the kernels, as ZAR_KERNEL takes them.
const (
	AVX512 = "avx512vnni"
	AVX2   = "avx2"
	NEON   = "neon"
	Plain  = "go"
)

// Features are the sets of instructions that zar has code for.
type Features struct {
	// AVX2 includes FMA, BMI1, BMI2 and POPCNT.
	AVX2 bool
	// AVX512 includes AVX2, and the subsets F, CD, BW, DQ, VL and VNNI.
	AVX512 bool
	// VBMI2 includes AVX512, VBMI, BITALG and VPOPCNTDQ.
	VBMI2 bool
	// BF16 includes AVX512.
	BF16 bool
	NEON bool
}

var (
	// Has is what the CPU can run. Tests hold all of that to plain Go.
	Has = detect()
	// Use is what ZAR_KERNEL leaves of Has. Everything but tests goes by it.
	Use = Has.Under(Wanted())
)

// Wanted returns the kernel that ZAR_KERNEL names, or "" for the fastest.
func Wanted() string { return os.Getenv("ZAR_KERNEL") }

// Under returns the features that a kernel may use. One that is unknown may use none.
func (f Features) Under(kernel string) Features {
	switch kernel {
	case "", AVX512:
		return f
	case AVX2:
		return Features{AVX2: f.AVX2}
	case NEON:
		return Features{NEON: f.NEON}
	default:
		return Features{}
	}
}

func detect() Features {
	x := &cpu.X86
	// Every arm64 CPU that Go supports has NEON.
	f := Features{NEON: runtime.GOARCH == "arm64"}
	f.AVX2 = runtime.GOARCH == "amd64" && x.HasAVX2 && x.HasFMA && x.HasBMI1 && x.HasBMI2 && x.HasPOPCNT
	f.AVX512 = f.AVX2 && x.HasAVX512F && x.HasAVX512CD && x.HasAVX512BW && x.HasAVX512DQ && x.HasAVX512VL && x.HasAVX512VNNI
	f.VBMI2 = f.AVX512 && x.HasAVX512VBMI && x.HasAVX512VBMI2 && x.HasAVX512BITALG && x.HasAVX512VPOPCNTDQ
	f.BF16 = f.AVX512 && x.HasAVX512BF16
	return f
}
