#include "vector_arm64.h"

// For the lanes that are kept, these add up to the place of their bytes in the table, and above it to the number of those.
DATA  lanes<>+0(SB)/8, $0x0000042000000410
DATA  lanes<>+8(SB)/8, $0x0000048000000440
GLOBL lanes<>(SB), RODATA|NOPTR, $16

#define OPEN MOVD $lanes<>(SB), R2; LOADAT(2, 0, 31); ADD $vector_kept, R0, R2

// KEEP writes the entries in V0 at a pointer, for the lanes that register 1 has filled, and moves the pointer on.
#define KEEP(at) \
	BOTH(1, 31, 1);            \
	VADDV V1.S4, V1;           \
	VMOV  V1.S[0], R3;         \
	AND   $255, R3, R4;        \
	ADD   R2, R4;              \
	LOADAT(4, 0, 1);           \
	OP(0x4e000000, 0, 1, 0);   \
	VST1  [V0.B16], (at);      \
	ADD   R3>>8, at

// func listStacksNEON(v *vector, list *List, b *tavla.Board) int
TEXT ·listStacksNEON(SB), NOSPLIT, $0-32
	MOVD v+0(FP), R0
	MOVD list+8(FP), R5
	MOVD b+16(FP), R1
	OPEN
	SPLAT(const_boardPlaces, 30)
	MOVD R5, R6
	MOVD $const_boardPlaces, R7

four:
	FMOVS.P 4(R1), F0
	VUXTL   V0.B8, V0.H8
	VUXTL   V0.H4, V0.S4
	MEET(0, 0, 1); TIMES(0, 30, 0); LOAD(vector_stackRows, 2); PLUS(0, 2, 0)
	KEEP(R6)
	ADD     $16, R0
	SUBS    $4, R7
	BNE     four
	SUB     R5, R6
	LSR     $2, R6
	MOVD    R6, ret+24(FP)
	RET

#define ENTRIES(n, to) LOAD(vector_values+16*n, to); LOAD(vector_scales+16*n, 0); TIMES(to, 0, to); LOAD(vector_rows+16*n, 0); EITHER(to, 0, to)

// func listNEON(v *vector, used int, lists *List, lengths *int)
TEXT ·listNEON(SB), NOSPLIT, $0-32
	MOVD v+0(FP), R0
	MOVD used+8(FP), R1
	MOVD lists+16(FP), R5
	MOVD lengths+24(FP), R8
	OPEN
	SPLAT(0xffff, 30)
	ADD  $(4*const_Most), R5, R10
	LDP  (R8), (R6, R7)
	ADD  R6<<2, R5, R6
	ADD  R7<<2, R10, R7

two:
	ENTRIES(0, 2); ENTRIES(1, 3)
	VZIP1 V3.D2, V2.D2, V0.D2
	OVER(0, 30, 1); KEEP(R6)
	VZIP2 V3.D2, V2.D2, V0.D2
	OVER(0, 30, 1); KEEP(R7)
	ADD   $32, R0
	SUBS  $2, R1
	BGT   two
	SUB   R5, R6
	SUB   R10, R7
	LSR   $2, R6
	LSR   $2, R7
	STP   (R6, R7), (R8)
	RET
