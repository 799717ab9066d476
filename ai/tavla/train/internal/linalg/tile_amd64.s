#include "vector_amd64.h"

#define ZERO(at, n, left, right) VPXORD left, left, left; VPXORD right, right, right
#define FMA512(at, n, left, right) VBROADCASTSS at, Z18; VFMADD231PS Z16, Z18, left; VFMADD231PS Z17, Z18, right
#define DOTS512(at, n, left, right) VBROADCASTSS at, Z18; DOTS(16, 18, n); DOTS(17, 18, n+1)
#define ADD512(at, n, left, right) VADDPS (DI), left, K1, left; VADDPS 64(DI), right, K1, right; VMOVUPS left, (DI); VMOVUPS right, 64(DI); ADDQ DX, DI
#define ROWS512(op) \
	op((AX), 0, Z0, Z1); op((AX)(R8*1), 2, Z2, Z3); op((AX)(R8*2), 4, Z4, Z5); op((AX)(R10*1), 6, Z6, Z7); \
	op((BX), 8, Z8, Z9); op((BX)(R8*1), 10, Z10, Z11); op((BX)(R8*2), 12, Z12, Z13); op((BX)(R10*1), 14, Z14, Z15)

#define TILE(multiply) \
	MOVBLZX add+96(FP), AX; WANTED; \
	MOVQ c_base+0(FP), DI;      \
	MOVQ cStep+24(FP), DX;      \
	MOVQ a_base+32(FP), AX;     \
	MOVQ rowStep+56(FP), R8;    \
	MOVQ depthStep+64(FP), R9;  \
	MOVQ panel_base+72(FP), SI; \
	MOVQ panel_len+80(FP), CX;  \
	SHLQ $2, DX;                \
	SHLQ $2, R8;                \
	SHLQ $2, R9;                \
	LEAQ (R8)(R8*2), R10;       \
	LEAQ (AX)(R8*4), BX;        \
	ROWS512(ZERO);              \
loop:                           \
	VMOVUPS (SI), Z16;          \
	VMOVUPS 64(SI), Z17;        \
	ROWS512(multiply);          \
	ADDQ    $128, SI;           \
	ADDQ    R9, AX;             \
	ADDQ    R9, BX;             \
	SUBQ    $32, CX;            \
	JNZ     loop;               \
	ROWS512(ADD512);            \
	VZEROUPPER

// func tileAVX512(c []float32, cStep int, a []float32, rowStep, depthStep int, panel []float32, add bool)
TEXT ·tileAVX512(SB), NOSPLIT, $0-97
	TILE(FMA512)
	RET

// func tileBF16(c []float32, cStep int, a []float32, rowStep, depthStep int, panel []float32, add bool)
TEXT ·tileBF16(SB), NOSPLIT, $0-97
	TILE(DOTS512)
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
