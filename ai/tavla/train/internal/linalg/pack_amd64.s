#include "vector_amd64.h"

// PACKROWS runs a macro on every 64 bytes of a row of dst. SI points into a row of src, R8 bytes
// before the next, and a row of dst takes so many of them.
#define PACKROWS(op, rows) \
	MOVQ dst_base+0(FP), DI;  \
	MOVQ dst_len+8(FP), CX;   \
	MOVQ cols+24(FP), R9;     \
	MOVQ src_base+32(FP), DX; \
	MOVQ step+56(FP), R8;     \
	SHLQ $2, R8;              \
row:                          \
	MOVQ DX, SI;              \
	MOVQ R9, BX;              \
part:                         \
	op;                       \
	ADDQ $64, SI;             \
	ADDQ $64, DI;             \
	SUBQ $16, BX;             \
	JNZ  part;                \
	LEAQ (DX)(R8*rows), DX;   \
	SUBQ R9, CX;              \
	JNZ  row;                 \
	VZEROUPPER

#define COPY VMOVUPS (SI), Y0; VMOVUPS 32(SI), Y1; VMOVUPS Y0, (DI); VMOVUPS Y1, 32(DI)
#define INTERLEAVE VPADDD (SI), Z4, Z0; VPADDD (SI)(R8*1), Z4, Z1; VPSRLD $16, Z0, Z0; VPTERNLOGD $0xf8, Z5, Z1, Z0; VMOVDQU32 Z0, (DI)

// func packRowsAVX2(dst []float32, cols int, src []float32, step int)
TEXT ·packRowsAVX2(SB), NOSPLIT, $0-64
	PACKROWS(COPY, 1)
	RET

// func packRowsBF16(dst []float32, cols int, src []float32, step int)
TEXT ·packRowsBF16(SB), NOSPLIT, $0-64
	SPLAT(0x8000, Z4)
	SPLAT(0xffff0000, Z5)
	PACKROWS(INTERLEAVE, 2)
	RET

// func packAlongBF16(dst, src []float32)
TEXT ·packAlongBF16(SB), NOSPLIT, $0-48
	MOVQ      dst_base+0(FP), DI
	MOVQ      dst_len+8(FP), CX
	MOVQ      src_base+24(FP), SI
	VPMOVZXBW counting<>(SB), Z3
	VPADDW    Z3, Z3, Z3
	SPLAT(0x10001, Z4)
	VPADDW    Z4, Z3, Z3
	SPLAT(0x8000, Z4)

loop:
	VPADDD    (SI), Z4, Z0
	VPADDD    64(SI), Z4, Z1
	VPERMT2W  Z1, Z3, Z0
	VMOVDQU32 Z0, (DI)
	ADDQ      $128, SI
	ADDQ      $64, DI
	SUBQ      $16, CX
	JNZ       loop
	VZEROUPPER
	RET
