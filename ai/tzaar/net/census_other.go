//go:build !amd64

package net

import "zar/engine/tzaarhex"

func takeCensus(b *tzaarhex.Board, bases *hexBases, c *census, out *[256]Feature) int {
	return takeCensusGo(b, bases, c, out)
}
