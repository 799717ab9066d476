package net

import (
	"zar/ai/internal/cpu"
	"zar/engine/tzaarhex"
)

func takeCensus(b *tzaarhex.Board, bases *hexBases, c *census, out *[256]Feature) int {
	if cpu.Use.VBMI2 {
		keys := takeCensusAVX512(b.Cells(), hex, bases, c, out)
		if max(c.tallest[whole], c.tallest[4+whole]) <= keyHeights {
			return keys
		}
	}
	return takeCensusGo(b, bases, c, out)
}

func surveyStacks(b *tzaarhex.Board, s *survey, out *[256]Feature) {
	if cpu.Use.AVX2 {
		surveyAVX2(b.Cells(), hex, s, out, axes)
	} else {
		surveyGo(b, s, out)
	}
}

// takeCensusAVX512 is takeCensusGo, unless it finds a stack that is taller than keyHeights.
//
//go:noescape
func takeCensusAVX512(cells *[64]tzaarhex.Cell, tables *hexTables, bases *hexBases, c *census, out *[256]Feature) int

//go:noescape
func surveyAVX2(cells *[64]tzaarhex.Cell, tables *hexTables, s *survey, out *[256]Feature, axes *[3]axis)
