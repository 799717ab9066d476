//go:build !amd64

package net

import "zar/engine/tzaarhex"

func forward(rows *[maxRows]narrowRow, features []Feature, output *narrowRow) (squares, linear int32) {
	return forwardGo(rows, features, output)
}

func surveyStacks(b *tzaarhex.Board, s *survey, out *[256]Feature) { surveyGo(b, s, out) }

func takeCensus(b *tzaarhex.Board, bases *hexBases, c *census, out *[256]Feature) int {
	return takeCensusGo(b, bases, c, out)
}
