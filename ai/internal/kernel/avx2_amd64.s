#include "textflag.h"

// EACH runs a macro on eight registers and the 256 bytes that they stand for.
#define EACH(op) op(0, Y0); op(32, Y1); op(64, Y2); op(96, Y3); op(128, Y4); op(160, Y5); op(192, Y6); op(224, Y7)
#define LOAD(at, reg) VMOVDQU at(SI), reg
#define STORE(at, reg) VMOVDQU reg, at(DI)
#define ADDSCALED(at, reg) VPMULHRSW at(AX), Y8, Y9; VPADDW Y9, reg, reg
#define ADDROW(at, reg) VPADDW at(AX), reg, reg
#define ADDPRODUCT(at, reg) VPMADDWD at(AX), Y8, Y9; VPADDD Y9, reg, reg
#define HALF(at, reg) VMOVDQA Y14, reg
#define SHIFT(at, reg) VPSRAD $12, reg, reg

// GATE leaves its result in opener. Y15 is zero.
#define GATE(opener, signal) \
	VPMAXSW   Y15, opener, opener;    \
	VPADDSW   opener, opener, opener; \
	VPADDSW   signal, signal, signal; \
	VPADDSW   opener, opener, opener; \
	VPADDSW   signal, signal, signal; \
	VPMULHRSW signal, opener, opener

// SUM adds the entries' rows to the base, in registers.
#define SUM \
	LEAQ         (BX)(CX*4), CX; \
	EACH(LOAD);                  \
	JMP          more;           \
entry:                           \
	MOVWLZX      (BX), AX;       \
	SHLL         $8, AX;         \
	ADDQ         DX, AX;         \
	VPBROADCASTW 2(BX), Y8;      \
	EACH(ADDSCALED);             \
	ADDQ         $4, BX;         \
more:                            \
	CMPQ         BX, CX;         \
	JB           entry

#define ARGUMENTS MOVQ dst+0(FP), DI; MOVQ base+8(FP), SI; MOVQ rows_base+16(FP), DX; MOVQ entries_base+40(FP), BX; MOVQ entries_len+48(FP), CX

// func accumulateAVX2(dst, base *Chunk, rows []Chunk, entries []Entry)
TEXT ·accumulateAVX2(SB), NOSPLIT, $0-64
	ARGUMENTS
	SUM
	EACH(STORE)
	VZEROUPPER
	RET

// func gateAVX2(dst *Gated, base *Chunk, rows []Chunk, entries []Entry)
TEXT ·gateAVX2(SB), NOSPLIT, $0-64
	ARGUMENTS
	SUM
	VPXOR Y15, Y15, Y15
	GATE(Y0, Y4); GATE(Y1, Y5); GATE(Y2, Y6); GATE(Y3, Y7)
	STORE(0, Y0); STORE(32, Y1); STORE(64, Y2); STORE(96, Y3)
	VZEROUPPER
	RET

// IDLE shifts into CX a bit for each of eight pairs of inputs that is zero.
#define IDLE(at) VPCMPEQD at(SI), Y15, Y8; VMOVMSKPS Y8, AX; SHLL $8, CX; ORL AX, CX
#define PACK(at, low, high) VPACKSSDW high, low, low; VPERMQ $0xd8, low, low; VPMAXSW Y15, low, low; VMOVDQU low, at(DI)

// func busyAVX2(busy *uint32, src []int16)
TEXT ·busyAVX2(SB), NOSPLIT, $0-32
	MOVQ  busy+0(FP), DI
	MOVQ  src_base+8(FP), SI
	MOVQ  src_len+16(FP), DX
	VPXOR Y15, Y15, Y15

block:
	IDLE(96); IDLE(64); IDLE(32); IDLE(0)
	NOTL CX
	MOVL CX, (DI)
	ADDQ $4, DI
	ADDQ $128, SI
	SUBQ $64, DX
	JNZ  block
	VZEROUPPER
	RET

