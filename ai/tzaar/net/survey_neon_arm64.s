#include "go_asm.h"
#include "textflag.h"

// V0 to V3 hold the cells, a quarter in each. So do V4 to V7 with an axis's tallies,
// V8 to V11 with the sums of targets and attackers, and V12 to V15 with those of friends.
#define CELLS    [V0.B16, V1.B16, V2.B16, V3.B16]
#define TALLIES  [V4.B16, V5.B16, V6.B16, V7.B16]
#define ONES     V27.B16
#define FOURS    V29.B16
#define SEVENS   V30.B16
#define SIXTEENS V31.B16

// The frame has a byte for each point in each of these.
#define WORTHS 16
#define POSTS  80
#define BASES  144

// A point's bit within its byte of a bitboard.
DATA  bits<>+0(SB)/8, $0x8040201008040201
DATA  bits<>+8(SB)/8, $0x8040201008040201
GLOBL bits<>(SB), RODATA|NOPTR, $16

// Where V18 has seen no stack yet, take what the point so many places on has seen.
#define LOOK_ON \
	VTBL   V19.B16, [V18.B16], V20.B16; \
	VCMTST V18.B16, V18.B16, V21.B16;   \
	VBIF   V21.B16, V20.B16, V18.B16

// LOOK tallies the first stack in one direction from each cell of V16: 1 for a target, 16 for
// an attacker and 4 for a friend. V17 has the cells with side and type set, so that they compare by height.
#define LOOK(hops, tally) \
	FMOVQ  (hops)(R4), F19;               \
	VTBL   V19.B16, [V16.B16], V18.B16;   \
	LOOK_ON;                              \
	FMOVQ  (hops+64)(R4), F19;            \
	LOOK_ON;                              \
	FMOVQ  (hops+128)(R4), F19;           \
	LOOK_ON;                              \
	VCMTST V18.B16, V18.B16, V19.B16;     \
	VEOR   V16.B16, V18.B16, V20.B16;     \
	VCMTST FOURS, V20.B16, V20.B16;       \
	VORR   SEVENS, V18.B16, V18.B16;      \
	VUMAX  V17.B16, V18.B16, V21.B16;     \
	VCMEQ  V21.B16, V18.B16, V18.B16;     \
	VCMEQ  V21.B16, V17.B16, V21.B16;     \
	VAND   SIXTEENS, V18.B16, V18.B16;    \
	VSUB   V21.B16, V18.B16, V18.B16;     \
	VBIF   V20.B16, FOURS, V18.B16;       \
	VAND   V19.B16, V18.B16, tally

#define ALONG(at, tally) \
	FMOVQ (axis_points+at)(R4), F16;    \
	VTBL  V16.B16, CELLS, V16.B16;      \
	VORR  SEVENS, V16.B16, V17.B16;     \
	LOOK(axis_hops+at, tally);          \
	LOOK(axis_hops+192+at, V22.B16);    \
	VADD  V22.B16, tally, tally

// COLLECT adds an axis's tallies to those of the points. The friends go apart, as their sum needs more bits.
#define COLLECT(at, enemies, friends) \
	FMOVQ (axis_places+at)(R4), F16;  \
	VTBL  V16.B16, TALLIES, V16.B16;  \
	VADD  V16.B16, enemies, enemies;  \
	VAND  V23.B16, V16.B16, V16.B16;  \
	VSUB  V16.B16, enemies, enemies;  \
	VADD  V16.B16, friends, friends

#define LOOKUP(table, index, to) FMOVQ table(R1), F22; VTBL index, [V22.B16], to

// JUDGE works out the offsets of the features of a quarter, and adds its targets to V4, and Black's to V5.
// In place of the sums it leaves the bits of the stacks that are armed, and of those that are attacked.
#define JUDGE(at, cells, enemies, friends) \
	VCMTST cells, cells, V16.B16;                     \
	VAND   V16.B16, enemies, enemies;                 \
	VUSHR  $4, enemies, V17.B16;                      \
	VAND   SEVENS, enemies, enemies;                  \
	VADD   enemies, V4.B16, V4.B16;                   \
	VCMTST FOURS, cells, V16.B16;                     \
	VAND   enemies, V16.B16, V16.B16;                 \
	VADD   V16.B16, V5.B16, V5.B16;                   \
	                                                  \
	VUSHR  $2, friends, friends;                      \
	LOOKUP(hexTables_byFriends, friends, V16.B16);    \
	LOOKUP(hexTables_byTargets, enemies, V18.B16);    \
	VADD   V18.B16, V16.B16, V16.B16;                 \
	FMOVQ  (hexTables_byPoint+at)(R1), F18;           \
	VADD   V18.B16, V16.B16, V16.B16;                 \
	VCMTST V17.B16, V17.B16, friends;                 \
	VSUB   friends, V16.B16, V16.B16;                 \
	FMOVQ  F16, (POSTS+at)(RSP);                      \
	VAND   V6.B16, friends, friends;                  \
	VCMTST enemies, enemies, enemies;                 \
	VAND   V6.B16, enemies, enemies;                  \
	                                                  \
	VUSHR  $3, cells, V18.B16;                        \
	VUMIN  V24.B16, V18.B16, V18.B16;                 \
	VAND   SEVENS, cells, V19.B16;                    \
	LOOKUP(hexTables_postHeight, V18.B16, V16.B16);   \
	VORR   V19.B16, V16.B16, V16.B16;                 \
	FMOVQ  F16, (BASES+at)(RSP);                      \
	                                                  \
	LOOKUP(hexTables_byHeight, V18.B16, V16.B16);     \
	VUMIN  V25.B16, V17.B16, V17.B16;                 \
	VADD   V17.B16, V16.B16, V16.B16;                 \
	VTBL   V19.B16, [V7.B16], V19.B16;                \
	VADD   ONES, V18.B16, V18.B16;                    \
	VUMAX  V19.B16, V18.B16, V18.B16;                 \
	VSUB   V19.B16, V18.B16, V18.B16;                 \
	VUMIN  V25.B16, V18.B16, V18.B16;                 \
	VADD   V18.B16, V16.B16, V16.B16;                 \
	VADD   V18.B16, V18.B16, V18.B16;                 \
	VADD   V18.B16, V16.B16, V16.B16;                 \
	FMOVQ  F16, (WORTHS+at)(RSP)

