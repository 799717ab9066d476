// What the files of NEON code share. Go's assembler lacks many of the instructions, so all take register
// numbers: the left operand, the right one, and the destination. Lanes have 32 bits unless a name says otherwise.

#include "go_asm.h"
#include "textflag.h"

#define OP(code, a, b, to) WORD $((code) | (b)<<16 | (a)<<5 | (to))
#define BOTH(a, b, to) OP(0x4e201c00, a, b, to)
#define EITHER(a, b, to) OP(0x4ea01c00, a, b, to)
#define WITHOUT(a, b, to) OP(0x4e601c00, a, b, to)
#define PLUS(a, b, to) OP(0x4ea08400, a, b, to)
#define MINUS(a, b, to) OP(0x6ea08400, a, b, to)
#define TIMES(a, b, to) OP(0x4ea09c00, a, b, to)
#define LESSER(a, b, to) OP(0x6ea06c00, a, b, to)
#define OVER(a, b, to) OP(0x6ea03400, a, b, to)
#define MEET(a, b, to) OP(0x4ea08c00, a, b, to)
#define NONE(a, to) OP(0x4ea09800, a, 0, to)
#define UP(a, bits, to) OP(0x4f005400, a, 32+(bits), to)
#define DOWN(a, bits, to) OP(0x6f000400, a, 64-(bits), to)
#define LEADINGZEROS(a, to) OP(0x6ea04800, a, 0, to)
#define BYTECOUNTS(a, to) OP(0x4e205800, a, 0, to)
#define SUMHALVES(a, to) OP(0x6e602800, a, 0, to)
#define CLEAR(to) WITHOUT(to, to, to)

// SHIFT shifts each lane up by the lowest byte of another, or down if that is negative.
#define SHIFT(a, by, to) OP(0x6ea04400, a, by, to)

// ENEMY gives each side the lane of the other.
#define ENEMY(a, to) OP(0x4ea00800, a, 0, to)

// SPLAT puts a number in every lane. It spoils R9.
#define SPLAT(number, to) MOVD $(number), R9; OP(0x4e040c00, 9, 0, to)

// These take a general register's number and an offset. R0 points at the vector.
#define LOADAT(base, at, to) WORD $(0x3dc00000 | ((at)/16)<<10 | (base)<<5 | (to))
#define STOREAT(from, base, at) WORD $(0x3d800000 | ((at)/16)<<10 | (base)<<5 | (from))
#define LOAD(at, to) LOADAT(0, at, to)
#define STORE(from, at) STOREAT(from, 0, at)
#define SLOT(slot) (vector_values+16*(slot))

// The registers that BEGIN sets. The macros below spoil 20 to 24.
#define ONE 31
#define POINTS 30
#define FACES 29
#define BEGIN \
	SPLAT(1, ONE); SPLAT(0x1fffffe, POINTS); SPLAT(63, FACES); \
	SPLAT(7, 28); SPLAT(0x04040404, 27); SPLAT(0x03020100, 26); SPLAT(0x010202, 25)

// WAYS turns a set of rolls into the number of ways in which they fall.
#define WAYS(x) BYTECOUNTS(x, x); OP(0x4e209c00, x, 25, x); OP(0x6e202800, x, 0, x); SUMHALVES(x, x)

// SQUARE gives the square of the number of bits among the lowest six.
#define SQUARE(x) BOTH(x, FACES, x); BYTECOUNTS(x, x); TIMES(x, x, x)

// INDEX turns the lowest three bits into what LOOKUP takes, to find a number in a table of eight.
#define INDEX(a, to) BOTH(a, 28, to); TIMES(to, 27, to); PLUS(to, 26, to)
#define LOOKUP(table, index, to) LOAD(table, 22); LOAD((table)+16, 23); OP(0x4e002000, 22, index, to)

// DICE takes the faces in the lowest six bits of a register, and finds the
// rolls whose lower die is one of them, and whose higher die is.
#define ROLLS(tables, to) LOOKUP(tables, 20, to); LOOKUP(tables+32, 21, 24); EITHER(to, 24, to)
#define DICE(a, lows, highs) INDEX(a, 20); DOWN(a, 3, 21); INDEX(21, 21); ROLLS(vector_lows, lows); ROLLS(vector_highs, highs)
