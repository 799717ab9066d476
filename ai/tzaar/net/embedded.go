//go:build !(js && zar_simd)

package net

import "embed"

//go:embed networks/*.weights
var networks embed.FS

func shippedFile(name string) ([]byte, error) { return networks.ReadFile("networks/" + name) }