// BITBOARD stores the bits of four quarters as one word.
#define BITBOARD(a, b, c, d, to) \
	VADDP b, a, V16.B16;               \
	VADDP d, c, V17.B16;               \
	VADDP V17.B16, V16.B16, V16.B16;   \
	VADDP V16.B16, V16.B16, V16.B16;   \
	FMOVD F16, to

#define CLEAR(a, b) VMOVI $0, a; VMOVI $0, b

// func surveyNEON(cells *[64]tzaarhex.Cell, tables *hexTables, s *survey, out *[256]Feature, axes *[3]axis, occupied uint64)
TEXT ·surveyNEON(SB), NOSPLIT, $208-48
	MOVD  cells+0(FP), R0
	MOVD  tables+8(FP), R1
	MOVD  s+16(FP), R2
	MOVD  out+24(FP), R3
	MOVD  axes+32(FP), R4
	MOVD  occupied+40(FP), R5
	VLD1  (R0), CELLS
	VMOVI $1, ONES
	VMOVI $4, FOURS
	VMOVI $7, SEVENS
	VMOVI $16, SIXTEENS
	VMOVI $12, V23.B16
	CLEAR(V8.B16, V12.B16)
	CLEAR(V9.B16, V13.B16)
	CLEAR(V10.B16, V14.B16)
	CLEAR(V11.B16, V15.B16)
	MOVD  $3, R6

axis:
	ALONG(0, V4.B16)
	ALONG(16, V5.B16)
	ALONG(32, V6.B16)
	ALONG(48, V7.B16)
	COLLECT(0, V8.B16, V12.B16)
	COLLECT(16, V9.B16, V13.B16)
	COLLECT(32, V10.B16, V14.B16)
	COLLECT(48, V11.B16, V15.B16)
	ADD  $axis__size, R4
	SUBS $1, R6
	BNE  axis

	CLEAR(V4.B16, V5.B16)
	MOVD    $bits<>(SB), R6
	VLD1    (R6), [V6.B16]
	FMOVD   survey_rivals(R2), F7
	VMOVI   $const_topHeight, V24.B16
	VMOVI   $2, V25.B16
	JUDGE(0, V0.B16, V8.B16, V12.B16)
	JUDGE(16, V1.B16, V9.B16, V13.B16)
	JUDGE(32, V2.B16, V10.B16, V14.B16)
	JUDGE(48, V3.B16, V11.B16, V15.B16)
	BITBOARD(V8.B16, V9.B16, V10.B16, V11.B16, survey_armed(R2))
	BITBOARD(V12.B16, V13.B16, V14.B16, V15.B16, survey_attacked(R2))
	VSUB    V5.B16, V4.B16, V4.B16
	VUADDLV V4.B16, V4
	VUADDLV V5.B16, V5
	VMOV    V5.H[0], V4.H[1]
	FMOVS   F4, survey_captures(R2)

	// R4 points at the hexPost features, which follow one hexWorth feature for each stack.
	CBZ     R5, done
	FMOVD   R5, F4
	VCNT    V4.B8, V4.B8
	VUADDLV V4.B8, V4
	FMOVD   F4, R4
	ADD     R4<<1, R3, R4
	MOVD    survey_posts(R2), R1
	ADD     $survey_worths, R2
	MOVD    RSP, R0

stack:
	RBIT   R5, R6
	CLZ    R6, R6
	ADD    R0, R6
	MOVBU  BASES(R6), R7
	MOVBU  POSTS(R6), R8
	MOVBU  WORTHS(R6), R6
	MOVHU  (R1)(R7<<1), R9
	AND    $7, R7
	MOVHU  (R2)(R7<<1), R7
	ADD    R9, R8
	ADD    R7, R6
	MOVH.P R6, 2(R3)
	MOVH.P R8, 2(R4)
	SUB    $1, R5, R6
	ANDS   R6, R5
	BNE    stack

done:
	RET
