package net

import (
	"embed"
	"fmt"

	"zar/engine/game"
)

//go:embed networks/*.weights
var networks embed.FS

// Load returns a game's network from a file, or the embedded one if the path is empty.
func Load(rules game.Game, path string) (*Network, error) {
	if path != "" {
		return ReadFile(path, rules.Name())
	}
	data, err := networks.ReadFile("networks/" + rules.Name() + ".weights")
	if err != nil {
		return nil, fmt.Errorf("%s is not a Tzaar game", rules.Name())
	}
	return Decode(data, rules.Name())
}
