package net

import "zar/ai/internal/cpu"

func forward(rows *[maxRows]narrowRow, features []Feature, output *narrowRow) (squares, linear int32) {
	if cpu.Use.AVX2 {
		return forwardAVX2(rows, features, output)
	}
	return forwardGo(rows, features, output)
}

//go:noescape
func forwardAVX2(rows *[maxRows]narrowRow, features []Feature, output *narrowRow) (squares, linear int32)
