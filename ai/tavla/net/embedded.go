//go:build !(js && zar_simd)

package net

import (
	_ "embed" // the shipped networks

	"zar/engine/tavla"
)

var (
	//go:embed tavla.net
	tavlaFile []byte
	//go:embed nardy.net
	nardyFile []byte
)

func shippedFile(variant tavla.Variant) ([]byte, error) {
	if variant == tavla.Nardy {
		return nardyFile, nil
	}
	return tavlaFile, nil
}
