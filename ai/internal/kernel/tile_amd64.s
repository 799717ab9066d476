#include "textflag.h"

// A tile is up to seven boards that go through a layer together, so that each weight is loaded once for all.
// Z0 to Z27 hold their sums for one chunk of outputs, and Z28 to Z31 the weights of one pair of inputs.

// BOARDS runs a macro for each of the R10 boards, with its inputs and its sums, and goes on at the label.
// R11, R12 and R13 are one, three and five times the bytes of a board's inputs.
#define BOARDS(op, first, done) \
	op((first), Z0, Z1, Z2, Z3);            CMPL R10, $1; JEQ done; \
	op((first)(R11*1), Z4, Z5, Z6, Z7);     CMPL R10, $2; JEQ done; \
	op((first)(R11*2), Z8, Z9, Z10, Z11);   CMPL R10, $3; JEQ done; \
	op((first)(R12*1), Z12, Z13, Z14, Z15); CMPL R10, $4; JEQ done; \
	op((first)(R11*4), Z16, Z17, Z18, Z19); CMPL R10, $5; JEQ done; \
	op((first)(R13*1), Z20, Z21, Z22, Z23); CMPL R10, $6; JEQ done; \
	op((first)(R12*2), Z24, Z25, Z26, Z27);                         \
done:

#define START(inputs, a, b, c, d) VMOVDQA64 Z28, a; VMOVDQA64 Z28, b; VMOVDQA64 Z28, c; VMOVDQA64 Z28, d
#define UNITE(inputs, a, b, c, d) VPORD inputs, Z28, Z28; VPORD 64 inputs, Z29, Z29

#define ADDPRODUCTS(inputs, a, b, c, d) \
	VPDPWSSD.BCST inputs, Z28, a; \
	VPDPWSSD.BCST inputs, Z29, b; \
	VPDPWSSD.BCST inputs, Z30, c; \
	VPDPWSSD.BCST inputs, Z31, d

// NARROW stores a sum at AX, cut off at Z28, which is zero. FINISH also moves AX on to the next board.
#define NARROW(at, sum) VPSRAD $12, sum, sum; VPMAXSD Z28, sum, sum; VPMOVSDW sum, Y29; VMOVDQU32 Y29, at(AX)
#define FINISH(inputs, a, b, c, d) NARROW(0, a); NARROW(32, b); NARROW(64, c); NARROW(96, d); LEAQ (AX)(BX*2), AX

// func tileAVX512(dst, src, weights *int16, boards, inputs, outputs int)
TEXT ·tileAVX512(SB), NOSPLIT, $0-48
	MOVQ dst+0(FP), DI
	MOVQ weights+16(FP), DX
	MOVQ boards+24(FP), R10
	MOVQ inputs+32(FP), R11
	MOVQ outputs+40(FP), R8
	ADDQ R11, R11
	LEAQ (R11)(R11*2), R12
	LEAQ (R11)(R11*4), R13

chunk:
	MOVQ         src+8(FP), SI
	MOVQ         R11, R9
	MOVL         $2048, AX
	VPBROADCASTD AX, Z28
	BOARDS(START, SI, started)

block:
	// CX gets a bit for each of 32 pairs of inputs that is not zero on some board. Like boards have much the same.
	VPXORD   Z28, Z28, Z28
	VPXORD   Z29, Z29, Z29
	BOARDS(UNITE, SI, united)
	VPTESTMD Z28, Z28, K1
	VPTESTMD Z29, Z29, K2
	KUNPCKWD K1, K2, K1
	KMOVD    K1, CX
	TESTL    CX, CX
	JZ       next

pair:
	TZCNTL    CX, AX
	LEAQ      (SI)(AX*4), BX
	SHLQ      $8, AX
	ADDQ      DX, AX
	VMOVDQU64 (AX), Z28
	VMOVDQU64 64(AX), Z29
	VMOVDQU64 128(AX), Z30
	VMOVDQU64 192(AX), Z31
	BOARDS(ADDPRODUCTS, BX, added)
	BLSRL     CX, CX
	JNZ       pair

next:
	ADDQ   $128, SI
	ADDQ   $8192, DX
	SUBQ   $128, R9
	JNZ    block
	VPXORD Z28, Z28, Z28
	MOVQ   DI, AX
	MOVQ   outputs+40(FP), BX
	BOARDS(FINISH, SI, finished)
	ADDQ   $128, DI
	SUBQ   $64, R8
	JNZ    chunk
	VZEROUPPER
	RET
