#include "textflag.h"

#define DOT(at, sum) VMOVUPS at(DI)(CX*4), Y4; VFMADD231PS at(SI)(CX*4), Y4, sum

// func dotAVX2(a, b []float32) float32
TEXT ·dotAVX2(SB), NOSPLIT, $0-52
	MOVQ a_base+0(FP), DI
	MOVQ a_len+8(FP), CX
	MOVQ b_base+24(FP), SI
	VZEROALL

loop:
	DOT(-32, Y0); DOT(-64, Y1); DOT(-96, Y2); DOT(-128, Y3)
	SUBQ         $32, CX
	JNZ          loop
	VADDPS       Y1, Y0, Y0
	VADDPS       Y3, Y2, Y2
	VADDPS       Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+48(FP)
	VZEROUPPER
	RET

// func addScaledAVX2(dst, src []float32, factor float32)
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-52
	MOVQ         dst_base+0(FP), DI
	MOVQ         dst_len+8(FP), CX
	MOVQ         src_base+24(FP), SI
	VBROADCASTSS factor+48(FP), Y1

loop:
	VMOVUPS     (DI), Y0
	VFMADD231PS (SI), Y1, Y0
	VMOVUPS     Y0, (DI)
	ADDQ        $32, SI
	ADDQ        $32, DI
	SUBQ        $8, CX
	JNZ         loop
	VZEROUPPER
	RET

// BOUNDS takes the limit in Y13, and sets Y14 to its negative and Y15 to zero.
#define BOUNDS VXORPS Y15, Y15, Y15; VSUBPS Y13, Y15, Y14

// HALVES loads the cut-off opener into Y0 and signal into Y1.
#define HALVES VMAXPS -32(SI)(CX*4), Y15, Y0; VMAXPS -32(DX)(CX*4), Y14, Y1; VMINPS Y13, Y0, Y0; VMINPS Y13, Y1, Y1

// func gateAVX2(dst, acc []float32, limit float32)
TEXT ·gateAVX2(SB), NOSPLIT, $0-52
	MOVQ         dst_base+0(FP), DI
	MOVQ         dst_len+8(FP), CX
	MOVQ         acc_base+24(FP), SI
	VBROADCASTSS limit+48(FP), Y13
	LEAQ         (SI)(CX*4), DX
	BOUNDS

loop:
	HALVES
	VMULPS  Y1, Y0, Y0
	VMOVUPS Y0, -32(DI)(CX*4)
	SUBQ    $8, CX
	JNZ     loop
	VZEROUPPER
	RET

// func ungateAVX2(acc, grad []float32, limit float32)
TEXT ·ungateAVX2(SB), NOSPLIT, $0-52
	MOVQ         acc_base+0(FP), SI
	MOVQ         grad_base+24(FP), DI
	MOVQ         grad_len+32(FP), CX
	VBROADCASTSS limit+48(FP), Y13
	LEAQ         (SI)(CX*4), DX
	BOUNDS

loop:
	HALVES
	VMOVUPS -32(DI)(CX*4), Y2
	VCMPPS  $1, Y0, Y15, Y3
	VMULPS  Y2, Y1, Y1
	VANDPS  Y3, Y1, Y1
	VMULPS  Y2, Y0, Y0
	VMOVUPS Y1, -32(SI)(CX*4)
	VMOVUPS Y0, -32(DX)(CX*4)
	SUBQ    $8, CX
	JNZ     loop
	VZEROUPPER
	RET

// func keepAVX2(dst, where []float32)
TEXT ·keepAVX2(SB), NOSPLIT, $0-48
	MOVQ   dst_base+0(FP), DI
	MOVQ   dst_len+8(FP), CX
	MOVQ   where_base+24(FP), SI
	VXORPS Y15, Y15, Y15

loop:
	VCMPPS  $1, -32(SI)(CX*4), Y15, Y0
	VANDPS  -32(DI)(CX*4), Y0, Y0
	VMOVUPS Y0, -32(DI)(CX*4)
	SUBQ    $8, CX
	JNZ     loop
	VZEROUPPER
	RET

// func clampAVX2(dst []float32, limit float32)
TEXT ·clampAVX2(SB), NOSPLIT, $0-28
	MOVQ         dst_base+0(FP), DI
	MOVQ         dst_len+8(FP), CX
	VBROADCASTSS limit+24(FP), Y13
	BOUNDS

loop:
	VMAXPS  -32(DI)(CX*4), Y14, Y0
	VMINPS  Y0, Y13, Y0
	VMOVUPS Y0, -32(DI)(CX*4)
	SUBQ    $8, CX
	JNZ     loop
	VZEROUPPER
	RET

// func adamAVX2(grad, momentum, variance []float32, scale float32)
TEXT ·adamAVX2(SB), NOSPLIT, $0-76
	MOVQ         grad_base+0(FP), DI
	MOVQ         grad_len+8(FP), CX
	MOVQ         momentum_base+24(FP), SI
	MOVQ         variance_base+48(FP), DX
	VBROADCASTSS scale+72(FP), Y8
	VBROADCASTSS ·adamNumbers+0(SB), Y9
	VBROADCASTSS ·adamNumbers+4(SB), Y10
	VBROADCASTSS ·adamNumbers+8(SB), Y11
	VBROADCASTSS ·adamNumbers+12(SB), Y12
	VBROADCASTSS ·adamNumbers+16(SB), Y13

loop:
	VMOVUPS     -32(DI)(CX*4), Y0
	VMULPS      Y0, Y0, Y1
	VFMADD213PS Y13, Y10, Y0
	VFMADD213PS Y13, Y12, Y1
	VFMADD231PS -32(SI)(CX*4), Y9, Y0
	VFMADD231PS -32(DX)(CX*4), Y11, Y1
	VMOVUPS     Y0, -32(SI)(CX*4)
	VMOVUPS     Y1, -32(DX)(CX*4)
	VRSQRTPS    Y1, Y1
	VMULPS      Y8, Y0, Y0
	VMULPS      Y1, Y0, Y0
	VMOVUPS     Y0, -32(DI)(CX*4)
	SUBQ        $8, CX
	JNZ         loop
	VZEROUPPER
	RET
