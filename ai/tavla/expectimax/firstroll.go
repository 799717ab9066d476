package expectimax

import (
	"zar/ai/search"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// LuckIn measures the roll of the history's last position against those that could have come.
func (p *Player) LuckIn(history *game.History) search.Luck {
	luck := p.Luck(history.Position())
	if !thrownForTheStart(history) {
		return luck
	}
	// The luck of all 36 rolls adds up to zero, so the six doubles tell what the others lack.
	const unevenRolls = 30
	for _, roll := range dice.Distinct() {
		if roll.Double() {
			double := p.Luck(history.Position().(game.Diced).WithRoll(roll))
			luck.Equity += double.Equity / unevenRolls
			luck.MWC += double.MWC / unevenRolls
			luck.Normalised += double.Normalised / unevenRolls
		}
	}
	return luck
}

// thrownForTheStart reports whether the roll is the two dice that decided who starts, which are never a double.
func thrownForTheStart(history *game.History) bool {
	position := history.Position().(tavla.Position)
	return history.Len() == 0 && position.Rules().OpeningDice && position.AtStart() && !position.Roll().Double()
}
