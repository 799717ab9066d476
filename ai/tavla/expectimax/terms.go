package expectimax

import (
	"zar/ai/search"
	"zar/ai/tavla/bearoff"
	"zar/ai/tavla/internal/odds"
	"zar/engine/tavla"
)

// terms are what the side to move plays for.
type terms struct {
	// points are the stakes of the game alone, and stakes those that rank the moves.
	points, stakes odds.Stakes
	inMatch        bool
	standing       bearoff.Standing
	noHitAndRun    bool
}

func (p *Player) termsOf(position tavla.Position) terms {
	rules, score, turn := position.Rules(), position.Score(), position.Turn()
	t := terms{points: odds.PointsPlay(rules.TripleMars), noHitAndRun: rules.NoHitAndRun}
	t.stakes = t.points
	if t.inMatch = max(score[0], score[1]) < rules.MatchLength; t.inMatch {
		if p.table == nil || p.tableRules != rules {
			p.table, p.tableRules = bearoff.NewMatchTable(rules), rules
		}
		t.standing = p.table.Standing(score[turn], score[turn.Other()])
		t.stakes = t.standing.Stakes
	}
	return t
}

// score converts the odds of the side to move.
func (t *terms) score(o odds.Odds) search.Score {
	equity, worth := t.points.Worth(o), t.stakes.Worth(o)
	share := func(chance uint16) float64 { return float64(chance) / odds.Certain }
	chances := &search.Chances{
		Equity: equity.Float(), Win: share(o.Win), WinMars: share(o.WinMars), LoseMars: share(o.LoseMars),
		InMatch: t.inMatch, Normalised: worth.Float(),
	}
	if t.inMatch {
		chances.MWC = t.standing.MWC(worth)
	}
	// The offset makes the division round to the nearest for both signs.
	const offset = 4000
	cp := (2000*int64(equity)+(2*offset+1)*int64(odds.Point))/(2*int64(odds.Point)) - offset
	return search.Score{CP: int(cp), Chances: chances}
}
