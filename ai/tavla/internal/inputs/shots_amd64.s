#include "vector_amd64.h"

SPLAT(two<>, 2)
SPLAT(three<>, 3)
SPLAT(mixed<>, 0x7fff)
SPLAT(double1<>, 0x010000)
SPLAT(double2<>, 0x020000)
SPLAT(double3<>, 0x040000)
SPLAT(double4<>, 0x080000)
SPLAT(double5<>, 0x100000)
SPLAT(double6<>, 0x200000)

// REPEAT stores where a double can land. Y1 has the movers and Y2 the hitters. Y3 has the
// points that are open to the first step, and Y4 to Y6 to the others, if the bar leaves any.
#define REPEAT(die) \
	VPSRLD  $die, Y1, Y7; \
	VPAND   Y3, Y7, Y7;   \
	VPSIGND Y7, Y2, Y8;   \
	VPOR    Y7, Y8, Y8;   \
	STEP(die, Y4);        \
	STEP(die, Y5);        \
	STEP(die, Y6);        \
	VMOVDQU Y7, (vector_repeats+32*(die-1))(DI)
#define STEP(die, open) VPSRLD $die, Y8, Y8; VPAND open, Y8, Y8; VPOR Y8, Y7, Y7

// UNLESS sets to Y3, in the lanes with no more than so many on the bar.
#define UNLESS(most, to) VPCMPGTD most, Y9, to; VPANDN Y3, to, to

// DOUBLE adds a double to the hits in Y9, if it can land on the blot in Y8.
#define DOUBLE(die, roll) VPAND (vector_repeats+32*(die-1))(DI), Y8, Y13; VMOVDQU roll(SB), Y14; VPSIGND Y13, Y14, Y13; VPOR Y13, Y9, Y9

// TOTALS adds to Y12 the rolls of the nth three totals that reach from Y8.
#define TOTALS(n) VPSRLD $(1+3*n), Y8, Y13; VPERMD (vector_totals+32*n)(DI), Y13, Y13; VPOR Y13, Y12, Y12

// SEEN gives a field of the attack as the blot in Y7 sees it: bit 0 is one point away.
#define SEEN(field) VMOVDQU field(DI), Y8; VPSRLVD Y7, Y8, Y8

// func shotsAVX2(v *vector) int
TEXT ·shotsAVX2(SB), NOSPLIT, $0-16
	BEGIN
	VMOVDQU   vector_onBar(DI), Y9
	VMOVDQU   vector_occupied(DI), Y1
	VMOVDQU   vector_walls(DI), Y3
	VPANDN    points<>(SB), Y3, Y3
	VPAND     points<>(SB), Y1, Y2
	VPSIGND   Y9, Y2, Y2
	VPXOR     Y2, Y1, Y1
	UNLESS(three<>(SB), Y4)
	UNLESS(two<>(SB), Y5)
	UNLESS(one<>(SB), Y6)
	REPEAT(1); REPEAT(2); REPEAT(3); REPEAT(4); REPEAT(5); REPEAT(6)

	// With two on the bar, only the entry itself and doubles hit.
	VPCMPGTD one<>(SB), Y9, Y9
	VPANDN   Y2, Y9, Y2
	VPSRLD   $1, Y1, Y1
	VPSRLD   $1, Y2, Y2
	VPSRLD   $1, Y6, Y6
	VMOVDQU  Y1, vector_movers(DI)
	VMOVDQU  Y2, vector_hitters(DI)
	VMOVDQU  Y6, vector_open(DI)
	ENEMY(vector_gates(DI), Y1)
	VPSRLD   $1, Y1, Y1
	VPANDN   faces<>(SB), Y1, Y1
	DICE(Y1, Y2, Y3)
	VMOVDQU  Y2, vector_entryLows(DI)
	VMOVDQU  Y3, vector_entryHighs(DI)

	// Y0 has the targets, Y1 to Y3 the single, double and pointing shots, Y4 the
	// pips that are lost, and Y5 and Y6 the rolls with a die that hit an earlier blot.
	VPCMPEQD Y0, Y0, Y0
	VPSLLVD  vector_rearmost(DI), Y0, Y0
	VPANDN   vector_blots(DI), Y0, Y0
	VPXOR    Y1, Y1, Y1
	VPXOR    Y2, Y2, Y2
	VPXOR    Y3, Y3, Y3
	VPXOR    Y4, Y4, Y4
	VPXOR    Y5, Y5, Y5
	VPXOR    Y6, Y6, Y6
	LEAQ     (32*const_firstShotSlot)(DI), BX

