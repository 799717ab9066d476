#include "vector_amd64.h"

SPLAT(boardPlaces<>, const_boardPlaces)

// KEEP writes the entries of a register at a pointer, but for the lanes in AX, and moves the pointer on.
#define KEEP(entries, at) \
	VPMOVZXBD vector_kept(DI)(AX*8), Y14; \
	VPERMD    entries, Y14, Y14;          \
	VMOVDQU   Y14, (at);                  \
	XORL      $255, AX;                   \
	POPCNTL   AX, AX;                     \
	LEAQ      (at)(AX*4), at
#define ZEROS(x) VPCMPEQD Y15, x, Y14; VMOVMSKPS Y14, AX

// STACKS lists eight of a board's counts, but for some lanes that are done already.
#define STACKS(first, done) \
	VPMOVZXBD first(SI), Y0;                        \
	ZEROS(Y0);                                      \
	ORL       $done, AX;                            \
	VPMULLW   boardPlaces<>(SB), Y0, Y0; \
	VPADDD    (vector_stackRows+4*first)(DI), Y0, Y0; \
	KEEP(Y0, BX)

// func listStacksAVX2(v *vector, list *List, b *tavla.Board) int
TEXT ·listStacksAVX2(SB), NOSPLIT, $0-32
	BEGIN
	MOVQ list+8(FP), BX
	MOVQ b+16(FP), SI
	STACKS(0, 0); STACKS(8, 0); STACKS(16, 0); STACKS(24, 0); STACKS(32, 0); STACKS(40, 0); STACKS(44, 15)
	SUBQ list+8(FP), BX
	SHRQ $2, BX
	MOVQ BX, ret+24(FP)
	VZEROUPPER
	RET

// BOARDS runs a macro on each board, with the register that points into its list.
#define BOARDS(op) op(0, R8); op(1, R9); op(2, R10); op(3, R11)
#define OPEN(n, at) MOVQ (8*n)(DX), at; LEAQ (4*const_Most*n)(SI)(at*4), at
#define CLOSE(n, at) SUBQ SI, at; SHRQ $2, at; SUBQ $(const_Most*n), at; MOVQ at, (8*n)(DX)
#define ENTRIES(n, to) VMOVDQU (vector_values+32*n)(BX), to; VPMULLD (vector_scales+32*n)(BX), to, to; VPOR (vector_rows+32*n)(BX), to, to

// LIST lists one board's entries from the halves of two registers.
#define LIST(halves, a, b, at) VPERM2I128 $halves, b, a, Y0; VPSRLD $16, Y0, Y1; ZEROS(Y1); KEEP(Y0, at)

// func listAVX2(v *vector, used int, lists *List, lengths *int)
TEXT ·listAVX2(SB), NOSPLIT, $0-32
	BEGIN
	MOVQ used+8(FP), CX
	MOVQ lists+16(FP), SI
	MOVQ lengths+24(FP), DX
	MOVQ DI, BX
	BOARDS(OPEN)

four:
	ENTRIES(0, Y0); ENTRIES(1, Y1); ENTRIES(2, Y2); ENTRIES(3, Y3)
	VPUNPCKLQDQ Y1, Y0, Y4
	VPUNPCKHQDQ Y1, Y0, Y5
	VPUNPCKLQDQ Y3, Y2, Y6
	VPUNPCKHQDQ Y3, Y2, Y7
	LIST(0x20, Y4, Y6, R8)
	LIST(0x20, Y5, Y7, R9)
	LIST(0x31, Y4, Y6, R10)
	LIST(0x31, Y5, Y7, R11)
	ADDQ        $128, BX
	SUBQ        $4, CX
	JG          four
	BOARDS(CLOSE)
	VZEROUPPER
	RET
