// What the files of vector code share. In all of them DI points at the vector, and Y15 is zero.

#include "go_asm.h"
#include "textflag.h"

// CONSTANT defines 32 bytes, and SPLAT a number in every lane.
#define CONSTANT(name, a, b, c, d) DATA name+0(SB)/8, $a; DATA name+8(SB)/8, $b; DATA name+16(SB)/8, $c; DATA name+24(SB)/8, $d; GLOBL name(SB), RODATA|NOPTR, $32
#define SPLAT(name, n) CONSTANT(name, ((n)<<32|(n)), ((n)<<32|(n)), ((n)<<32|(n)), ((n)<<32|(n)))

SPLAT(one<>, 1)
SPLAT(bias<>, 127)
SPLAT(faces<>, 63)
SPLAT(points<>, 0x1fffffe)
SPLAT(bar<>, 0x2000000)
SPLAT(nibbles<>, 0x0f0f0f0f)
SPLAT(ways<>, 0x00010202)
SPLAT(wordOnes<>, 0x00010001)
CONSTANT(bitCounts<>, 0x0302020102010100, 0x0403030203020201, 0x0302020102010100, 0x0403030203020201)

#define BEGIN MOVQ v+0(FP), DI; VPXOR Y15, Y15, Y15
#define SLOT(slot) (vector_values+32*(slot))(DI)

// ENEMY gives each side the lane of the other.
#define ENEMY(from, to) VPSHUFD $0xb1, from, to

// HIGHEST finds the highest bit of a number of at most 24 significant bits, as its exponent. For zero it is negative.
#define HIGHEST(from, to) VCVTDQ2PS from, to; VPSRLD $23, to, to; VPSUBD bias<>(SB), to, to

// NIBBLES looks up the low half of each byte of x in a table, into x, and the high half into Y13. It spoils Y14.
#define NIBBLES(table, x) \
	VMOVDQU table(SB), Y14;          \
	VPSRLD  $4, x, Y13;              \
	VPAND   nibbles<>(SB), x, x;     \
	VPAND   nibbles<>(SB), Y13, Y13; \
	VPSHUFB x, Y14, x;               \
	VPSHUFB Y13, Y14, Y13

// WAYS turns a set of rolls into the number of ways in which they fall. It spoils Y13 and Y14.
#define WAYS(x) NIBBLES(bitCounts<>, x); VPADDB Y13, x, x; VPMADDUBSW ways<>(SB), x, x; VPMADDWD wordOnes<>(SB), x, x

// COUNT counts the lowest six bits of x, as if they were doubles.
#define COUNT(x) VPAND faces<>(SB), x, x; VPSLLD $16, x, x; WAYS(x)

// DICE takes the faces in the lowest six bits of a register, and finds the
// rolls whose lower die is one of them, and whose higher die is. It spoils Y13 and Y14.
#define DICE(from, lows, highs) \
	VPSRLD $3, from, Y13;                    \
	VPERMD (vector_lows+32)(DI), Y13, Y14;   \
	VPERMD (vector_highs+32)(DI), Y13, Y13;  \
	VPERMD vector_lows(DI), from, lows;      \
	VPERMD vector_highs(DI), from, highs;    \
	VPOR   Y14, lows, lows;                  \
	VPOR   Y13, highs, highs
