#include "vector_amd64.h"

// GATHER takes two terms at a time.
#define GATHER(begin, first, second, finish) \
	MOVQ c_base+0(FP), DI;       \
	MOVQ cStep+24(FP), R8;       \
	MOVQ strip_base+32(FP), DX;  \
	MOVQ ends_base+56(FP), R11;  \
	MOVQ ends_len+64(FP), CX;    \
	MOVQ places_base+80(FP), R9; \
	MOVQ words_base+104(FP), SI; \
	SHLQ $2, R8;                 \
	XORL BX, BX;                 \
row:                             \
	MOVL (R11), R10;             \
	FETCH((DI)(R8*2));           \
	begin;                       \
	CMPL BX, R10;                \
	JAE  done;                   \
terms:                           \
	PLACE(0); first;             \
	PLACE(4); second;            \
	ADDL $2, BX;                 \
	CMPL BX, R10;                \
	JB   terms;                  \
done:                            \
	finish;                      \
	ADDQ R8, DI;                 \
	ADDQ $4, R11;                \
	DECQ CX;                     \
	JNZ  row;                    \
	VZEROUPPER

#define PLACE(at) MOVL at(R9)(BX*4), AX; SHLL $8, AX; ADDQ DX, AX
#define FETCH(row) LEAQ row, AX; PREFETCHT0 (AX); PREFETCHT0 64(AX); PREFETCHT0 128(AX); PREFETCHT0 192(AX)

#define EACH256(op) op(0, Y0); op(32, Y1); op(64, Y2); op(96, Y3); op(128, Y4); op(160, Y5); op(192, Y6); op(224, Y7)
#define LOAD256(at, reg) VANDPS at(DI), Y9, reg
#define STORE256(at, reg) VMOVUPS reg, at(DI)
#define FMA256(at, reg) VFMADD231PS at(AX), Y8, reg
#define TERM256(at) VBROADCASTSS at(SI)(BX*4), Y8; EACH256(FMA256)

// With AVX-512 each of the two terms has its own four sums.
#define FIRST(op) op(0, 0, Z0); op(64, 1, Z1); op(128, 2, Z2); op(192, 3, Z3)
#define SECOND(op) op(0, 4, Z4); op(64, 5, Z5); op(128, 6, Z6); op(192, 7, Z7)
#define ZERO(at, n, reg) VPXORD reg, reg, reg
#define FMA512(at, n, reg) VFMADD231PS at(AX), Z8, reg
#define DOTS512(at, n, reg) VMOVUPS at(AX), Z9; DOTS(9, 8, n)
#define TERM512(at, sums, op) VBROADCASTSS at(SI)(BX*4), Z8; sums(op)
#define JOIN(at, a, b) VADDPS b, a, a; VADDPS at(DI), a, K1, a; VMOVUPS a, at(DI)
#define BEGIN512 FIRST(ZERO); SECOND(ZERO)
#define FINISH512 JOIN(0, Z0, Z4); JOIN(64, Z1, Z5); JOIN(128, Z2, Z6); JOIN(192, Z3, Z7)

// func gatherAVX2(c []float32, cStep int, strip []float32, ends, places []int32, words []float32, add bool)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-129
	MOVBLZX      add+128(FP), AX
	NEGL         AX
	VMOVD        AX, X9
	VPBROADCASTD X9, Y9
	GATHER(EACH256(LOAD256), TERM256(0), TERM256(4), EACH256(STORE256))
	RET

// func gatherAVX512(c []float32, cStep int, strip []float32, ends, places []int32, words []float32, add bool)
TEXT ·gatherAVX512(SB), NOSPLIT, $0-129
	MOVBLZX add+128(FP), AX
	WANTED
	GATHER(BEGIN512, TERM512(0, FIRST, FMA512), TERM512(4, SECOND, FMA512), FINISH512)
	RET

// func gatherBF16(c []float32, cStep int, strip []float32, ends, places []int32, words []float32, add bool)
TEXT ·gatherBF16(SB), NOSPLIT, $0-129
	MOVBLZX add+128(FP), AX
	WANTED
	GATHER(BEGIN512, TERM512(0, FIRST, DOTS512), TERM512(4, SECOND, DOTS512), FINISH512)
	RET

// func listAVX512(places []int32, words, src []float32) int
TEXT ·listAVX512(SB), NOSPLIT, $0-80
	MOVQ      places_base+0(FP), DI
	MOVQ      words_base+24(FP), DX
	MOVQ      src_base+48(FP), SI
	MOVQ      src_len+56(FP), CX
	VPMOVZXBD counting<>(SB), Z3
	SPLAT(16, Z4)
	SPLAT(0x7fffffff, Z5)
	XORL      BX, BX

loop:
	VMOVDQU32     (SI), Z0
	VPTESTMD      Z0, Z5, K1
	VPCOMPRESSD.Z Z0, K1, Z1
	VPCOMPRESSD.Z Z3, K1, Z2
	VMOVDQU32     Z1, (DX)(BX*4)
	VMOVDQU32     Z2, (DI)(BX*4)
	KMOVW         K1, AX
	POPCNTL       AX, AX
	ADDQ          AX, BX
	VPADDD        Z4, Z3, Z3
	ADDQ          $64, SI
	SUBQ          $16, CX
	JNZ           loop
	MOVQ          BX, ret+72(FP)
	VZEROUPPER
	RET
