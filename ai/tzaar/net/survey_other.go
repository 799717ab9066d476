//go:build !amd64 && !arm64

package net

import "zar/engine/tzaarhex"

func surveyStacks(b *tzaarhex.Board, s *survey, out *[256]Feature) { surveyGo(b, s, out) }
