package expectimax

import (
	"zar/ai/search"
	"zar/ai/tavla/met"
	"zar/engine/game"
	"zar/engine/tavla"
)

// Stakes returns what the side that is on roll, or has doubled, plays for.
func (p *Player) Stakes(position game.Position) search.Stakes {
	terms := p.termsOf(position.(tavla.Position).BeforeDouble())
	stakes := search.Stakes{Won: terms.standing.Won.Float(), Lost: terms.standing.Lost.Float(), MarsValue: terms.goal.Stakes.WinMars.Float() / 2}
	state := terms.goal.Cube
	if state == nil {
		return stakes
	}
	stakes.MarsValue = state.Stakes.WinMars.Float() / 2 // under the Jacoby rule the goal has another price
	if doubled := state.Doubled(); doubled != nil {
		stakes.TakePoint, stakes.LiveTakePoint = state.TakePoints()
		stakes.DoubledMarsValue = doubled.Stakes.WinMars.Float() / 2
	}
	return stakes
}

// Conceded returns the equity to a side of losing so many points now.
func (p *Player) Conceded(at game.Position, side game.Side, points int) float64 {
	position := at.(tavla.Position)
	rules, score, cube := position.Rules(), position.Score(), position.Cube().Value
	if rules.MatchLength == 0 {
		return -float64(points) / float64(cube)
	}
	table, winner := p.matchTable(rules), met.Away{Own: rules.MatchLength - score[side.Other()], Other: rules.MatchLength - score[side]}
	standing := table.Standing(winner, cube, rules.TripleMars)
	beyond := table.AfterWin(winner, points) - table.AfterWin(winner, cube)
	return -1 - 2*float64(beyond)/float64(standing.Won-standing.Lost)
}
