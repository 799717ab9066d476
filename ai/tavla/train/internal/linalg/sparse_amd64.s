#include "vector_amd64.h"

#define LOAD(at, n, reg, word) VMOVUPS at(DI), reg
#define STORE(at, n, reg, word) VMOVUPS reg, at(DI)
#define ADDTERM(at, n, reg, word) VFMADD231PS at(DX)(AX*1), word, reg
#define ADDPAIR(at, n, reg, word) VMOVUPS at(DX)(AX*1), Z9; DOTS(9, 8, n)
#define EACH256(op) op(0, 0, Y0, Y8); op(32, 1, Y1, Y8); op(64, 2, Y2, Y8); op(96, 3, Y3, Y8); op(128, 4, Y4, Y8); op(160, 5, Y5, Y8); op(192, 6, Y6, Y8); op(224, 7, Y7, Y8)
#define EACH512(op) op(0, 0, Z0, Z8); op(64, 1, Z1, Z8); op(128, 2, Z2, Z8); op(192, 3, Z3, Z8); op(256, 4, Z4, Z8); op(320, 5, Z5, Z8); op(384, 6, Z6, Z8); op(448, 7, Z7, Z8)

// GATHER works in chunks of eight registers, of so many bytes. It needs a list that is not empty.
#define GATHER(each, add, word, bytes) \
	MOVQ         dst_base+0(FP), DI;     \
	MOVQ         strip_base+24(FP), DX;  \
	MOVQ         places_base+48(FP), R9; \
	MOVQ         places_len+56(FP), R10; \
	MOVQ         words_base+72(FP), SI;  \
	LEAQ         512(DI), R11;           \
chunk:                                   \
	each(LOAD);                          \
	XORL         BX, BX;                 \
term:                                    \
	MOVL         (R9)(BX*4), AX;         \
	SHLL         $9, AX;                 \
	VBROADCASTSS (SI)(BX*4), word;       \
	each(add);                           \
	INCQ         BX;                     \
	CMPQ         BX, R10;                \
	JB           term;                   \
	each(STORE);                         \
	ADDQ         $bytes, DX;             \
	ADDQ         $bytes, DI;             \
	CMPQ         DI, R11;                \
	JB           chunk;                  \
	VZEROUPPER

// func gatherAVX2(dst, strip []float32, places []int32, words []float32)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-96
	GATHER(EACH256, ADDTERM, Y8, 256)
	RET

// func gatherAVX512(dst, strip []float32, places []int32, words []float32)
TEXT ·gatherAVX512(SB), NOSPLIT, $0-96
	GATHER(EACH512, ADDTERM, Z8, 512)
	RET

// func gatherBF16(dst, strip []float32, places []int32, words []float32)
TEXT ·gatherBF16(SB), NOSPLIT, $0-96
	GATHER(EACH512, ADDPAIR, Z8, 512)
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
