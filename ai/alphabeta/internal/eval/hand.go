// Package eval judges Tzaar positions without searching.
package eval

import (
	"math/bits"

	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// Feature is one term of a score.
type Feature int16

// Verdict is what a look at a position tells, for the side to act.
type Verdict struct {
	Score int
	// Sharp tells that the side has forcing steps, and Endangered that it is about to lose a type.
	Sharp, Endangered bool
}

// Network adds up the terms.
type Network struct{}

// Load returns the evaluation of a game.
func Load(game.Game, string) (*Network, error) { return &Network{}, nil }

// Score is the sum of the terms.
func (*Network) Score(features []Feature) (score int) {
	for _, term := range features {
		score += int(term)
	}
	return score
}

// material rises steeply while a type is scarce.
func material(count int) int { return 70*count - 900/(count+1) }

// SquareFeatures weighs material by scarcity, strong pieces, safe places, threats and room to jump.
func SquareFeatures(list []Feature, b *tzaar.Board) ([]Feature, Verdict) {
	var verdict Verdict
	last := tzaar.Square(b.Size() - 1)
	for i, side := range [2]game.Side{b.Turn(), b.Turn().Other()} {
		own := b.Side(side)
		jumped, landings := b.Reach(side)
		threats := jumped.Without(own).Len()
		score := 40*own.And(b.Strong()).Len() + 2*landings.Len() + (20-10*i)*threats
		for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
			set := own.And(b.Kind(kind))
			score += material(set.Len())
			if set.Has(0) || set.Has(last) || set.Has(10*last) || set.Has(11*last) {
				score += 120 / set.Len()
			}
		}
		verdict.Sharp = verdict.Sharp || i == 0 && threats > 0
		list = append(list, Feature(score*(1-2*i)))
	}
	return list, verdict
}

// HexFeatures weighs material by scarcity, the tallest stack of each type and the captures at hand.
func HexFeatures(list []Feature, b *tzaarhex.Board) ([]Feature, Verdict) {
	var verdict Verdict
	for i, side := range [2]game.Side{b.Turn(), b.Turn().Other()} {
		score, captures := 0, 0
		for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
			tallest := 0
			for set := b.Stacks(side, kind); set != 0; set &= set - 1 {
				from := tzaarhex.Point(bits.TrailingZeros64(set))
				tallest = max(tallest, b.At(from).Height())
				for seen := from.Sees(b.Occupied()) &^ b.Side(side); seen != 0; seen &= seen - 1 {
					if b.At(tzaarhex.Point(bits.TrailingZeros64(seen))).Height() <= b.At(from).Height() {
						captures++
					}
				}
			}
			count := b.Count(side, kind)
			score += material(count) + min(tallest-1, 4)*(70+300/(count+1))
			verdict.Sharp = verdict.Sharp || i == 1 && count <= 2
		}
		list = append(list, Feature((score+8*captures-600/(captures+1))*(1-2*i)))
	}
	return list, verdict
}
