#include "vector_arm64.h"

// REPEAT stores where a double can land. 1 has the movers and 2 the hitters. 3 has the
// points that are open to the first step, and 4 to 6 to the others, if the bar leaves any.
#define STEP(die, open) DOWN(8, die, 8); BOTH(8, open, 8); EITHER(7, 8, 7)
#define REPEAT(die) \
	DOWN(1, die, 7); BOTH(7, 3, 7);                \
	NONE(7, 8); WITHOUT(2, 8, 8); EITHER(8, 7, 8); \
	STEP(die, 4); STEP(die, 5); STEP(die, 6);      \
	STORE(7, vector_repeats+16*(die-1))

// UNLESS gives 3 in the lanes with no more than so many on the bar.
#define UNLESS(most, to) SPLAT(most, to); OVER(9, to, to); WITHOUT(3, to, to)

// DOUBLE adds a double to the hits in 9, if it can land on the blot in 8.
#define DOUBLE(die) LOAD(vector_repeats+16*(die-1), 20); MEET(20, 8, 20); UP(ONE, 15+die, 21); BOTH(20, 21, 20); EITHER(9, 20, 9)

// TOTALS adds to 12 the rolls of the nth three totals that reach from 8.
#define TOTALS(n) DOWN(8, 1+3*n, 20); INDEX(20, 20); LOOKUP(vector_totals+32*n, 20, 20); EITHER(12, 20, 12)

// func shotsNEON(v *vector) int
TEXT ·shotsNEON(SB), NOSPLIT, $0-16
	MOVD v+0(FP), R0
	BEGIN
	LOAD(vector_onBar, 9); LOAD(vector_occupied, 1); LOAD(vector_walls, 3); WITHOUT(POINTS, 3, 3)
	NONE(9, 19); BOTH(1, POINTS, 2); WITHOUT(2, 19, 2); WITHOUT(1, 2, 1)
	UNLESS(3, 4); UNLESS(2, 5); UNLESS(1, 6)
	REPEAT(1); REPEAT(2); REPEAT(3); REPEAT(4); REPEAT(5); REPEAT(6)

	// With two on the bar, only the entry itself and doubles hit. 14 to 16 have the movers, the hitters and
	// the open points, 17 and 18 the rolls whose lower and higher die enters, and 19 the lanes with none on the bar.
	OVER(9, ONE, 9); WITHOUT(2, 9, 2)
	DOWN(1, 1, 14); DOWN(2, 1, 15); DOWN(6, 1, 16)
	LOAD(vector_gates, 1); ENEMY(1, 1); DOWN(1, 1, 1); WITHOUT(FACES, 1, 1); DICE(1, 17, 18)

	// 0 has the targets, 1 to 3 the single, double and pointing shots, 4 the
	// pips that are lost, and 5 and 6 the rolls with a die that hit an earlier blot.
	LOAD(vector_rearmost, 0); SHIFT(ONE, 0, 0); MINUS(0, ONE, 0); LOAD(vector_blots, 1); BOTH(0, 1, 0)
	CLEAR(1); CLEAR(2); CLEAR(3); CLEAR(4); CLEAR(5); CLEAR(6)
	ADD $(16*const_firstShotSlot), R0, R1

blot:
	// 7 is the blot, and 13 shifts by it to what it sees. In a lane with no target left, that is nothing.
	LEADINGZEROS(0, 13); SPLAT(31, 8); MINUS(8, 13, 7); MINUS(13, 8, 13)
	NONE(0, 8); UP(8, 6, 8); EITHER(13, 8, 13)
	LOAD(vector_shotRows, 8); PLUS(8, 7, 8); STOREAT(8, 1, vector_rows)
	SHIFT(ONE, 7, 8); WITHOUT(0, 8, 0)
	CLEAR(9); DOUBLE(1); DOUBLE(2); DOUBLE(3); DOUBLE(4); DOUBLE(5); DOUBLE(6)

	SHIFT(16, 13, 8); DICE(8, 10, 11); EITHER(10, 11, 10)
	SHIFT(14, 13, 8); CLEAR(12); TOTALS(0); TOTALS(1); TOTALS(2); TOTALS(3)
	BOTH(12, 10, 12); EITHER(9, 12, 9)

	// 10 and 11 get the rolls whose lower and higher die hit alone: first a mover, and then a hitter.
	DICE(8, 10, 11); EITHER(9, 10, 9); EITHER(9, 11, 9)
	SHIFT(15, 13, 8); DICE(8, 12, 8); EITHER(10, 12, 10); EITHER(11, 8, 11)
	BOTH(12, 18, 12); BOTH(8, 17, 8); EITHER(9, 12, 9); EITHER(9, 8, 9)

	BOTH(6, 10, 8); BOTH(5, 11, 12); EITHER(8, 12, 8); BOTH(8, 9, 8); BOTH(8, 1, 8); EITHER(2, 8, 2)
	BOTH(10, 11, 8); EITHER(3, 8, 3); EITHER(5, 10, 5); EITHER(6, 11, 6)

	WITHOUT(9, 1, 8); EITHER(1, 9, 1); WAYS(8); TIMES(8, 7, 8); PLUS(4, 8, 4)
	WAYS(9); STOREAT(9, 1, vector_values)
	ADD  $16, R1
	VMOV V0.D[0], R2
	VMOV V0.D[1], R3
	ORR  R3, R2
	CBNZ R2, blot

	STOREAT(0, 1, vector_values)
	WAYS(1); STORE(1, SLOT(const_shots))
	WAYS(2); STORE(2, SLOT(const_doubleShots))
	DOWN(19, 17, 19); BOTH(3, 19, 3); WAYS(3); STORE(3, SLOT(const_pointingShots))
	STORE(4, SLOT(const_pipsHit))
	SUB  R0, R1
	LSR  $4, R1
	MOVD R1, ret+8(FP)
	RET
