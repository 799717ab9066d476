//go:build !amd64

package net

import "zar/engine/tzaarhex"

func surveyStacks(b *tzaarhex.Board, s *survey, out *[256]Feature) { surveyGo(b, s, out) }

func takeCensus(b *tzaarhex.Board, bases *hexBases, c *census, out *[256]Feature) int {
	return takeCensusGo(b, bases, c, out)
}
