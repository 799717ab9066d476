// Package policy guesses which steps of a position are good, far more cheaply than the network judges them.
// The search tries steps in that order, and leaves out the unlikely ones.
//
// A step has a few cues, such as "a tall stack moves to where nothing can capture it".
// Each cue has a learnt weight, and their sum is the step's logit.
package policy

import (
	"embed"
	"encoding/binary"

	"zar/engine/game"
)

//go:generate go run ./fit --game tzaar --out tzaar.policy
//go:generate go run ./fit --game tzaar-9x9 --out tzaar-9x9.policy
//go:generate go run ./fit --game tzaar-hex --out tzaar-hex.policy

const (
	// Rows bounds the numbers of the cues.
	Rows = 1 << 15
	// Unit is the weight that multiplies the odds of a step by e.
	Unit = 16
)

// Cues describe one step. Cue 0 stands for nothing.
type Cues [10]uint16

// Weights has the weight of each cue.
type Weights [Rows]int8

//go:embed *.policy
var files embed.FS

// Shipped returns the weights that the engine plays a board with.
func Shipped(rules game.Game) (*Weights, error) {
	file, err := files.Open(rules.Name() + ".policy")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	weights := new(Weights)
	return weights, binary.Read(file, binary.LittleEndian, weights[:])
}

// Logit returns a step's logit, in units of [Unit].
func (w *Weights) Logit(c *Cues) int {
	at := func(i int) int { return int(w[c[i]%Rows]) }
	return at(0) + at(1) + at(2) + at(3) + at(4) + at(5) + at(6) + at(7) + at(8) + at(9)
}
