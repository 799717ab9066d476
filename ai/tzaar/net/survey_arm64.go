package net

import (
	"zar/ai/internal/cpu"
	"zar/engine/tzaarhex"
)

func surveyStacks(b *tzaarhex.Board, s *survey, out *[256]Feature) {
	if cpu.Use.NEON {
		surveyNEON(b.Cells(), hex, s, out, axes, b.Occupied())
	} else {
		surveyGo(b, s, out)
	}
}

//go:noescape
func surveyNEON(cells *[64]tzaarhex.Cell, tables *hexTables, s *survey, out *[256]Feature, axes *[3]axis, occupied uint64)
