#include "textflag.h"

// FOUR runs a macro on four registers and the 256 bytes that they stand for.
#define FOUR(op) op(0, Z0); op(64, Z1); op(128, Z2); op(192, Z3)
#define LOAD(at, reg) VMOVDQU64 at(SI), reg
#define STORE(at, reg) VMOVDQU64 reg, at(DI)
#define ADDSCALED(at, reg) VPMULHRSW at(AX), Z8, Z9; VPADDW Z9, reg, reg
#define ADDROW(at, reg) VPADDW at(AX), reg, reg

// GATE leaves its result in opener. Z15 is zero.
#define GATE(opener, signal) \
	VPMAXSW   Z15, opener, opener;    \
	VPADDSW   opener, opener, opener; \
	VPADDSW   signal, signal, signal; \
	VPADDSW   opener, opener, opener; \
	VPADDSW   signal, signal, signal; \
	VPMULHRSW signal, opener, opener

// SUM adds the entries' rows to the base, in registers.
#define SUM \
	LEAQ         (BX)(CX*4), CX; \
	FOUR(LOAD);                  \
	JMP          more;           \
entry:                           \
	MOVWLZX      (BX), AX;       \
	SHLL         $8, AX;         \
	ADDQ         DX, AX;         \
	VPBROADCASTW 2(BX), Z8;      \
	FOUR(ADDSCALED);             \
	ADDQ         $4, BX;         \
more:                            \
	CMPQ         BX, CX;         \
	JB           entry

#define ARGUMENTS MOVQ dst+0(FP), DI; MOVQ base+8(FP), SI; MOVQ rows_base+16(FP), DX; MOVQ entries_base+40(FP), BX; MOVQ entries_len+48(FP), CX

// func accumulateAVX512(dst, base *Chunk, rows []Chunk, entries []Entry)
TEXT ·accumulateAVX512(SB), NOSPLIT, $0-64
	ARGUMENTS
	SUM
	FOUR(STORE)
	VZEROUPPER
	RET

// func gateAVX512(dst *Gated, base *Chunk, rows []Chunk, entries []Entry)
TEXT ·gateAVX512(SB), NOSPLIT, $0-64
	ARGUMENTS
	SUM
	VPXORD Z15, Z15, Z15
	GATE(Z0, Z2); GATE(Z1, Z3)
	STORE(0, Z0); STORE(64, Z1)
	VZEROUPPER
	RET

#define PICK(at) MOVWLZX at(BX), AX; SHLQ $8, AX; ADDQ DX, AX; FOUR(ADDROW)

// func rankAVX512(scores []int32, base *Chunk, head *Gated, rows []Chunk, picks []uint16, perMove int)
TEXT ·rankAVX512(SB), NOSPLIT, $0-96
	MOVQ      scores_base+0(FP), DI
	MOVQ      scores_len+8(FP), R9
	MOVQ      base+24(FP), SI
	MOVQ      head+32(FP), R8
	MOVQ      rows_base+40(FP), DX
	MOVQ      picks_base+64(FP), BX
	VMOVDQU64 (R8), Z10
	VMOVDQU64 64(R8), Z11
	VPXORD    Z15, Z15, Z15
	TESTQ     R9, R9
	JZ        done

move:
	FOUR(LOAD)
	MOVQ perMove+88(FP), CX

step:
	PICK(0)
	PICK(2)
	ADDQ $4, BX
	SUBQ $2, CX
	JNZ  step

	GATE(Z0, Z2)
	GATE(Z1, Z3)
	VPMADDWD      Z10, Z0, Z0
	VPDPWSSD      Z11, Z1, Z0
	VEXTRACTI64X4 $1, Z0, Y1
	VPADDD        Y1, Y0, Y0
	VEXTRACTI128  $1, Y0, X1
	VPADDD        X1, X0, X0
	VPSHUFD       $0x4e, X0, X1
	VPADDD        X1, X0, X0
	VPSHUFD       $0xb1, X0, X1
	VPADDD        X1, X0, X0
	VMOVD         X0, (DI)
	ADDQ          $4, DI
	DECQ          R9
	JNZ           move

done:
	VZEROUPPER
	RET
