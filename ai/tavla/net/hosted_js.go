//go:build zar_simd

package net

import (
	"zar/ai/internal/hosted"
	"zar/engine/tavla"
)

func shippedFile(variant tavla.Variant) ([]byte, error) {
	return hosted.File(tavla.Game{Variant: variant}.Name() + ".net")
}
