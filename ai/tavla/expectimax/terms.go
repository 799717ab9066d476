package expectimax

import (
	"zar/ai/search"
	"zar/ai/tavla/cube"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/met"
	"zar/engine/game"
	"zar/engine/tavla"
)

// terms are what the side on roll plays for.
type terms struct {
	goal lookahead.Goal
	// points are the stakes of the game alone, without a cube.
	points   eval.Stakes
	inMatch  bool
	standing met.Standing
	// cubeValue is 1 without a cube.
	cubeValue   int
	noHitAndRun bool
}

// tables are the player's match equity table and states of the cube, each kept while it fits.
type tables struct {
	variant    tavla.Variant
	file       *met.File // nil for zar's own table
	match      *met.Table
	matchRules game.Rules
	cubes      *cube.Game
}

// UseTable makes the player take a match equity table for some rules, in place of its own.
// The generator of that table rolls out each score with the part that it has so far.
func (p *Player) UseTable(table *met.Table, rules game.Rules) {
	p.match, p.matchRules, p.cubes = table, rules, nil
}

func (t *tables) matchTable(rules game.Rules) *met.Table {
	switch {
	case rules.MatchLength == 0:
		return nil
	case t.match != nil && t.matchRules == rules:
		return t.match
	case !rules.Cube:
		t.match = met.Cubeless(t.variant, rules)
	case t.file != nil:
		t.match = t.file.Table(t.variant, rules)
	default:
		t.match = met.Cubeful(t.variant, rules)
	}
	t.matchRules = rules
	return t.match
}

// termsOf takes a position in which no double is offered.
func (t *tables) termsOf(position tavla.Position) terms {
	rules, score, turn := position.Rules(), position.Score(), position.Turn()
	terms := terms{points: eval.PointsPlay(rules.TripleMars), inMatch: rules.MatchLength > 0, cubeValue: 1, noHitAndRun: rules.NoHitAndRun}
	switch {
	case rules.Cube:
		wanted := cube.Terms{Rules: rules, Crawford: position.Cube().Crawford}
		if terms.inMatch {
			wanted.Score = score
		}
		if t.cubes == nil || t.cubes.Terms() != wanted {
			t.cubes = cube.NewGame(wanted, t.matchTable(rules))
		}
		state := t.cubes.State(position.Cube(), turn)
		terms.goal, terms.standing, terms.cubeValue = lookahead.GoalOf(state), state.Standing, position.Cube().Value
	case terms.inMatch:
		away := met.Away{Own: rules.MatchLength - score[turn], Other: rules.MatchLength - score[turn.Other()]}
		terms.standing = t.matchTable(rules).Standing(away, 1, rules.TripleMars)
		terms.goal.Stakes = terms.standing.Stakes
	default:
		terms.goal.Stakes = terms.points
	}
	return terms
}

// flipped returns the terms of the other side, in a game with the cube.
func (t terms) flipped() terms {
	t.goal = t.goal.Flipped()
	t.standing = t.goal.Cube.Standing
	return t
}

// score converts the probabilities of the side on roll, and the equity that ranks its moves.
func (t *terms) score(o eval.Probabilities, ranked eval.Equity) search.Score {
	equity := t.points.Equity(o)
	share := func(chance uint16) float64 { return float64(chance) / eval.Certain }
	chances := &search.Chances{
		Equity: equity.Float(), Win: share(o.Win), WinMars: share(o.WinMars), LoseMars: share(o.LoseMars),
		WinTriple: share(o.WinTriple), LoseTriple: share(o.LoseTriple), PaysTriple: t.points.WinTriple != 0,
		InMatch: t.inMatch, Normalised: ranked.Float(),
	}
	if t.goal.Cube != nil {
		chances.HasCube, chances.Cubeful = true, chances.Normalised
	}
	if t.inMatch {
		chances.MWC = t.standing.MWC(ranked)
	}
	// The offset makes the division round to the nearest for both signs.
	const offset = 4000
	cp := (2000*int64(equity)+(2*offset+1)*int64(eval.Point))/(2*int64(eval.Point)) - offset
	return search.Score{CP: int(cp), Chances: chances}
}
