#include "go_asm.h"
#include "textflag.h"

// func forwardAVX2(rows *[maxRows]narrowRow, features []Feature, output *narrowRow) (squares, linear int32)
TEXT ·forwardAVX2(SB), NOSPLIT, $0-48
	MOVQ  rows+0(FP), AX
	MOVQ  features_base+8(FP), SI
	MOVQ  features_len+16(FP), CX
	MOVQ  output+32(FP), DI
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	TESTQ CX, CX
	JZ    activate

add:
	MOVWLZX (SI), DX
	ANDL    $(const_maxRows-1), DX
	SHLL    $6, DX
	VPADDW  (AX)(DX*1), Y0, Y0
	VPADDW  32(AX)(DX*1), Y1, Y1
	ADDQ    $2, SI
	DECQ    CX
	JNZ     add

activate:
	VEXTRACTI128 $1, Y1, X2
	VPEXTRW      $7, X2, DX
	MOVWLSX      DX, DX
	MOVL         DX, linear+44(FP)

	// Clip to 0..511.
	VPXOR    Y2, Y2, Y2
	VPCMPEQW Y3, Y3, Y3
	VPSRLW   $7, Y3, Y3
	VPMAXSW  Y2, Y0, Y0
	VPMAXSW  Y2, Y1, Y1
	VPMINSW  Y3, Y0, Y0
	VPMINSW  Y3, Y1, Y1

	// The high half of (x << 6) squared is x * x >> 4.
	VPSLLW   $6, Y0, Y0
	VPSLLW   $6, Y1, Y1
	VPMULHW  Y0, Y0, Y0
	VPMULHW  Y1, Y1, Y1
	VPMADDWD (DI), Y0, Y0
	VPMADDWD 32(DI), Y1, Y1

	VPADDD       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, DX
	MOVL         DX, squares+40(FP)
	VZEROUPPER
	RET
