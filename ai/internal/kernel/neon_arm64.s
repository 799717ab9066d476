#include "textflag.h"

// Instructions that Go's assembler lacks, on 16-bit lanes. They take register numbers, the destination last.
#define OP(code, m, n, d) WORD $(code | m<<16 | n<<5 | d)
#define SQRDMULH(m, n, d) OP(0x6e60b400, m, n, d)
#define SMAX(m, n, d) OP(0x4e606400, m, n, d)
#define SQSHL2(n, d) OP(0x4f127400, 0, n, d)

// MULADD adds the products of eight lanes to the 32-bit lanes of two registers.
#define MULADD(m, n, low, high) OP(0x0e608000, m, n, low); OP(0x4e608000, m, n, high)

// NARROW shifts two registers right by 12 bits into one, saturating, and cuts it off at zero. V31 is zero.
#define NARROW(low, high, d) OP(0x0f149400, 0, low, d); OP(0x4f149400, 0, high, d); SMAX(31, d, d)

// GATE leaves its result in opener. V31 is zero.
#define GATE(opener, signal) SMAX(31, opener, opener); SQSHL2(opener, opener); SQSHL2(signal, signal); SQRDMULH(signal, opener, opener)

// EACH runs a macro on four groups of four registers, which stand for 256 bytes.
#define EACH(op) op(V0, V1, V2, V3); op(V4, V5, V6, V7); op(V8, V9, V10, V11); op(V12, V13, V14, V15)
#define LOAD(a, b, c, d) VLD1.P 64(R1), [a.H8, b.H8, c.H8, d.H8]
#define STORE(a, b, c, d) VST1.P [a.H8, b.H8, c.H8, d.H8], 64(R0)
#define FETCH VLD1.P 64(R8), [V16.H8, V17.H8, V18.H8, V19.H8]
#define SUM(a, b, c, d) VADD V16.H8, a.H8, a.H8; VADD V17.H8, b.H8, b.H8; VADD V18.H8, c.H8, c.H8; VADD V19.H8, d.H8, d.H8
#define ADDROW(a, b, c, d) FETCH; SUM(a, b, c, d)
#define ADDSCALED(a, b, c, d) FETCH; SQRDMULH(20, 16, 16); SQRDMULH(20, 17, 17); SQRDMULH(20, 18, 18); SQRDMULH(20, 19, 19); SUM(a, b, c, d)
#define SUBROW(a, b, c, d) FETCH; VSUB V16.H8, a.H8, a.H8; VSUB V17.H8, b.H8, b.H8; VSUB V18.H8, c.H8, c.H8; VSUB V19.H8, d.H8, d.H8
#define HALF(a, b, c, d) VDUP R9, a.S4; VDUP R9, b.S4; VDUP R9, c.S4; VDUP R9, d.S4

// ENTRIES adds the entries' rows to the base, in registers. The least value needs no product, which could saturate.
#define ENTRIES \
	MOVD    dst+0(FP), R0;           \
	MOVD    base+8(FP), R1;          \
	MOVD    rows_base+16(FP), R2;    \
	MOVD    entries_base+40(FP), R5; \
	MOVD    entries_len+48(FP), R6;  \
	EACH(LOAD);                      \
	CBZ     R6, done;                \
entry:                               \
	MOVHU.P 2(R5), R8;               \
	ADD     R8<<8, R2, R8;           \
	MOVHU.P 2(R5), R7;               \
	CMP     $0x8000, R7;             \
	BEQ     least;                   \
	VDUP    R7, V20.H8;              \
	EACH(ADDSCALED);                 \
	SUBS    $1, R6;                  \
	BNE     entry;                   \
	B       done;                    \
least:                               \
	EACH(SUBROW);                    \
	SUBS    $1, R6;                  \
	BNE     entry;                   \
done:

// func accumulateNEON(dst, base *Chunk, rows []Chunk, entries []Entry)
TEXT ·accumulateNEON(SB), NOSPLIT, $0-64
	ENTRIES
	EACH(STORE)
	RET

// func gateNEON(dst *Gated, base *Chunk, rows []Chunk, entries []Entry)
TEXT ·gateNEON(SB), NOSPLIT, $0-64
	ENTRIES
	VEOR V31.B16, V31.B16, V31.B16
	GATE(0, 8); GATE(1, 9); GATE(2, 10); GATE(3, 11)
	GATE(4, 12); GATE(5, 13); GATE(6, 14); GATE(7, 15)
	STORE(V0, V1, V2, V3)
	STORE(V4, V5, V6, V7)
	RET

