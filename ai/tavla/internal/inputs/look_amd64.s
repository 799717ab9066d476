#include "vector_amd64.h"

SPLAT(byteOnes<>, 0x01010101)
SPLAT(byteTwos<>, 0x02020202)
SPLAT(barPlace<>, 25)
SPLAT(four<>, 4)
SPLAT(six<>, 6)
SPLAT(eight<>, 8)
SPLAT(sixteen<>, 16)
SPLAT(noAnchor<>, 256)
SPLAT(mostToPass<>, 255)
SPLAT(unit<>, const_One)
SPLAT(perPip<>, (const_One/127))
SPLAT(sixteenUnits<>, (16*const_One))
SPLAT(twentyFourth<>, 2731)
CONSTANT(placeOf<>, 0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x1716151413121110, 0x1918)
CONSTANT(freePips<>, 0x0100000000000000, 0x0908070605040302, 0x0c0b0a, 0)
CONSTANT(reversed<>, 0x0e060a020c040800, 0x0f070b030d050901, 0x0e060a020c040800, 0x0f070b030d050901)
CONSTANT(byteSwap<>, 0x0405060700010203, 0x0c0d0e0f08090a0b, 0x0405060700010203, 0x0c0d0e0f08090a0b)

// SIDES runs a macro on each side, with the register that holds its counts.
#define SIDES(op) op(0, Y0); op(1, Y1); op(2, Y2); op(3, Y3); op(4, Y4); op(5, Y5); op(6, Y6); op(7, Y7)
#define OFFSET(n) (const_boardBytes*(n/2)+const_places*(n%2))
#define LOAD(n, counts) VMOVDQU OFFSET(n)(SI), counts; MOVBLZX (OFFSET(n)+25)(SI), AX; MOVL AX, (vector_onBar+4*n)(DI)
#define OVER(least, counts, to) VPCMPGTB least, counts, Y8; VPMOVMSKB Y8, AX; MOVL AX, to(DI)
#define PLACES(n, counts) OVER(Y15, counts, (vector_occupied+4*n)); OVER(Y9, counts, (vector_gates+4*n)); OVER(Y10, counts, (vector_three+4*n))

// TOTAL sets Y8 to each side's sum of the words that a macro makes of its counts. It spoils Y9 to Y11.
#define TWO(op, n, a, b, to) op(n, a, to); op(n+1, b, Y11); VPHADDW Y11, to, to
#define TOTAL(op) \
	TWO(op, 0, Y0, Y1, Y8);  \
	TWO(op, 2, Y2, Y3, Y9);  \
	VPHADDW Y9, Y8, Y8;      \
	TWO(op, 4, Y4, Y5, Y9);  \
	TWO(op, 6, Y6, Y7, Y10); \
	VPHADDW Y10, Y9, Y9;     \
	VPHADDW Y9, Y8, Y8;      \
	VEXTRACTI128 $1, Y8, X9; \
	VPADDW X9, X8, X8;       \
	VPMOVZXWD X8, Y8
#define PIPS(n, counts, to) VPMADDUBSW Y12, counts, to
#define TOPASS(n, counts, to) VPBROADCASTB (vector_enemyRear+4*(n))(DI), to; VPSUBUSB to, Y12, to; VPMADDUBSW to, counts, to

// DIVIDE divides x by a number that it spoils. Floats are exact here: x has at most 24 bits, and the divisor 9.
#define DIVIDE(x, by) VCVTDQ2PS x, x; VCVTDQ2PS by, by; VDIVPS by, x, x; VCVTTPS2DQ x, x

// MIRROR stores the enemy's places of x, in the side's numbering.
#define MIRROR(x, to) ENEMY(x, x); NIBBLES(reversed<>, x); VPSLLD $4, x, x; VPOR Y13, x, x; VPSHUFB byteSwap<>(SB), x, x; VPSRLD $6, x, x; VMOVDQU x, to(DI)

