package levels

import "zar/engine/tavla"

// trait is something about a move that a person sees at a glance.
type trait int

const (
	blots      trait = iota // lone checkers that the opponent has yet to pass
	anyBlot                 // 1 if there is such a checker
	nearBlots               // those of them that one die can hit
	gates                   // points held by two checkers or more
	homeGates               // those of them at home
	hits                    // enemy checkers on the bar
	runners                 // checkers that are out of the opponent's home, or in long nardy past its head
	atHome                  // checkers that are at home or off
	pointsHeld              // in long nardy: points that the opponent has yet to pass
	longestRow              // the most of them in a row
	onHead                  // checkers on the head
	traitCount
)

// traits holds a number for each trait: how much of it a move has, or what one unit of it is worth.
type traits [traitCount]int

// traitsOf describes the move that led to a board, which the opponent is now to play.
func traitsOf(after *tavla.Board) traits {
	if after.Variant == tavla.Nardy {
		return nardyTraits(after)
	}
	own, exposed := &after.Opponent, exposedBlots(after)
	held := own.AtLeast(2) & tavla.Points
	var inRange tavla.Places
	for die := 1; die <= tavla.HomePoints; die++ {
		inRange |= after.Mover.AtLeast(1) >> die
	}
	return traits{
		blots:     exposed.Count(),
		anyBlot:   min(exposed.Count(), 1),
		nearBlots: (exposed & inRange).Count(),
		gates:     held.Count(),
		homeGates: (held & tavla.Home).Count(),
		hits:      int(after.Mover[tavla.Bar]),
		runners:   sum(own[:tavla.Bar-tavla.HomePoints]),
		atHome:    sum(own[:tavla.HomePoints+1]),
	}
}

// exposedBlots returns the lone checkers of the side that has just moved which
// an enemy checker has yet to pass, in the enemy's numbering.
func exposedBlots(after *tavla.Board) tavla.Places {
	lone := after.Opponent.AtLeast(1) &^ after.Opponent.AtLeast(2) & tavla.Points
	return lone.Mirrored() & (1<<after.Mover.Rearmost() - 1)
}

func sum(counts []uint8) int {
	total := 0
	for _, count := range counts {
		total += int(count)
	}
	return total
}

// appeal is what a move with these traits is worth to a player with that taste.
func (t traits) appeal(taste traits) int {
	total := 0
	for n, amount := range t {
		total += amount * taste[n]
	}
	return total
}
