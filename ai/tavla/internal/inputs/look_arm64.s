#include "vector_arm64.h"

// The weights of a side's 32 counts: as bits of a set, as pips, and as free pips. Then the bytes that hold each side's bar.
#define CONSTANT(n, a, b) DATA weights<>+(16*n)(SB)/8, $a; DATA weights<>+(16*n+8)(SB)/8, $b
CONSTANT(0, 0x8040201008040201, 0x8040201008040201)
CONSTANT(1, 0x0706050403020100, 0x0f0e0d0c0b0a0908)
CONSTANT(2, 0x1716151413121110, 0x1918)
CONSTANT(3, 0x0100000000000000, 0x0908070605040302)
CONSTANT(4, 0x0c0b0a, 0)
CONSTANT(5, 0x7f7f7f197f7f7f09, 0x7f7f7f397f7f7f29)
GLOBL weights<>(SB), RODATA|NOPTR, $96

// Side n has its first 16 counts in register n, and the rest in n+4.
#define SIDES(op) op(0); op(1); op(2); op(3)
#define COUNTS(n) LOADAT(1, 0, n); LOADAT(1, 16, n+4); ADD $(const_places+(n%2)*(const_boardBytes-const_boardPlaces)), R1

// PLACES finds where each side has more checkers than a number in every byte. 16 has the bits' weights.
#define BYTESOVER(counts, to) OP(0x6e203400, counts, 17, to); BOTH(to, 16, to)
#define PAIRS(a, b, to) OP(0x4e20bc00, a, b, to)
#define BITS(n) BYTESOVER(n, 20+n); BYTESOVER(n+4, 24); PAIRS(20+n, 24, 20+n)
#define PLACES(least, to) SPLAT(least*0x01010101, 17); SIDES(BITS); PAIRS(20, 21, 20); PAIRS(22, 23, 22); PAIRS(20, 22, to)

// TOTAL adds up each side's counts, times the weights in 16 and 17.
#define WEIGH(n) OP(0x2e20c000, n, 16, 20+n); OP(0x6e208000, n, 16, 20+n); OP(0x2e208000, n+4, 17, 20+n); OP(0x6e208000, n+4, 17, 20+n)
#define WORDPAIRS(a, b, to) OP(0x4e60bc00, a, b, to)
#define TOTAL(op) SIDES(op); WORDPAIRS(20, 21, 20); WORDPAIRS(22, 23, 22); WORDPAIRS(20, 22, 20); SUMHALVES(20, 20)

// TOPASS weighs a side by how far the places in 18 and 19 lie beyond the enemy's rear in 12.
#define TOPASS(n) OP(0x4e000400, 12, 8*n+1, 17); OP(0x6e202c00, 18, 17, 16); OP(0x6e202c00, 19, 17, 17); WEIGH(n)

#define REVERSE(x) OP(0x6e605800, x, 0, x); OP(0x6e200800, x, 0, x)

// MIRROR gives the enemy's places of x, in the side's numbering.
#define MIRROR(x) ENEMY(x, x); REVERSE(x); DOWN(x, 6, x)

// func lookNEON(v *vector, boards *tavla.Board)
TEXT ·lookNEON(SB), NOSPLIT, $0-16
	MOVD v+0(FP), R0
	MOVD boards+8(FP), R1
	MOVD $weights<>(SB), R2
	BEGIN
	SIDES(COUNTS)

	// 8 to 10 have the places with one, two and three checkers, with bits for Off and for the next side's counts.
	LOADAT(2, 0, 16)
	PLACES(0, 8); PLACES(1, 9); PLACES(2, 10)
	BOTH(8, ONE, 11); STORE(11, SLOT(const_someOff))
	DOWN(9, 25, 11); BOTH(11, ONE, 11); STORE(11, SLOT(const_manyOnBar))
	SPLAT(0x3fffffe, 11)
	BOTH(8, 11, 8); STORE(8, vector_occupied)
	BOTH(9, POINTS, 9); STORE(9, vector_gates)
	BOTH(10, 11, 10); WITHOUT(8, 9, 11); EITHER(10, 11, 10); STORE(10, vector_spares)
	BOTH(11, POINTS, 11); MIRROR(11); STORE(11, vector_blots)

	DOWN(9, 17, 10); UP(ONE, 8, 11); EITHER(10, 11, 10); REVERSE(10); LEADINGZEROS(10, 10)
	UP(ONE, 3, 11); MINUS(11, 10, 10); STORE(10, SLOT(const_anchor))
	MIRROR(9); STORE(9, vector_walls)

	LOADAT(2, 80, 10); OP(0x4e006000, 4, 10, 10); STORE(10, vector_onBar)
	DOWN(9, 19, 9); SQUARE(9); STORE(9, SLOT(const_danceIfHit))
	NONE(10, 10); WITHOUT(9, 10, 9); STORE(9, SLOT(const_dance))

	EITHER(8, ONE, 8); LEADINGZEROS(8, 8); SPLAT(31, 11); MINUS(11, 8, 8); STORE(8, vector_rearmost)
	LOAD(vector_rearmostRows, 9); PLUS(8, 9, 9); STORE(9, vector_rows+16*const_rearmostSlot)
	ENEMY(8, 8); SPLAT(25, 12); MINUS(12, 8, 12); STORE(12, vector_enemyRear)

	LOADAT(2, 16, 16); LOADAT(2, 32, 17); TOTAL(WEIGH); STORE(20, SLOT(const_raceSlot))
	LOADAT(2, 48, 16); LOADAT(2, 64, 17); TOTAL(WEIGH); STORE(20, SLOT(const_outOfTime))
	LOADAT(2, 16, 18); LOADAT(2, 32, 19); TOTAL(TOPASS)
	SPLAT(255, 11); LESSER(20, 11, 20); STORE(20, SLOT(const_pipsToPass))
	RET
