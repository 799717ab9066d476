#include "vector_arm64.h"

// MISSES stores the number of faces that take none of some places to any of others.
#define MISS(face, from, to) DOWN(from, face, 20); MEET(20, to, 20); PLUS(21, 20, 21)
#define MISSES(from, to, slot) \
	SPLAT(6, 21);                                            \
	MISS(1, from, to); MISS(2, from, to); MISS(3, from, to); \
	MISS(4, from, to); MISS(5, from, to); MISS(6, from, to); \
	STORE(21, SLOT(slot))

// MAKE adds to 7 the rolls that make a point, unless 0 has it. 4 has the spares, of which one covers a blot.
#define MAKE(point) \
	DOWN(4, point+1, 1); DICE(1, 2, 3); UP(ONE, point, 6); \
	EITHER(2, 3, 5); MEET(4, 6, 1); BOTH(5, 1, 5);         \
	BOTH(2, 3, 2); EITHER(5, 2, 5);                        \
	MEET(0, 6, 1); WITHOUT(5, 1, 5); EITHER(7, 5, 7)

// func mobilityNEON(v *vector)
TEXT ·mobilityNEON(SB), NOSPLIT, $0-8
	MOVD v+0(FP), R0
	BEGIN
	LOAD(vector_walls, 0); LOAD(vector_occupied, 1); LOAD(vector_spares, 4); LOAD(vector_gates, 8)
	SPLAT(0x3ffff80, 2); BOTH(1, 2, 1); WITHOUT(POINTS, 0, 2)
	MISSES(1, 2, const_stuckFaces)

	// 3 has the safe places, moved up by six. With nobody outside, so are those past the edge.
	LOAD(vector_enemyRear, 3); SHIFT(ONE, 3, 3); MINUS(3, ONE, 3); BOTH(3, POINTS, 3); EITHER(3, 8, 3); UP(3, 6, 3)
	NONE(1, 1); DOWN(1, 25, 1); EITHER(3, 1, 3)
	UP(4, 6, 1)
	MISSES(1, 3, const_unsafeFaces)
	LOAD(vector_rearmost, 1); CLEAR(7); MINUS(7, 1, 1); SHIFT(3, 1, 3); SQUARE(3); STORE(3, SLOT(const_clearingRolls))

	EITHER(0, 8, 0)
	MAKE(4); MAKE(5); MAKE(6); MAKE(7); MAKE(8)
	WAYS(7); STORE(7, SLOT(const_makingRolls))
	RET
