#include "go_asm.h"
#include "textflag.h"

#define ONES     Y11
#define FOURS    Y12
#define SEVENS   Y13
#define SIXTEENS Y14
#define ZEROS    Y15

// The frame has a byte for each point in each of these.
#define TALLIES 0
#define WORTHS  64
#define POSTS   128
#define BASES   192

#define SPLAT(value, register) MOVL $value, AX; VMOVD AX, X0; VPBROADCASTB X0, register

// REORDER sets Y0 to one half of a board in memory, in the order of four shuffles.
#define TAKE(board, shuffles, q, to) VBROADCASTI128 (16*q)(board), to; VPSHUFB (shuffles+64*q)(DX), to, to
#define REORDER(board, shuffles) \
	TAKE(board, shuffles, 0, Y0); TAKE(board, shuffles, 1, Y1); TAKE(board, shuffles, 2, Y2); TAKE(board, shuffles, 3, Y3); \
	VPOR Y1, Y0, Y0; VPOR Y3, Y2, Y2; VPOR Y2, Y0, Y0

// Where Y1 has seen no stack yet, take what the point so many places on has seen.
#define LOOK_ON(hop) VPSHUFB hop(DX), Y1, Y2; VPCMPEQB ZEROS, Y1, Y3; VPAND Y3, Y2, Y2; VPOR Y2, Y1, Y1

// LOOK adds to Y6 the first stack in one direction from each cell of Y0: 1 for a target,
// 16 for an attacker and 4 for a friend. Y5 has the cells with side and type set, so that they compare by height.
#define LOOK(hops) \
	VPSHUFB  hops(DX), Y0, Y1;                                \
	LOOK_ON(hops); LOOK_ON((hops+64)); LOOK_ON((hops+128));   \
	VPCMPEQB ZEROS, Y1, Y2;                                   \
	VPXOR    Y0, Y1, Y3;                                      \
	VPANDN   FOURS, Y3, Y3;                                   \
	VPOR     SEVENS, Y1, Y1;                                  \
	VPMAXUB  Y5, Y1, Y4;                                      \
	VPCMPEQB Y4, Y1, Y1;                                      \
	VPCMPEQB Y4, Y5, Y4;                                      \
	VPAND    SIXTEENS, Y1, Y1;                                \
	VPSUBB   Y4, Y1, Y1;                                      \
	VPCMPEQB ZEROS, Y3, Y4;                                   \
	VPAND    Y4, Y1, Y1;                                      \
	VPOR     Y3, Y1, Y1;                                      \
	VPANDN   Y1, Y2, Y1;                                      \
	VPADDB   Y1, Y6, Y6

#define ALONG(half) \
	REORDER(R8, (axis_into+half));   \
	VPOR    SEVENS, Y0, Y5;          \
	VPXOR   Y6, Y6, Y6;              \
	LOOK((axis_hops+half));          \
	LOOK((axis_hops+192+half));      \
	VMOVDQU Y6, (TALLIES+half)(SP)

// COLLECT adds an axis's tallies to those of the points. The friends go apart, as their sum needs more bits.
#define COLLECT(half, enemies, friends) \
	REORDER(SP, (axis_back+half)); \
	VPADDB Y0, enemies, enemies;   \
	VPSLLW $1, FOURS, Y1;          \
	VPOR   FOURS, Y1, Y1;          \
	VPAND  Y1, Y0, Y0;             \
	VPSUBB Y0, enemies, enemies;   \
	VPADDB Y0, friends, friends

#define LOOKUP(table, index, to) VBROADCASTI128 table(BX), to; VPSHUFB index, to, to
#define MASK(bytes, to) VPCMPGTB ZEROS, bytes, Y4; VPMOVMSKB Y4, AX; MOVL AX, to

