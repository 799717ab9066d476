//go:build zar_simd

package net

import "zar/ai/internal/hosted"

func shippedFile(name string) ([]byte, error) { return hosted.File(name) }
