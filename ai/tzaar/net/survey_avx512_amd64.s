#include "go_asm.h"
#include "textflag.h"

#define CELLS     Z0
#define RANKS     Z1 // the cells with side and type set, so that they compare by height
#define TARGETS   Z2
#define ATTACKERS Z3
#define FRIENDS   Z4
#define ONES      Z16
#define FOURS     Z17
#define SEVENS    Z18

#define SPLAT(value, register) \
	MOVL         $value, DX \
	VPBROADCASTB DX, register

// Where Z5 has seen no stack yet, take what the point so many places on has seen.
#define LOOK_ON(hop) \
	VPTESTNMB Z5, Z5, K1 \
	VPERMB    Z5, hop, K1, Z5

// Count the first stack in one direction from every point.
#define LOOK(d) \
	VMOVDQU8  hexTables_hops+d*192(BX), Z6 \
	VMOVDQU8  hexTables_hops+d*192+64(BX), Z7 \
	VMOVDQU8  hexTables_hops+d*192+128(BX), Z8 \
	VPERMB    CELLS, Z6, Z5 \
	LOOK_ON(Z6) \
	LOOK_ON(Z7) \
	LOOK_ON(Z8) \
	VPTESTMB  Z5, Z5, K7, K1 \
	VPXORD    CELLS, Z5, Z6 \
	VPTESTMB  FOURS, Z6, K1, K2 \
	VPTESTNMB FOURS, Z6, K1, K3 \
	VPORD     SEVENS, Z5, Z5 \
	VPCMPUB   $2, RANKS, Z5, K2, K4 \
	VPCMPUB   $2, Z5, RANKS, K2, K5 \
	VPADDB    ONES, FRIENDS, K3, FRIENDS \
	VPADDB    ONES, TARGETS, K4, TARGETS \
	VPADDB    ONES, ATTACKERS, K5, ATTACKERS

// Store 32 features: a base, looked up by the bytes of index, plus the bytes of offset.
#define EMIT(index, bases, offset, to) \
	VPMOVZXBW index, Z5 \
	VPMOVZXBW offset, Z6 \
	VPERMW    bases, Z5, Z5 \
	VPADDW    Z6, Z5, Z5 \
	VMOVDQU16 Z5, to

// func surveyAVX512(cells *[64]tzaarhex.Cell, tables *hexTables, s *survey, out *[256]Feature)
TEXT ·surveyAVX512(SB), NOSPLIT, $0-32
	MOVQ     cells+0(FP), AX
	MOVQ     tables+8(FP), BX
	MOVQ     s+16(FP), SI
	MOVQ     out+24(FP), DI
	VMOVDQU8 (AX), CELLS
	SPLAT(1, ONES)
	SPLAT(4, FOURS)
	SPLAT(7, SEVENS)
	VPTESTMB CELLS, CELLS, K7
	VPORD    SEVENS, CELLS, RANKS
	VPXOR    X2, X2, X2
	VPXOR    X3, X3, X3
	VPXOR    X4, X4, X4
	LOOK(0)
	LOOK(1)
	LOOK(2)
	LOOK(3)
	LOOK(4)
	LOOK(5)

	VPTESTMB TARGETS, TARGETS, K1
	VPTESTMB ATTACKERS, ATTACKERS, K6
	KMOVQ    K1, survey_armed(SI)
	KMOVQ    K6, survey_attacked(SI)

	// Add up White's targets in the low word, and Black's in the next.
	VPTESTMB      FOURS, CELLS, K1
	VMOVDQU8.Z    TARGETS, K1, Z5
	VPSUBB        Z5, TARGETS, Z6
	VPXOR         X7, X7, X7
	VPSADBW       Z7, Z5, Z5
	VPSADBW       Z7, Z6, Z6
	VPSLLQ        $16, Z5, Z5
	VPORQ         Z6, Z5, Z5
	VEXTRACTI64X4 $1, Z5, Y6
	VPADDQ        Y6, Y5, Y5
	VEXTRACTI128  $1, Y5, X6
	VPADDQ        X6, X5, X5
	VPSHUFD       $0x4e, X5, X6
	VPADDQ        X6, X5, X5
	VMOVD         X5, survey_captures(SI)

	// Z8 is each stack's height, and Z9 its side and type.
	SPLAT(31, Z5)
	VPSRLW $3, CELLS, Z8
	VPANDD Z5, Z8, Z8
	VPANDD SEVENS, CELLS, Z9

	// Z10 is the offset of the hexWorth feature.
	VPERMB  hexTables_byHeight(BX), Z8, Z10
	VPADDB  ONES, ONES, Z5
	VPMINUB Z5, ATTACKERS, Z5
	VPADDB  Z5, Z10, Z10
	SPLAT(const_topHeight, Z5)
	VPMINUB Z8, Z5, Z5
	VMOVQ   survey_rivals(SI), X6
	VPERMB  Z6, Z9, Z6
	VPCMPUB $2, Z5, Z6, K1
	VPCMPUB $1, Z5, Z6, K2
	VPSUBB  ONES, FOURS, Z5
	VPADDB  Z5, Z10, K1, Z10
	VPADDB  Z5, Z10, K2, Z10

	// Z11 is the offset of the hexPost feature, and Z12 the index of its base.
	VPERMB hexTables_byTargets(BX), TARGETS, Z11
	VPERMB hexTables_byFriends(BX), FRIENDS, Z5
	VPADDB hexTables_byPoint(BX), Z11, Z11
	VPADDB Z5, Z11, Z11
	VPADDB ONES, Z11, K6, Z11
	VPERMB hexTables_postHeight(BX), Z8, Z12
	VPORD  Z9, Z12, Z12

	// Drop the empty points. What is stored past the last stack is overwritten or ignored.
	VPCOMPRESSB.Z Z9, K7, Z9
	VPCOMPRESSB.Z Z10, K7, Z10
	VPCOMPRESSB.Z Z11, K7, Z11
	VPCOMPRESSB.Z Z12, K7, Z12
	KMOVQ         K7, CX
	POPCNTQ       CX, CX
	VMOVDQU       survey_worths(SI), X13
	MOVQ          survey_posts(SI), AX
	EMIT(Y9, Z13, Y10, (DI))
	VEXTRACTI64X4 $1, Z9, Y9
	VEXTRACTI64X4 $1, Z10, Y10
	EMIT(Y9, Z13, Y10, 64(DI))
	EMIT(Y12, (AX), Y11, (DI)(CX*2))
	VEXTRACTI64X4 $1, Z12, Y12
	VEXTRACTI64X4 $1, Z11, Y11
	EMIT(Y12, (AX), Y11, 64(DI)(CX*2))
	VZEROUPPER
	RET
