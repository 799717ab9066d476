#include "vector_amd64.h"

SPLAT(allRolls<>, 36)
SPLAT(lowByte<>, 255)
SPLAT(window<>, ((1<<const_window)-1))
SPLAT(nearestTrap<>, 16)
SPLAT(outside<>, 0x3ffff80)
SPLAT(offBoard<>, 127)

// ESCAPES looks up the walls in Y2, into Y3. Its upper half is the next entry of the table.
#define ESCAPES VPAND window<>(SB), Y2, Y2; VPCMPEQD Y4, Y4, Y4; VPXOR Y3, Y3, Y3; VPGATHERDD Y4, (SI)(Y2*2), Y3

// SQUARE stores the square of the rolls that x leaves out.
#define SQUARE(x, slot) VPSUBD x, Y12, x; VPMULLW x, x, x; VMOVDQU x, SLOT(slot)

// func blockadeAVX2(v *vector)
TEXT ·blockadeAVX2(SB), NOSPLIT, $0-8
	BEGIN
	MOVQ    vector_escapes(DI), SI
	VMOVDQU vector_walls(DI), Y0
	VMOVDQU vector_rearmost(DI), Y1
	VMOVDQU allRolls<>(SB), Y12

	VPSRLD  $19, Y0, Y2
	COUNT(Y2)
	VPMULLW Y2, Y2, Y2
	VMOVDQU Y2, SLOT(const_danceIfHit)
	VPSIGND vector_onBar(DI), Y2, Y2
	VMOVDQU Y2, SLOT(const_dance)

	// The walls are shifted one way or the other: a negative count gives zero.
	VMOVDQU nearestTrap<>(SB), Y5
	VPSUBD  Y1, Y5, Y2
	VPSLLVD Y2, Y0, Y3
	VPSUBD  Y5, Y1, Y2
	VPSRLVD Y2, Y0, Y2
	VPOR    Y3, Y2, Y2
	VPSRLD  $(16-const_window), Y2, Y2
	ESCAPES
	VPAND   lowByte<>(SB), Y3, Y2
	VPSUBD  Y2, Y12, Y2
	VMOVDQU Y2, SLOT(const_rearBlocked)
	VPSRLD  $8, Y3, Y2
	VPAND   lowByte<>(SB), Y2, Y2
	VPSUBD  Y2, Y12, Y2
	VMOVDQU Y2, SLOT(const_rearTrapped)

	// Y5 is the place. Y6 has the fewest rolls up to it, and Y7 up to the rearmost checker.
	VMOVDQA Y12, Y6
	VMOVDQA Y12, Y7
	VPSRLD  $(16-const_window), Y0, Y0
	MOVL    $(25-16), CX

place:
	VMOVDQA  Y0, Y2
	ESCAPES
	VPMINUB  Y3, Y6, Y6
	VPCMPGTD Y1, Y5, Y2
	VPOR     Y2, Y3, Y3
	VPMINUB  Y3, Y7, Y7
	VPSRLD   $1, Y0, Y0
	VPADDD   one<>(SB), Y5, Y5
	DECL     CX
	JNZ      place
	SQUARE(Y6, const_containmentIfHit)
	SQUARE(Y7, const_containment)
	VZEROUPPER
	RET

// MISSES stores the number of faces that take none of some places to any of others.
#define MISS(face, from, to) VPSRLD $face, from, Y13; VPAND to, Y13, Y13; VPCMPEQD Y15, Y13, Y13; VPSUBD Y13, Y14, Y14
#define MISSES(from, to, slot) \
	VPXOR Y14, Y14, Y14;                                     \
	MISS(1, from, to); MISS(2, from, to); MISS(3, from, to); \
	MISS(4, from, to); MISS(5, from, to); MISS(6, from, to); \
	VMOVDQU Y14, SLOT(slot)

// FLAG fills the lanes in which a set has a place.
#define FLAG(place, set, to) VPSLLD $(31-place), set, to; VPSRAD $31, to, to

// MAKE adds to Y7 the rolls that make a point, unless Y0 has it. Y4 has the spares, of which one covers a blot.
#define MAKE(point) \
	VPSRLD $(point+1), Y4, Y1; \
	DICE(Y1, Y2, Y3);          \
	FLAG(point, Y4, Y1);       \
	VPOR   Y2, Y3, Y5;         \
	VPAND  Y1, Y5, Y5;         \
	VPAND  Y2, Y3, Y2;         \
	VPOR   Y2, Y5, Y5;         \
	FLAG(point, Y0, Y1);       \
	VPANDN Y5, Y1, Y5;         \
	VPOR   Y5, Y7, Y7

// func mobilityAVX2(v *vector)
TEXT ·mobilityAVX2(SB), NOSPLIT, $0-8
	BEGIN
	VMOVDQU vector_walls(DI), Y0
	VMOVDQU vector_occupied(DI), Y1
	VMOVDQU vector_spares(DI), Y4
	VPAND   outside<>(SB), Y1, Y1
	VPANDN  points<>(SB), Y0, Y2
	MISSES(Y1, Y2, const_stuckFaces)

	// Y3 has the safe places, moved up by six.
	VPCMPEQD Y3, Y3, Y3
	VPSLLVD  vector_enemyRear(DI), Y3, Y3
	VPANDN   points<>(SB), Y3, Y3
	VPOR     vector_gates(DI), Y3, Y3
	VPSLLD   $6, Y3, Y3
	VPCMPEQD Y15, Y1, Y1
	VPAND    offBoard<>(SB), Y1, Y1
	VPOR     Y1, Y3, Y3
	VPSLLD   $6, Y4, Y1
	MISSES(Y1, Y3, const_unsafeFaces)
	VPSRLVD  vector_rearmost(DI), Y3, Y3
	COUNT(Y3)
	VPMULLW  Y3, Y3, Y3
	VMOVDQU  Y3, SLOT(const_clearingRolls)

	VPOR    vector_gates(DI), Y0, Y0
	VPXOR   Y7, Y7, Y7
	MAKE(4); MAKE(5); MAKE(6); MAKE(7); MAKE(8)
	WAYS(Y7)
	VMOVDQU Y7, SLOT(const_makingRolls)
	VZEROUPPER
	RET