// func lookAVX2(v *vector, boards *tavla.Board)
TEXT ·lookAVX2(SB), NOSPLIT, $0-16
	BEGIN
	MOVQ    boards+8(FP), SI
	VMOVDQU byteOnes<>(SB), Y9
	VMOVDQU byteTwos<>(SB), Y10
	SIDES(LOAD)
	SIDES(PLACES)

	VMOVDQU freePips<>(SB), Y12
	TOTAL(PIPS)
	VPADDD  sixteen<>(SB), Y8, Y8
	VMOVDQU sixteenUnits<>(SB), Y9
	DIVIDE(Y9, Y8)
	VMOVDQU Y9, SLOT(const_outOfTime)

	// The race: Y10 is the mover's lead and Y9 the divisor of raceOdds, in both lanes of a board.
	VMOVDQU  placeOf<>(SB), Y12
	TOTAL(PIPS)
	VPSHUFD  $0xf5, Y8, Y9
	VPSHUFD  $0xa0, Y8, Y8
	VPSUBD   Y8, Y9, Y10
	VPADDD   four<>(SB), Y10, Y10
	VPADDD   Y8, Y9, Y9
	VPMULHUW twentyFourth<>(SB), Y9, Y9
	VPABSD   Y10, Y11
	VPADDD   Y11, Y9, Y9
	VPADDD   six<>(SB), Y9, Y9
	VPMINSD  bias<>(SB), Y11, Y11
	VPSIGND  Y10, Y11, Y11
	VPMULLD  perPip<>(SB), Y11, Y11
	VPMULLD  unit<>(SB), Y10, Y10
	DIVIDE(Y10, Y9)
	VPBLENDD $0xaa, Y10, Y11, Y10
	VMOVDQU  Y10, SLOT(const_raceSlot)

	// The masks have bits for Off, and past the bar for the next side's counts.
	VMOVDQU vector_occupied(DI), Y8
	VPAND   one<>(SB), Y8, Y9
	VMOVDQU Y9, SLOT(const_someOff)
	VMOVDQU points<>(SB), Y11
	VPOR    bar<>(SB), Y11, Y14
	VPAND   Y14, Y8, Y8
	VMOVDQU Y8, vector_occupied(DI)
	VPAND   vector_gates(DI), Y14, Y9
	VPSRLD  $25, Y9, Y10
	VMOVDQU Y10, SLOT(const_manyOnBar)
	VPAND   Y11, Y9, Y9
	VMOVDQU Y9, vector_gates(DI)
	VPAND   vector_three(DI), Y14, Y14
	VPANDN  Y8, Y9, Y10
	VPOR    Y10, Y14, Y14
	VMOVDQU Y14, vector_spares(DI)
	VPAND   Y11, Y10, Y10
	MIRROR(Y10, vector_blots)

	VPSRLD  $17, Y9, Y10
	VPOR    noAnchor<>(SB), Y10, Y10
	VPSUBD  Y10, Y15, Y11
	VPAND   Y11, Y10, Y10
	HIGHEST(Y10, Y10)
	VMOVDQU eight<>(SB), Y11
	VPSUBD  Y10, Y11, Y10
	VMOVDQU Y10, SLOT(const_anchor)
	MIRROR(Y9, vector_walls)

	// Without the bit under its highest, a set of places cannot be rounded up.
	VPSRLD  $1, Y8, Y9
	VPANDN  Y8, Y9, Y8
	VPOR    one<>(SB), Y8, Y8
	HIGHEST(Y8, Y8)
	VMOVDQU Y8, vector_rearmost(DI)
	VPADDD  vector_rearmostRows(DI), Y8, Y9
	VMOVDQU Y9, (vector_rows+32*const_rearmostSlot)(DI)
	ENEMY(Y8, Y8)
	VMOVDQU barPlace<>(SB), Y9
	VPSUBD  Y8, Y9, Y8
	VMOVDQU Y8, vector_enemyRear(DI)

	TOTAL(TOPASS)
	VPMINSD mostToPass<>(SB), Y8, Y8
	VMOVDQU Y8, SLOT(const_pipsToPass)
	VZEROUPPER
	RET