// JUDGE works out the offsets of the features of half the points, and adds
// to Y6 White's targets in the low word of each quadword, and Black's in the next.
#define JUDGE(half, enemies, friends) \
	VMOVDQU      half(R8), Y0;                   \
	VPCMPEQB     ZEROS, Y0, Y1;                  \
	VPANDN       enemies, Y1, enemies;           \
	VPMOVMSKB    Y1, AX;                         \
	MOVL         AX, (TALLIES+half/8)(SP);       \
	VPSRLW       $4, enemies, Y1;                \
	VPAND        SEVENS, Y1, Y1;                 \
	VPAND        SEVENS, enemies, enemies;       \
	MASK(enemies, (survey_armed+half/8)(SI));    \
	MASK(Y1, (survey_attacked+half/8)(SI));      \
	VPAND        FOURS, Y0, Y2;                  \
	VPSIGNB      Y2, enemies, Y2;                \
	VPSUBB       Y2, enemies, Y3;                \
	VPSADBW      ZEROS, Y2, Y2;                  \
	VPSADBW      ZEROS, Y3, Y3;                  \
	VPSLLQ       $16, Y2, Y2;                    \
	VPADDQ       Y2, Y6, Y6;                     \
	VPADDQ       Y3, Y6, Y6;                     \
	                                             \
	LOOKUP(hexTables_byTargets, enemies, Y2);    \
	VPSRLW       $2, friends, friends;           \
	LOOKUP(hexTables_byFriends, friends, Y3);    \
	VPADDB       Y3, Y2, Y2;                     \
	VPADDB       (hexTables_byPoint+half)(BX), Y2, Y2; \
	VPMINUB      ONES, Y1, Y3;                   \
	VPADDB       Y3, Y2, Y2;                     \
	VMOVDQU      Y2, (POSTS+half)(SP);           \
	                                             \
	VPANDN       Y0, SEVENS, Y2;                 \
	VPSRLW       $3, Y2, Y2;                     \
	VPADDB       FOURS, FOURS, Y3;               \
	VPMINUB      Y3, Y2, Y2;                     \
	VPAND        SEVENS, Y0, Y0;                 \
	LOOKUP(hexTables_postHeight, Y2, Y3);        \
	VPOR         Y0, Y3, Y3;                     \
	VMOVDQU      Y3, (BASES+half)(SP);           \
	                                             \
	VPADDB       ONES, ONES, Y3;                 \
	VPMINUB      Y3, Y1, Y1;                     \
	LOOKUP(hexTables_byHeight, Y2, Y3);          \
	VPADDB       Y3, Y1, Y1;                     \
	VPBROADCASTQ survey_rivals(SI), Y3;          \
	VPSHUFB      Y0, Y3, Y3;                     \
	VPSUBB       Y3, Y2, Y2;                     \
	VPSUBB       ONES, FOURS, Y3;                \
	VPADDB       Y3, Y1, Y1;                     \
	VPSIGNB      Y2, Y3, Y3;                     \
	VPADDB       Y3, Y1, Y1;                     \
	VMOVDQU      Y1, (WORTHS+half)(SP)

// func surveyAVX2(cells *[64]tzaarhex.Cell, tables *hexTables, s *survey, out *[256]Feature, axes *[3]axis)
TEXT ·surveyAVX2(SB), NOSPLIT, $256-40
	MOVQ  cells+0(FP), R8
	MOVQ  tables+8(FP), BX
	MOVQ  s+16(FP), SI
	MOVQ  out+24(FP), DI
	MOVQ  axes+32(FP), DX
	SPLAT(1, ONES)
	SPLAT(4, FOURS)
	SPLAT(7, SEVENS)
	SPLAT(16, SIXTEENS)
	VPXOR ZEROS, ZEROS, ZEROS
	VPXOR Y7, Y7, Y7
	VPXOR Y8, Y8, Y8
	VPXOR Y9, Y9, Y9
	VPXOR Y10, Y10, Y10
	MOVL  $3, CX

axis:
	ALONG(0)
	ALONG(32)
	COLLECT(0, Y7, Y8)
	COLLECT(32, Y9, Y10)
	ADDQ $axis__size, DX
	DECL CX
	JNZ  axis

	VPXOR        Y6, Y6, Y6
	JUDGE(0, Y7, Y8)
	JUDGE(32, Y9, Y10)
	VEXTRACTI128 $1, Y6, X0
	VPADDQ       X0, X6, X6
	VPSHUFD      $0x4e, X6, X0
	VPADDQ       X0, X6, X6
	VMOVD        X6, survey_captures(SI)
	VZEROUPPER

	// JUDGE has left the empty points in the frame.
	MOVL    (TALLIES+4)(SP), CX
	MOVL    TALLIES(SP), AX
	SHLQ    $32, CX
	ORQ     AX, CX
	XORQ    $-1, CX
	JZ      done
	POPCNTQ CX, R9
	MOVQ    survey_posts(SI), R10

stack:
	TZCNTQ  CX, AX
	MOVBLZX BASES(SP)(AX*1), DX
	MOVBLZX POSTS(SP)(AX*1), BX
	MOVBLZX WORTHS(SP)(AX*1), AX
	ADDW    (R10)(DX*2), BX
	ANDL    $7, DX
	ADDW    survey_worths(SI)(DX*2), AX
	MOVW    AX, (DI)
	MOVW    BX, (DI)(R9*2)
	ADDQ    $2, DI
	BLSRQ   CX, CX
	JNZ     stack

done:
	RET
