// Package masters holds the Tavla players that are weaker than the full engine.
package masters

import "zar/engine/tavla"

// exposedBlots returns the lone checkers of the side that has just moved which
// an enemy checker has yet to pass, in the enemy's numbering.
func exposedBlots(after *tavla.Board) tavla.Places {
	blots := (after.Opponent.AtLeast(1) &^ after.Opponent.AtLeast(2) & tavla.Points).Mirrored()
	return blots & (1<<after.Mover.Rearmost() - 1)
}
