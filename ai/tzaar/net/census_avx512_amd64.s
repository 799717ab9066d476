#include "go_asm.h"
#include "textflag.h"

// These have a byte for each point. K7 marks the stacks.
#define CELLS     Z0
#define RANKS     Z1 // the cells with side and type set, so that they compare by height
#define TARGETS   Z2
#define ATTACKERS Z3
#define FRIENDS   Z4
#define HEIGHTS   Z8
#define GROUPS    Z9
#define ONES      Z16
#define FOURS     Z17
#define SEVENS    Z18
#define TWOS      Z19
#define POINTS    Z26 // each stack's own point, from 64 on
#define LOOKS     Z27 // the cells with, in place of the type, 3 for a key stack and else 1
#define PREY      Z28 // the greatest of those numbers among the targets
#define THREAT    Z29 // the rank of the tallest attacker
#define HELP      Z30 // the rank of the tallest friend

// This has a bitboard for each group.
#define STACKS Z31

// What a group's stacks have in the three low bits of a cell, and where a whole side ignores its type.
DATA groups<>+0(SB)/8, $0xffffffff00000000
DATA groups<>+8(SB)/8, $0xff00ff00ff00ff00
DATA groups<>+16(SB)/8, $0xffff0000ffff0000
DATA groups<>+24(SB)/8, $0xff000000ff000000
// For each group, the opponent as a whole.
DATA groups<>+32(SB)/8, $0x0303030307070707
GLOBL groups<>(SB), RODATA|NOPTR, $40

#define SPLAT(value, register) \
	MOVL         $value, DX \
	VPBROADCASTB DX, register

// Copy the points of a mask to each group.
#define SPREAD(mask, register) \
	KMOVQ        mask, DX \
	VPBROADCASTQ DX, register

// Find one bit of each group's greatest height, and keep in Z6 the stacks that may have it.
#define HIGHEST(bit) \
	SPLAT(bit, Z5) \
	VPTESTMB Z5, Z10, K1 \
	SPREAD(K1, Z11) \
	VPTESTMQ Z11, Z6, K1 \
	VPANDQ   Z11, Z6, K1, Z6 \
	VPADDB   X5, X14, K1, X14

// Where Z5 has seen no stack yet, take what the point so many places on has seen.
#define LOOK_ON(hop) \
	VPTESTNMB Z5, Z5, K1 \
	VPERMB    Z5, hop, K1, Z5

// Count the first stack in one direction from every point. friend gets its point if it is one, and else an empty point.
#define LOOK(d, friend) \
	VMOVDQU8  hexTables_hops+d*192(BX), Z6 \
	VMOVDQU8  hexTables_hops+d*192+64(BX), Z7 \
	VMOVDQU8  hexTables_hops+d*192+128(BX), Z10 \
	VPERMB    POINTS, Z6, Z5 \
	LOOK_ON(Z6) \
	LOOK_ON(Z7) \
	LOOK_ON(Z10) \
	VPTESTMB  Z5, Z5, K7, K1 \
	VPERMB    LOOKS, Z5, Z7 \
	VPXORD    CELLS, Z7, Z6 \
	VPTESTMB  FOURS, Z6, K1, K2 \
	VPTESTNMB FOURS, Z6, K1, K3 \
	VPORD     SEVENS, Z7, Z6 \
	VPCMPUB   $2, RANKS, Z6, K2, K4 \
	VPCMPUB   $2, Z6, RANKS, K2, K5 \
	VPBLENDMB Z5, Z11, K3, friend \
	VPADDB    ONES, FRIENDS, K3, FRIENDS \
	VPADDB    ONES, TARGETS, K4, TARGETS \
	VPADDB    ONES, ATTACKERS, K5, ATTACKERS \
	VPMAXUB   Z6, HELP, K3, HELP \
	VPMAXUB   Z6, THREAT, K5, THREAT \
	VPANDD    Z12, Z7, Z7 \
	VPMAXUB   Z7, PREY, K4, PREY

// Raise Z6 to the threat against a friend.
#define BEHIND(friend) \
	VPERMB  THREAT, friend, Z5 \
	VPMAXUB Z5, Z6, Z6

// Store the number of each group's stacks that a mask has.
#define COUNT(mask, groups, to) \
	SPREAD(mask, Z5) \
	VPANDQ   groups, Z5, Z5 \
	VPOPCNTQ Z5, Z5 \
	VPMOVQB  Z5, X5 \
	VMOVQ    X5, to