// func productsAVX2(dst []int16, src *int16, weights []int16, inputs int, busy *uint32)
TEXT ·productsAVX2(SB), NOSPLIT, $0-72
	MOVQ         dst_base+0(FP), DI
	MOVQ         dst_len+8(FP), R8
	MOVQ         src+24(FP), R10
	MOVQ         busy+64(FP), R11
	MOVQ         weights_base+32(FP), R12
	MOVQ         weights_len+40(FP), AX
	LEAQ         (R12)(AX*2), R12
	VPXOR        Y15, Y15, Y15
	MOVL         $2048, AX
	VMOVD        AX, X14
	VPBROADCASTD X14, Y14

board:
	MOVQ weights_base+32(FP), DX

chunk:
	MOVQ R10, SI
	MOVQ R11, BX
	MOVQ inputs+56(FP), R9
	EACH(HALF)

block:
	// A block is 128 inputs, or the last 64.
	MOVQ    (BX), CX
	MOVL    CX, AX
	MOVL    $128, R13
	CMPQ    R9, R13
	CMOVQLT AX, CX
	CMOVQLT R9, R13
	TESTQ   CX, CX
	JZ      next

pair:
	TZCNTQ       CX, AX
	VPBROADCASTD (SI)(AX*4), Y8
	SHLQ         $8, AX
	ADDQ         DX, AX
	EACH(ADDPRODUCT)
	BLSRQ        CX, CX
	JNZ          pair

next:
	LEAQ (SI)(R13*2), SI
	MOVQ R13, AX
	SHRQ $4, AX
	ADDQ AX, BX
	MOVQ R13, AX
	SHLQ $7, AX
	ADDQ AX, DX
	SUBQ R13, R9
	JNZ  block
	EACH(SHIFT)
	PACK(0, Y0, Y1); PACK(32, Y2, Y3); PACK(64, Y4, Y5); PACK(96, Y6, Y7)
	ADDQ $128, DI
	SUBQ $64, R8
	CMPQ DX, R12
	JB   chunk
	MOVQ SI, R10
	MOVQ BX, R11
	TESTQ R8, R8
	JNZ  board
	VZEROUPPER
	RET

#define HEADPAIR(n, sum) VPBROADCASTD (4*n)(SI), Y8; VPMADDWD (32*n)(DX), Y8, Y8; VPADDD Y8, sum, sum

// func headAVX2(dst *[HeadOutputs]int32, src, weights []int16)
TEXT ·headAVX2(SB), NOSPLIT, $0-56
	MOVQ  dst+0(FP), DI
	MOVQ  src_base+8(FP), SI
	MOVQ  src_len+16(FP), CX
	MOVQ  weights_base+32(FP), DX
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1

loop:
	HEADPAIR(0, Y0); HEADPAIR(1, Y1); HEADPAIR(2, Y0); HEADPAIR(3, Y1)
	ADDQ    $16, SI
	ADDQ    $128, DX
	SUBQ    $8, CX
	JNZ     loop
	VPADDD  Y1, Y0, Y0
	VMOVDQU Y0, (DI)
	VZEROUPPER
	RET

#define WEIGH(at, opener, signal) GATE(opener, signal); VPMADDWD at(R8), opener, opener

// func rankAVX2(scores []int32, base *Chunk, head *Gated, rows []Chunk, picks []uint16, perMove int)
TEXT ·rankAVX2(SB), NOSPLIT, $0-96
	MOVQ  scores_base+0(FP), DI
	MOVQ  scores_len+8(FP), R9
	MOVQ  base+24(FP), SI
	MOVQ  head+32(FP), R8
	MOVQ  rows_base+40(FP), DX
	MOVQ  picks_base+64(FP), BX
	VPXOR Y15, Y15, Y15
	TESTQ R9, R9
	JZ    done

move:
	EACH(LOAD)
	MOVQ perMove+88(FP), CX

pick:
	MOVWLZX (BX), AX
	SHLQ    $8, AX
	ADDQ    DX, AX
	EACH(ADDROW)
	ADDQ    $2, BX
	DECQ    CX
	JNZ     pick

	WEIGH(0, Y0, Y4); WEIGH(32, Y1, Y5); WEIGH(64, Y2, Y6); WEIGH(96, Y3, Y7)
	VPADDD       Y1, Y0, Y0
	VPADDD       Y3, Y2, Y2
	VPADDD       Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, (DI)
	ADDQ         $4, DI
	DECQ         R9
	JNZ          move

done:
	VZEROUPPER
	RET
