package levels

import (
	"cmp"
	"context"
	"slices"
	"time"

	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tavla"
)

// baseline is a player without a network. It looks one turn ahead whatever the
// limits, and its scores come from the pip counts alone.
type baseline struct {
	// order sorts the candidates, the one to play first.
	order func(position tavla.Position, candidates []candidate)
	// cube tells whether to double and whether to drop, given a guess at the doubler's equity.
	cube func(position tavla.Position, equity float64) (doubles, drops bool)
}

// candidate is a move with the board after it, as the opponent sees it.
type candidate struct {
	move  game.Move
	after tavla.Board
}

// NewRandom returns a player that takes each legal move with the same chance.
func NewRandom(config search.Config) (search.Player, error) {
	return baseline{func(position tavla.Position, candidates []candidate) {
		chanceAt(position, config.Seed).Shuffle(len(candidates), func(i, j int) {
			candidates[i], candidates[j] = candidates[j], candidates[i]
		})
	}, func(position tavla.Position, _ float64) (doubles, drops bool) {
		// A double at every other turn would end each game at once.
		const turnsToADouble = 8
		chance := chanceAt(position, config.Seed)
		return chance.IntN(turnsToADouble) == 0, chance.IntN(2) == 0
	}}, nil
}

// NewGreedy returns a player that sets the opponent back as far as it can, then
// bears off as many checkers as it can, and then leaves the fewest blots. In long nardy it grabs points instead.
func NewGreedy(search.Config) (search.Player, error) {
	return baseline{func(position tavla.Position, candidates []candidate) {
		order := greedier
		if position.Variant() == tavla.Nardy {
			order = greedierAtNardy
		}
		slices.SortStableFunc(candidates, order)
	}, func(_ tavla.Position, equity float64) (doubles, drops bool) {
		return equity > 0.4, equity > 0.6
	}}, nil
}

func greedier(a, b candidate) int {
	return cmp.Or(
		cmp.Compare(b.after.Mover.Pips(), a.after.Mover.Pips()),
		cmp.Compare(b.after.Opponent[tavla.Off], a.after.Opponent[tavla.Off]),
		cmp.Compare(exposedBlots(&a.after).Count(), exposedBlots(&b.after).Count()),
	)
}

func (b baseline) Search(_ context.Context, request search.Request, progress func(search.Report)) search.Report {
	start := time.Now()
	position := request.History.Position().(tavla.Position)
	var candidates []candidate
	for move := range position.Moves() {
		if len(request.Moves) == 0 || slices.Contains(request.Moves, move) {
			candidates = append(candidates, candidate{move, position.After(move.(tavla.Move)).Board()})
		}
	}
	b.order(position, candidates)
	report := search.Report{Nodes: int64(len(candidates))}
	for _, c := range candidates[:min(max(request.MultiPV, 1), len(candidates))] {
		score := raceScore(c.after.Mover.Pips() - c.after.Opponent.Pips() - worthOfTurn)
		report.Lines = append(report.Lines, search.Line{Moves: []game.Move{c.move}, Score: score, Depth: 1})
	}
	report.Elapsed = time.Since(start)
	if progress != nil {
		progress(report)
	}
	return report
}

func (baseline) Evaluate(_ context.Context, history *game.History, _ int) search.Score {
	board := history.Position().(tavla.Position).Board()
	return raceScore(board.Opponent.Pips() - board.Mover.Pips() + worthOfTurn)
}

func (baseline) Reset() {}

// worthOfTurn is the lead, in pips, of being the side to roll: half a roll.
const worthOfTurn = 4

// raceScore is a rough guess from a lead in pips. It knows neither mars nor the match score.
func raceScore(lead int) search.Score {
	const halfwayLead = 25 // the lead that is worth half a point
	cp := 1000 * lead / (max(lead, -lead) + halfwayLead)
	equity := float64(cp) / 1000
	return search.Score{CP: cp, Chances: &search.Chances{Equity: equity, Win: float64(1000+cp) / 2000, Normalised: equity}}
}