blot:
	// A lane with no target left has a negative blot. All shifts by that give zero, and so no hits.
	HIGHEST(Y0, Y7)
	VPADDD  vector_shotRows(DI), Y7, Y8
	VPMAXSD Y15, Y8, Y8
	VMOVDQU Y8, vector_rows(BX)
	VMOVDQU one<>(SB), Y8
	VPSLLVD Y7, Y8, Y8
	VPXOR   Y8, Y0, Y0
	VPXOR   Y9, Y9, Y9
	DOUBLE(1, double1<>); DOUBLE(2, double2<>); DOUBLE(3, double3<>)
	DOUBLE(4, double4<>); DOUBLE(5, double5<>); DOUBLE(6, double6<>)

	SEEN(vector_open)
	DICE(Y8, Y10, Y11)
	VPOR  Y11, Y10, Y10
	SEEN(vector_movers)
	VPXOR Y12, Y12, Y12
	TOTALS(0); TOTALS(1); TOTALS(2); TOTALS(3)
	VPAND Y10, Y12, Y12
	VPOR  Y12, Y9, Y9

	// Y10 and Y11 get the rolls whose lower and higher die hit alone: first a mover, and then a hitter.
	DICE(Y8, Y10, Y11)
	VPOR  Y10, Y9, Y9
	VPOR  Y11, Y9, Y9
	SEEN(vector_hitters)
	DICE(Y8, Y12, Y8)
	VPOR  Y12, Y10, Y10
	VPOR  Y8, Y11, Y11
	VPAND vector_entryHighs(DI), Y12, Y12
	VPAND vector_entryLows(DI), Y8, Y8
	VPOR  Y12, Y9, Y9
	VPOR  Y8, Y9, Y9

	VPAND Y10, Y6, Y8
	VPAND Y11, Y5, Y12
	VPOR  Y12, Y8, Y8
	VPAND Y9, Y8, Y8
	VPAND Y1, Y8, Y8
	VPOR  Y8, Y2, Y2
	VPAND Y10, Y11, Y8
	VPOR  Y8, Y3, Y3
	VPOR  Y10, Y5, Y5
	VPOR  Y11, Y6, Y6

	VPANDN  Y9, Y1, Y8
	VPOR    Y9, Y1, Y1
	WAYS(Y8)
	VPMULLW Y7, Y8, Y8
	VPADDD  Y8, Y4, Y4
	WAYS(Y9)
	VMOVDQU Y9, vector_values(BX)
	ADDQ    $32, BX
	VPTEST  Y0, Y0
	JNZ     blot

	VMOVDQU  Y15, vector_values(BX)
	VMOVDQU  Y15, (vector_values+32)(BX)
	VMOVDQU  Y15, (vector_values+64)(BX)
	WAYS(Y1)
	VMOVDQU  Y1, SLOT(const_shots)
	WAYS(Y2)
	VMOVDQU  Y2, SLOT(const_doubleShots)
	VPCMPEQD vector_onBar(DI), Y15, Y8
	VPAND    Y8, Y3, Y3
	VPAND    mixed<>(SB), Y3, Y3
	WAYS(Y3)
	VMOVDQU  Y3, SLOT(const_pointingShots)
	VMOVDQU  Y4, SLOT(const_pipsHit)
	SUBQ     DI, BX
	SHRQ     $5, BX
	MOVQ     BX, ret+8(FP)
	VZEROUPPER
	RET