// PAIR spreads the two inputs in R7 over V20 and V21.
#define PAIR VDUP R7, V20.H8; LSR $16, R7; VDUP R7, V21.H8

// PRODUCTS adds that pair's share to eight outputs.
#define PRODUCTS(low, high) VLD2.P 32(R2), [V16.H8, V17.H8]; MULADD(20, 16, low, high); MULADD(21, 17, low, high)

// func layerNEON(dst, src, weights []int16)
TEXT ·layerNEON(SB), NOSPLIT, $0-72
	MOVD dst_base+0(FP), R0
	MOVD dst_len+8(FP), R3
	MOVD weights_base+48(FP), R2
	MOVD $2048, R9
	VEOR V31.B16, V31.B16, V31.B16

chunk:
	MOVD src_base+24(FP), R1
	MOVD src_len+32(FP), R4
	EACH(HALF)

pair:
	MOVWU.P 4(R1), R7
	CBZ     R7, idle
	PAIR
	PRODUCTS(0, 1); PRODUCTS(2, 3); PRODUCTS(4, 5); PRODUCTS(6, 7)
	PRODUCTS(8, 9); PRODUCTS(10, 11); PRODUCTS(12, 13); PRODUCTS(14, 15)
	B       next

idle:
	ADD $256, R2

next:
	SUBS $2, R4
	BNE  pair
	NARROW(0, 1, 0); NARROW(2, 3, 1); NARROW(4, 5, 2); NARROW(6, 7, 3)
	NARROW(8, 9, 4); NARROW(10, 11, 5); NARROW(12, 13, 6); NARROW(14, 15, 7)
	STORE(V0, V1, V2, V3)
	STORE(V4, V5, V6, V7)
	SUBS $64, R3
	BNE  chunk
	RET

// func headNEON(dst *[HeadOutputs]int32, src, weights []int16)
TEXT ·headNEON(SB), NOSPLIT, $0-56
	MOVD dst+0(FP), R0
	MOVD src_base+8(FP), R1
	MOVD src_len+16(FP), R4
	MOVD weights_base+32(FP), R2
	VEOR V0.B16, V0.B16, V0.B16
	VEOR V1.B16, V1.B16, V1.B16

pair:
	MOVWU.P 4(R1), R7
	PAIR
	PRODUCTS(0, 1)
	SUBS    $2, R4
	BNE     pair
	VST1    [V0.S4, V1.S4], (R0)
	RET

#define WEIGH(opener, signal, weights) GATE(opener, signal); MULADD(weights, opener, 16, 17)

// func rankNEON(scores []int32, base *Chunk, head *Gated, rows []Chunk, picks []uint16, perMove int)
TEXT ·rankNEON(SB), NOSPLIT, $0-96
	MOVD   scores_base+0(FP), R0
	MOVD   scores_len+8(FP), R3
	MOVD   head+32(FP), R4
	MOVD   rows_base+40(FP), R2
	MOVD   picks_base+64(FP), R5
	VLD1.P 64(R4), [V20.H8, V21.H8, V22.H8, V23.H8]
	VLD1   (R4), [V24.H8, V25.H8, V26.H8, V27.H8]
	VEOR   V31.B16, V31.B16, V31.B16
	CBZ    R3, done

move:
	MOVD base+24(FP), R1
	MOVD perMove+88(FP), R6
	EACH(LOAD)

pick:
	MOVHU.P 2(R5), R8
	ADD     R8<<8, R2, R8
	EACH(ADDROW)
	SUBS    $1, R6
	BNE     pick

	VEOR   V16.B16, V16.B16, V16.B16
	VEOR   V17.B16, V17.B16, V17.B16
	WEIGH(0, 8, 20); WEIGH(1, 9, 21); WEIGH(2, 10, 22); WEIGH(3, 11, 23)
	WEIGH(4, 12, 24); WEIGH(5, 13, 25); WEIGH(6, 14, 26); WEIGH(7, 15, 27)
	VADD   V17.S4, V16.S4, V16.S4
	VADDV  V16.S4, V16
	VMOV   V16.S[0], R7
	MOVW.P R7, 4(R0)
	SUBS   $1, R3
	BNE    move

done:
	RET
