#include "textflag.h"

#define ZERO(at, left, right) VPXORD left, left, left; VPXORD right, right, right
#define FMA512(at, left, right) VBROADCASTSS at, Z18; VFMADD231PS Z16, Z18, left; VFMADD231PS Z17, Z18, right
#define ADD512(at, left, right) VADDPS (DI), left, left; VADDPS 64(DI), right, right; VMOVUPS left, (DI); VMOVUPS right, 64(DI); ADDQ DX, DI
#define ROWS512(op) \
	op((AX), Z0, Z1); op((AX)(R8*1), Z2, Z3); op((AX)(R8*2), Z4, Z5); op((AX)(R10*1), Z6, Z7); \
	op((BX), Z8, Z9); op((BX)(R8*1), Z10, Z11); op((BX)(R8*2), Z12, Z13); op((BX)(R10*1), Z14, Z15)

// func tileAVX512(c []float32, cStep int, a []float32, rowStep, depthStep int, panel []float32)
TEXT ·tileAVX512(SB), NOSPLIT, $0-96
	MOVQ c_base+0(FP), DI
	MOVQ cStep+24(FP), DX
	MOVQ a_base+32(FP), AX
	MOVQ rowStep+56(FP), R8
	MOVQ depthStep+64(FP), R9
	MOVQ panel_base+72(FP), SI
	MOVQ panel_len+80(FP), CX
	SHLQ $2, DX
	SHLQ $2, R8
	SHLQ $2, R9
	LEAQ (R8)(R8*2), R10
	LEAQ (AX)(R8*4), BX
	ROWS512(ZERO)

loop:
	VMOVUPS (SI), Z16
	VMOVUPS 64(SI), Z17
	ROWS512(FMA512)
	ADDQ    $128, SI
	ADDQ    R9, AX
	ADDQ    R9, BX
	SUBQ    $32, CX
	JNZ     loop
	ROWS512(ADD512)
	VZEROUPPER
	RET

#define ZERO256(at, left, right) VXORPS left, left, left; VXORPS right, right, right
#define FMA256(at, left, right) VBROADCASTSS at, Y10; VFMADD231PS Y8, Y10, left; VFMADD231PS Y9, Y10, right
#define ADD256(at, left, right) VADDPS (DI), left, left; VADDPS 32(DI), right, right; VMOVUPS left, (DI); VMOVUPS right, 32(DI); ADDQ DX, DI
#define ROWS256(op) op((AX), Y0, Y1); op((AX)(R8*1), Y2, Y3); op((AX)(R8*2), Y4, Y5); op((AX)(R10*1), Y6, Y7)

// func quarterAVX2(c *float32, cStep int, a *float32, rowStep, depthStep int, panel *float32, depth int)
TEXT ·quarterAVX2(SB), NOSPLIT, $0-56
	MOVQ c+0(FP), DI
	MOVQ cStep+8(FP), DX
	MOVQ a+16(FP), AX
	MOVQ rowStep+24(FP), R8
	MOVQ depthStep+32(FP), R9
	MOVQ panel+40(FP), SI
	MOVQ depth+48(FP), CX
	SHLQ $2, DX
	SHLQ $2, R8
	SHLQ $2, R9
	LEAQ (R8)(R8*2), R10
	ROWS256(ZERO256)

loop:
	VMOVUPS (SI), Y8
	VMOVUPS 32(SI), Y9
	ROWS256(FMA256)
	ADDQ    $128, SI
	ADDQ    R9, AX
	DECQ    CX
	JNZ     loop
	ROWS256(ADD256)
	VZEROUPPER
	RET

#define LOAD(at, reg, factor) VMOVUPS at(DI), reg
#define STORE(at, reg, factor) VMOVUPS reg, at(DI)
#define ADDTERM(at, reg, factor) VFMADD231PS at(AX), factor, reg
#define EACH256(op) op(0, Y0, Y8); op(32, Y1, Y8); op(64, Y2, Y8); op(96, Y3, Y8); op(128, Y4, Y8); op(160, Y5, Y8); op(192, Y6, Y8); op(224, Y7, Y8)
#define EACH512(op) op(0, Z0, Z8); op(64, Z1, Z8); op(128, Z2, Z8); op(192, Z3, Z8); op(256, Z4, Z8); op(320, Z5, Z8); op(384, Z6, Z8); op(448, Z7, Z8)

// GATHER takes dst in DI and R8, rows in DX and terms in R9 and R10. It works in chunks of eight registers.
#define GATHER(each, factor, bytes) \
	LEAQ         (R9)(R10*8), R10; \
	SHLQ         $2, R8;           \
	LEAQ         (DI)(R8*1), R11;  \
chunk:                             \
	each(LOAD);                    \
	MOVQ         R9, BX;           \
	JMP          more;             \
term:                              \
	MOVL         (BX), AX;         \
	IMULQ        R8, AX;           \
	ADDQ         DX, AX;           \
	VBROADCASTSS 4(BX), factor;    \
	each(ADDTERM);                 \
	ADDQ         $8, BX;           \
more:                              \
	CMPQ         BX, R10;          \
	JB           term;             \
	each(STORE);                   \
	ADDQ         $bytes, DX;       \
	ADDQ         $bytes, DI;       \
	CMPQ         DI, R11;          \
	JB           chunk;            \
	VZEROUPPER

// func gatherAVX2(dst, rows []float32, terms []Term)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-72
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), R8
	MOVQ rows_base+24(FP), DX
	MOVQ terms_base+48(FP), R9
	MOVQ terms_len+56(FP), R10
	GATHER(EACH256, Y8, 256)
	RET

// func gatherAVX512(dst, rows []float32, terms []Term)
TEXT ·gatherAVX512(SB), NOSPLIT, $0-72
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), R8
	MOVQ rows_base+24(FP), DX
	MOVQ terms_base+48(FP), R9
	MOVQ terms_len+56(FP), R10
	GATHER(EACH512, Z8, 512)
	RET

#define DOT(at, sum) VMOVUPS at(DI)(CX*4), Y4; VFMADD231PS at(SI)(CX*4), Y4, sum

// func dotAVX2(a, b []float32) float32
TEXT ·dotAVX2(SB), NOSPLIT, $0-52
	MOVQ a_base+0(FP), DI
	MOVQ a_len+8(FP), CX
	MOVQ b_base+24(FP), SI
	ZERO256(0, Y0, Y1)
	ZERO256(0, Y2, Y3)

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
