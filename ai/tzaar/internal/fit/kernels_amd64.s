#include "go_asm.h"
#include "textflag.h"

// A row is 512 bytes, and its second half begins at 256.
#define LOW(op) \
	op(0, Y0); op(32, Y1); op(64, Y2); op(96, Y3); op(128, Y4); op(160, Y5); op(192, Y6); op(224, Y7)
#define HIGH(op) \
	op(256, Y8); op(288, Y9); op(320, Y10); op(352, Y11); op(384, Y12); op(416, Y13); op(448, Y14); op(480, Y15)

#define ZERO(at, y) VXORPS y, y, y
#define LOAD(at, y) VMOVUPS at(DI), y
#define STORE(at, y) VMOVUPS y, at(DI)
#define ADDROW(at, y) VADDPS at(AX), y, y
#define ADDTOROW(at, y) VADDPS at(AX), y, Y8; VMOVUPS Y8, at(AX)

// AX gets the row of the feature in place BX.
#define ROW MOVWLZX (SI)(BX*2), AX; SHLQ $9, AX; ADDQ DX, AX

// func gatherAVX2(sums *vector, rows []vector, features []net.Feature)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-56
	MOVQ sums+0(FP), DI
	MOVQ rows_base+8(FP), DX
	MOVQ features_base+32(FP), SI
	MOVQ features_len+40(FP), BX
	LOW(ZERO)
	HIGH(ZERO)

next:
	DECQ BX
	JS   done
	ROW
	LOW(ADDROW)
	HIGH(ADDROW)
	JMP  next

done:
	LOW(STORE)
	HIGH(STORE)
	VZEROUPPER
	RET

// func scatterAVX2(slopes *vector, rows []vector, features []net.Feature)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-56
	MOVQ slopes+0(FP), DI
	MOVQ rows_base+8(FP), DX
	MOVQ features_base+32(FP), SI
	MOVQ $2, CX

half:
	MOVQ features_len+40(FP), BX
	LOW(LOAD)

next:
	DECQ BX
	JS   done
	ROW
	LOW(ADDTOROW)
	JMP  next

done:
	ADDQ $256, DI
	ADDQ $256, DX
	DECQ CX
	JNZ  half
	VZEROUPPER
	RET

// func activateAVX2(clipped, sums, head *vector, limits *[3]float32) float32
TEXT ·activateAVX2(SB), NOSPLIT, $0-36
	MOVQ         clipped+0(FP), DI
	MOVQ         sums+8(FP), SI
	MOVQ         head+16(FP), DX
	MOVQ         limits+24(FP), BX
	VXORPS       Y0, Y0, Y0
	VXORPS       Y4, Y4, Y4
	VBROADCASTSS (BX), Y5
	VSUBPS       Y5, Y4, Y6
	XORQ         AX, AX

next:
	VMAXPS      (SI)(AX*1), Y4, Y1
	VMAXPS      256(SI)(AX*1), Y6, Y2
	VMINPS      Y5, Y1, Y1
	VMINPS      Y5, Y2, Y2
	VMOVUPS     Y1, (DI)(AX*1)
	VMOVUPS     Y2, 256(DI)(AX*1)
	VMULPS      Y2, Y1, Y1
	VFMADD231PS (DX)(AX*1), Y1, Y0
	ADDQ        $32, AX
	CMPQ        AX, $256
	JNE         next

	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+32(FP)
	VZEROUPPER
	RET

// SLOPE replaces a sum by what came through its clip, plus the pull on it.
#define SLOPE(at, clipped, through) \
	VMOVUPS     at(DI)(AX*1), Y3 \
	VCMPPS      $0, clipped, Y3, Y4 \
	VANDPS      Y4, through, through \
	VMINPS      Y11, Y3, Y4 \
	VMAXPS      Y12, Y4, Y4 \
	VSUBPS      Y4, Y3, Y3 \
	VFMADD231PS Y13, Y3, through \
	VMOVUPS     through, at(DI)(AX*1)

// func backwardAVX2(sums, clipped, head, gradient *vector, limits *[3]float32, miss float32)
TEXT ·backwardAVX2(SB), NOSPLIT, $0-44
	MOVQ         sums+0(FP), DI
	MOVQ         clipped+8(FP), SI
	MOVQ         head+16(FP), DX
	MOVQ         gradient+24(FP), CX
	MOVQ         limits+32(FP), BX
	VBROADCASTSS miss+40(FP), Y10
	VBROADCASTSS 4(BX), Y11
	VXORPS       Y12, Y12, Y12
	VSUBPS       Y11, Y12, Y12
	VBROADCASTSS 8(BX), Y13
	XORQ         AX, AX

next:
	VMOVUPS     (SI)(AX*1), Y0
	VMOVUPS     256(SI)(AX*1), Y1
	VMULPS      Y0, Y1, Y2
	VFMADD213PS (CX)(AX*1), Y10, Y2
	VMOVUPS     Y2, (CX)(AX*1)
	VMULPS      (DX)(AX*1), Y10, Y2
	VMULPS      Y1, Y2, Y5
	VMULPS      Y0, Y2, Y6
	SLOPE(0, Y0, Y5)
	SLOPE(256, Y1, Y6)
	ADDQ        $32, AX
	CMPQ        AX, $256
	JNE         next
	VZEROUPPER
	RET

// MOMENT moves a moment a share of the way to a value, and leaves it in that value's register.
#define MOMENT(moment, share, value) \
	VSUBPS      moment, value, value \
	VFMADD213PS Y9, share, value \
	VADDPS      moment, value, value \
	VMOVUPS     value, moment

// func adamAVX2(weights, gradient, momentum, variance *vector, s *step)
TEXT ·adamAVX2(SB), NOSPLIT, $0-40
	MOVQ         weights+0(FP), DI
	MOVQ         gradient+8(FP), SI
	MOVQ         momentum+16(FP), CX
	MOVQ         variance+24(FP), DX
	MOVQ         s+32(FP), BX
	VXORPS       Y6, Y6, Y6
	VBROADCASTSS step_momentum(BX), Y7
	VBROADCASTSS step_variance(BX), Y8
	VBROADCASTSS step_tiny(BX), Y9
	VBROADCASTSS step_floor(BX), Y10
	VBROADCASTSS step_rate(BX), Y11
	VBROADCASTSS step_keep(BX), Y12
	VBROADCASTSS step_low(BX), Y13
	VBROADCASTSS step_high(BX), Y14
	XORQ         AX, AX

next:
	VMOVUPS      (SI)(AX*1), Y0
	VMOVUPS      Y6, (SI)(AX*1)
	VMULPS       Y0, Y0, Y1
	MOMENT((CX)(AX*1), Y7, Y0)
	MOMENT((DX)(AX*1), Y8, Y1)
	VSQRTPS      Y1, Y1
	VADDPS       Y10, Y1, Y1
	VDIVPS       Y1, Y0, Y0
	VMULPS       (DI)(AX*1), Y12, Y2
	VFNMADD231PS Y11, Y0, Y2
	VMAXPS       Y13, Y2, Y2
	VMINPS       Y14, Y2, Y2
	VMOVUPS      Y2, (DI)(AX*1)
	ADDQ         $32, AX
	CMPQ         AX, $512
	JNE          next
	VZEROUPPER
	RET
