package eval

import (
	"golang.org/x/sys/cpu"

	"zar/engine/tzaarhex"
)

func forward(rows *[maxRows]Row, features []Feature, output *Row) (squares, linear int32) {
	if cpu.X86.HasAVX2 {
		return forwardAVX2(rows, features, output)
	}
	return forwardGo(rows, features, output)
}

//go:noescape
func forwardAVX2(rows *[maxRows]Row, features []Feature, output *Row) (squares, linear int32)

func surveyStacks(b *tzaarhex.Board, s *survey, out *[256]Feature) {
	if cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2 {
		surveyAVX512(b.Cells(), hex, s, out)
	} else {
		surveyGo(b, s, out)
	}
}

//go:noescape
func surveyAVX512(cells *[64]tzaarhex.Cell, tables *hexTables, s *survey, out *[256]Feature)
