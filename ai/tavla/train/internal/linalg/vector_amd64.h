#include "textflag.h"

// The assembler lacks VDPBF16PS. DOTS adds to register number sum the products of the pairs in two others.
#define DOTS(a, b, sum) \
	BYTE $0x62;                                                                               \
	BYTE $(0xf2^((((sum)>>3)&1)<<7)^(((a)>>4)<<6)^((((a)>>3)&1)<<5)^(((sum)>>4)<<4));         \
	BYTE $(0x7e^(((b)&15)<<3)); BYTE $(0x48^(((b)>>4)<<3)); BYTE $0x52;                       \
	BYTE $(0xc0|(((sum)&7)<<3)|((a)&7))

DATA  counting<>+0(SB)/8, $0x0706050403020100
DATA  counting<>+8(SB)/8, $0x0f0e0d0c0b0a0908
DATA  counting<>+16(SB)/8, $0x1716151413121110
DATA  counting<>+24(SB)/8, $0x1f1e1d1c1b1a1918
GLOBL counting<>(SB), RODATA|NOPTR, $32

// WANTED fills K1 if AX is 1, and else empties it.
#define WANTED NEGL AX; KMOVW AX, K1

#define SPLAT(number, reg) MOVL $number, AX; VPBROADCASTD AX, reg