// Store 32 features: a base, looked up by the bytes of index, plus the bytes of offset.
#define EMIT(index, bases, offset, to) \
	VPMOVZXBW index, Z5 \
	VPMOVZXBW offset, Z6 \
	VPERMW    bases, Z5, Z5 \
	VPADDW    Z6, Z5, Z5 \
	VMOVDQU16 Z5, to

// func takeCensusAVX512(cells *[64]tzaarhex.Cell, tables *hexTables, bases *hexBases, c *census, out *[256]Feature) int
TEXT ·takeCensusAVX512(SB), NOSPLIT, $0-48
	MOVQ     cells+0(FP), AX
	MOVQ     tables+8(FP), BX
	MOVQ     bases+16(FP), R8
	MOVQ     c+24(FP), SI
	MOVQ     out+32(FP), DI
	VMOVDQU8 (AX), CELLS
	SPLAT(1, ONES)
	SPLAT(2, TWOS)
	SPLAT(4, FOURS)
	SPLAT(7, SEVENS)
	SPLAT(31, Z5)
	VPTESTMB CELLS, CELLS, K7
	VPORD    SEVENS, CELLS, RANKS
	VPSRLW   $3, CELLS, HEIGHTS
	VPANDD   Z5, HEIGHTS, HEIGHTS
	VPANDD   SEVENS, CELLS, GROUPS

	// A group has the stacks that differ from it in no bit. X13 counts them.
	VPTESTMB   FOURS, CELLS, K6
	VPTESTMB   ONES, CELLS, K1
	VPTESTMB   TWOS, CELLS, K2
	SPREAD(K6, Z5)
	SPREAD(K1, Z6)
	SPREAD(K2, Z7)
	SPREAD(K7, STACKS)
	VPMOVSXBQ  groups<>+0(SB), Z10
	VPMOVSXBQ  groups<>+8(SB), Z11
	VPMOVSXBQ  groups<>+16(SB), Z12
	VPMOVSXBQ  groups<>+24(SB), Z13
	VPTERNLOGQ $0x90, Z10, Z5, STACKS // and not (b xor c)
	VPXORQ     Z11, Z6, Z6
	VPTERNLOGQ $0xf6, Z12, Z7, Z6     // or (b xor c)
	VPTERNLOGQ $0xb0, Z13, Z6, STACKS // and (c or not b)
	VPOPCNTQ   STACKS, Z13
	VPMOVQB    Z13, X13
	VMOVQ      X13, census_stacks(SI)

	// X14 is each group's greatest height, up to 15.
	SPLAT(15, Z10)
	VPMINUB   HEIGHTS, Z10, Z10
	VMOVDQA64 STACKS, Z6
	VPXOR     X14, X14, X14
	HIGHEST(8)
	HIGHEST(4)
	HIGHEST(2)
	HIGHEST(1)
	VPMAXUB   X16, X14, X14
	VMOVQ     X14, census_tallest(SI)

	// Z14 becomes the height of each stack's tallest enemy, and R9 marks the key stacks.
	VMOVQ      groups<>+32(SB), X5
	VPSHUFB    X5, X14, X14
	VPERMB     Z14, GROUPS, Z14
	VPERMB     Z13, GROUPS, Z5
	VPCMPUB    $2, TWOS, Z5, K7, K1
	VPCMPUB    $5, TWOS, HEIGHTS, K2
	KORQ       K1, K2, K1
	KMOVQ      K1, R9
	VPORD      ONES, TWOS, Z12
	VPORD      Z12, CELLS, Z5
	VPSUBB     TWOS, Z5, LOOKS
	VMOVDQU8   Z5, K1, LOOKS
	VMOVDQU8.Z hexTables_points(BX), K7, POINTS

	SPLAT(63, Z11)
	VPXOR  X2, X2, X2
	VPXOR  X3, X3, X3
	VPXOR  X4, X4, X4
	VPXORD PREY, PREY, PREY
	VPXORD THREAT, THREAT, THREAT
	VPXORD HELP, HELP, HELP
	LOOK(0, Z20)
	LOOK(1, Z21)
	LOOK(2, Z22)
	LOOK(3, Z23)
	LOOK(4, Z24)
	LOOK(5, Z25)

	// Add up White's targets in the low word, and Black's in the next.
	VMOVDQU8.Z    TARGETS, K6, Z5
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
	VMOVD         X5, census_captures(SI)

	// K6 marks the stacks that are attacked.
	VPTESTMB  TARGETS, TARGETS, K1
	VPTESTMB  ATTACKERS, ATTACKERS, K6
	VPMOVSXBQ groups<>+24(SB), Z6
	VPANDQ    STACKS, Z6, Z6
	COUNT(K1, Z6, census_armed(SI))
	COUNT(K6, STACKS, census_attacked(SI))

	// Z20 is the offset of the hexKey feature: its danger, prey and growth, and the plenty of its type.
	VPERMB     THREAT, Z20, Z6
	BEHIND(Z21)
	BEHIND(Z22)
	BEHIND(Z23)
	BEHIND(Z24)
	BEHIND(Z25)
	VPCMPUB    $2, Z6, RANKS, K1
	SPLAT(9, Z5)
	VMOVDQU8.Z Z5, K1, Z20
	VPADDB     Z5, Z5, K6, Z20
	VPTESTMB   ONES, PREY, K1
	VPTESTMB   TWOS, PREY, K2
	VPADDB     Z12, Z20, K1, Z20
	VPADDB     Z12, Z20, K2, Z20
	SPLAT(31, Z5)
	VPSRLW     $3, HELP, Z6
	VPANDD     Z5, Z6, Z6
	VPADDB     HEIGHTS, Z6, Z6
	VPTESTMB   FRIENDS, FRIENDS, K1
	VPCMPUB    $1, Z6, Z14, K1, K2
	VPADDB     ONES, Z20, K1, Z20
	VPADDB     ONES, Z20, K2, Z20
	VPERMB     hexTables_keyByCount(BX), Z13, Z5
	VPERMB     Z5, GROUPS, Z5
	VPADDB     Z5, Z20, Z20

	// Z10 is the offset of the hexWorth feature, and X13 its bases.
	VPERMB    hexTables_byHeight(BX), HEIGHTS, Z10
	VPMINUB   TWOS, ATTACKERS, Z5
	VPADDB    Z5, Z10, Z10
	SPLAT(const_topHeight, Z5)
	VPMINUB   Z14, Z5, Z6
	VPMINUB   HEIGHTS, Z5, Z5
	VPCMPUB   $2, Z5, Z6, K1
	VPCMPUB   $1, Z5, Z6, K2
	VPADDB    Z12, Z10, K1, Z10
	VPADDB    Z12, Z10, K2, Z10
	VPERMB    hexTables_worthByCount(BX), Z13, Z13
	VPMOVZXBW X13, X13
	VPADDW    hexBases_worths(R8), X13, X13

	// Z11 is the offset of the hexPost feature, and Z12 the index of its base.
	VPERMB hexTables_byTargets(BX), TARGETS, Z11
	VPERMB hexTables_byFriends(BX), FRIENDS, Z5
	VPADDB hexTables_byPoint(BX), Z11, Z11
	VPADDB Z5, Z11, Z11
	VPADDB ONES, Z11, K6, Z11
	VPERMB hexTables_postHeight(BX), HEIGHTS, Z12
	VPORD  GROUPS, Z12, Z12

	// Drop the other points. What is stored past the last stack is overwritten or ignored.
	KMOVQ         R9, K1
	VPCOMPRESSB.Z Z20, K1, Z2
	VPCOMPRESSB.Z Z12, K1, Z3
	VPCOMPRESSB.Z Z9, K7, Z9
	VPCOMPRESSB.Z Z10, K7, Z10
	VPCOMPRESSB.Z Z11, K7, Z11
	VPCOMPRESSB.Z Z12, K7, Z12
	KMOVQ         K7, CX
	POPCNTQ       CX, CX
	POPCNTQ       R9, R9
	MOVQ          R9, ret+40(FP)
	EMIT(Y9, Z13, Y10, (DI))
	VEXTRACTI64X4 $1, Z9, Y9
	VEXTRACTI64X4 $1, Z10, Y10
	EMIT(Y9, Z13, Y10, 64(DI))
	EMIT(Y12, hexBases_posts(R8), Y11, (DI)(CX*2))
	VEXTRACTI64X4 $1, Z12, Y12
	VEXTRACTI64X4 $1, Z11, Y11
	EMIT(Y12, hexBases_posts(R8), Y11, 64(DI)(CX*2))
	EMIT(Y3, hexBases_keys(R8), Y2, (2*const_sideFeatures)(DI)(CX*4))
	CMPQ          R9, $32
	JLE           done
	VEXTRACTI64X4 $1, Z3, Y3
	VEXTRACTI64X4 $1, Z2, Y2
	EMIT(Y3, hexBases_keys(R8), Y2, (2*const_sideFeatures+64)(DI)(CX*4))

done:
	VZEROUPPER
	RET
