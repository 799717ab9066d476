package levels

import (
	"cmp"
	"context"
	"math"
	"slices"

	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tavla"
)

// Engine is the full engine, which tells a level the equities.
type Engine interface {
	search.Player
	search.CubePlayer
	search.LuckMeter
	search.Appraiser
}

// player chooses by its level's taste. All that it says of a position's equity is the engine's.
type player struct {
	Engine
	level Level
	seed  uint64
}

// Player returns the level's player. It searches to the level's depth, unless
// the limits end the search sooner. Its lines come in the order in which it
// likes them, each with its true score. The seed decides its moods.
func (l Level) Player(full Engine, seed uint64) Engine { return player{full, l, seed} }

func (p player) Search(ctx context.Context, request search.Request, progress func(search.Report)) search.Report {
	request.Limits = p.level.limit(request.Limits)
	if p.level.mood == 0 && p.level.taste == (traits{}) {
		return p.Engine.Search(ctx, request, progress)
	}
	position, wanted := request.History.Position().(tavla.Position), max(request.MultiPV, 1)
	request.MultiPV = len(position.Plays())
	report := p.Engine.Search(ctx, request, nil)
	if report.Lines[0].Score.Mate <= 0 { // nobody overlooks the last checker
		p.sortByTaste(position, report.Lines)
	}
	report.Lines = report.Lines[:min(wanted, len(report.Lines))]
	if progress != nil {
		progress(report)
	}
	return report
}

// limit cuts limits down to the level's depth.
func (l Level) limit(limits search.Limits) search.Limits {
	limits.Depth = min(cmp.Or(limits.Depth, l.depth), l.depth)
	limits.Rollout, limits.Infinite = 0, false
	return limits
}

// sortByTaste puts the line that the player likes most first.
func (p player) sortByTaste(position tavla.Position, lines []search.Line) {
	taste, liking := p.tasteAt(position), make(map[game.Move]int, len(lines))
	for _, line := range lines {
		after := position.After(line.Moves[0].(tavla.Move)).Board()
		liking[line.Moves[0]] = int(math.Round(1000*line.Score.Chances.Normalised)) + traitsOf(&after).appeal(taste)
	}
	slices.SortStableFunc(lines, func(a, b search.Line) int { return liking[b.Moves[0]] - liking[a.Moves[0]] })
}

// tasteAt returns the level's taste with the one idea added that the player fixes on in a position.
func (p player) tasteAt(position tavla.Position) traits {
	ideas := []traits{
		{blots: -1},    // play safe
		{gates: 1},     // make a gate, any gate
		{homeGates: 1}, // close the home, however deep
		{hits: 1},      // hit, however loose
		{runners: 1},   // run
		{atHome: 1},    // hurry home
	}
	if position.Variant() == tavla.Nardy {
		ideas = nardyIdeas()
	}
	taste, chance := p.level.taste, chanceAt(position, p.seed)
	idea, weight := ideas[chance.IntN(len(ideas))], chance.IntN(p.level.mood+1)
	for n := range taste {
		taste[n] += weight * idea[n]
	}
	return taste
}
