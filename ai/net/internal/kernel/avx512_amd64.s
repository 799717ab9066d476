#include "textflag.h"

// FOUR and EIGHT run a macro on so many registers and the bytes that they stand for.
#define FOUR(op) op(0, Z0); op(64, Z1); op(128, Z2); op(192, Z3)
#define EIGHT(op) FOUR(op); op(256, Z4); op(320, Z5); op(384, Z6); op(448, Z7)
#define LOAD(at, reg) VMOVDQU64 at(SI), reg
#define STORE(at, reg) VMOVDQU64 reg, at(DI)
#define ADDSCALED(at, reg) VPMULHRSW at(AX), Z8, Z9; VPADDW Z9, reg, reg
#define ADDROW(at, reg) VPADDW at(AX), reg, reg
#define ADDPRODUCT(at, reg) VPDPWSSD at(AX), Z8, reg
#define HALF(at, reg) VMOVDQA64 Z14, reg
#define NARROW(at, reg) VPSRAD $12, reg, reg; VPMAXSD Z15, reg, reg; VPMOVSDW reg, Y8; VMOVDQU Y8, (at/2)(DI)

// ENTRY points AX at the row of the entry at BX, spreads its value over Z8, and steps on.
#define ENTRY MOVWLZX (BX), AX; IMULQ R8, AX; ADDQ DX, AX; VPBROADCASTW 2(BX), Z8; ADDQ $4, BX

// GATE leaves its result in opener. Z15 is zero.
#define GATE(opener, signal) \
	VPMAXSW   Z15, opener, opener;    \
	VPADDSW   opener, opener, opener; \
	VPADDSW   signal, signal, signal; \
	VPADDSW   opener, opener, opener; \
	VPADDSW   signal, signal, signal; \
	VPMULHRSW signal, opener, opener

// func accumulateAVX512(dst, src, rows []int16, entries []Entry)
TEXT ·accumulateAVX512(SB), NOSPLIT, $0-96
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ src_base+24(FP), SI
	MOVQ rows_base+48(FP), DX
	MOVQ entries_base+72(FP), R9
	MOVQ entries_len+80(FP), R10
	LEAQ (R9)(R10*4), R10
	LEAQ (CX)(CX*1), R8       // bytes in a row

chunk:
	MOVQ R9, BX
	CMPQ CX, $256
	JB   tail
	EIGHT(LOAD)
	JMP  more

entry:
	ENTRY
	EIGHT(ADDSCALED)

more:
	CMPQ BX, R10
	JB   entry
	EIGHT(STORE)
	ADDQ $512, SI
	ADDQ $512, DX
	ADDQ $512, DI
	SUBQ $256, CX
	JNZ  chunk
	VZEROUPPER
	RET

tail:
	FOUR(LOAD)
	JMP tailMore

tailEntry:
	ENTRY
	FOUR(ADDSCALED)

tailMore:
	CMPQ BX, R10
	JB   tailEntry
	FOUR(STORE)
	VZEROUPPER
	RET

// func gateAVX512(dst, acc []int16)
TEXT ·gateAVX512(SB), NOSPLIT, $0-48
	MOVQ   dst_base+0(FP), DI
	MOVQ   dst_len+8(FP), CX
	MOVQ   acc_base+24(FP), SI
	LEAQ   (SI)(CX*2), DX
	VPXORD Z15, Z15, Z15

loop:
	VMOVDQU64 -64(SI)(CX*2), Z0
	VMOVDQU64 -64(DX)(CX*2), Z1
	GATE(Z0, Z1)
	VMOVDQU64 Z0, -64(DI)(CX*2)
	SUBQ      $32, CX
	JNZ       loop
	VZEROUPPER
	RET

// func layerAVX512(dst, src, weights []int16)
TEXT ·layerAVX512(SB), NOSPLIT, $0-72
	MOVQ         dst_base+0(FP), DI
	MOVQ         dst_len+8(FP), R8
	MOVQ         weights_base+48(FP), DX
	VPXORD       Z15, Z15, Z15
	MOVL         $2048, AX
	VPBROADCASTD AX, Z14

chunk:
	MOVQ src_base+24(FP), SI
	MOVQ src_len+32(FP), R9
	FOUR(HALF)

block:
	// CX gets a bit for each of 32 pairs of inputs that is not zero.
	VPCMPD   $4, (SI), Z15, K1
	VPCMPD   $4, 64(SI), Z15, K2
	KUNPCKWD K1, K2, K1
	KMOVD    K1, CX
	TESTL    CX, CX
	JZ       next

pair:
	TZCNTL       CX, AX
	VPBROADCASTD (SI)(AX*4), Z8
	SHLQ         $8, AX
	ADDQ         DX, AX
	FOUR(ADDPRODUCT)
	BLSRL        CX, CX
	JNZ          pair

next:
	ADDQ $128, SI
	ADDQ $8192, DX
	SUBQ $64, R9
	JNZ  block
	FOUR(NARROW)
	ADDQ $128, DI
	SUBQ $64, R8
	JNZ  chunk
	VZEROUPPER
	RET

#define PICK(at) MOVWLZX at(BX), AX; SHLQ $8, AX; ADDQ DX, AX; FOUR(ADDROW)

// func rankAVX512(scores []int32, base, head, rows []int16, picks []uint16, perMove int)
TEXT ·rankAVX512(SB), NOSPLIT, $0-128
	MOVQ      scores_base+0(FP), DI
	MOVQ      scores_len+8(FP), R9
	MOVQ      base_base+24(FP), SI
	MOVQ      head_base+48(FP), R8
	MOVQ      rows_base+72(FP), DX
	MOVQ      picks_base+96(FP), BX
	VMOVDQU64 (R8), Z10
	VMOVDQU64 64(R8), Z11
	VPXORD    Z15, Z15, Z15
	TESTQ     R9, R9
	JZ        done

move:
	FOUR(LOAD)
	MOVQ perMove+120(FP), CX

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
