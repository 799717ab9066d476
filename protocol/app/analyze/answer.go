package analyze

import (
	"context"
	"errors"
	"time"

	"zar/ai/review"
	"zar/ai/search"
	"zar/engine/game"
	"zar/protocol/app/internal/analyst"
)

// DefaultNodes bounds a search in a game without dice, if no limit is given.
const DefaultNodes = 1_000_000

// answer is what was found for one item.
type answer struct {
	*item
	position game.Position
	// lines are the best moves. For a position before its roll there is one, without a move.
	lines  []search.Line
	played *search.Line
}

// loss is what a line gives away against the best.
func (a *answer) loss(line search.Line) float64 { return review.Loss(a.lines[0].Score, line.Score) }

// roll returns the dice, or "" if there are none.
func (a *answer) roll() string {
	if diced, ok := a.position.(game.Diced); ok && !diced.Roll().IsZero() {
		return diced.Roll().String()
	}
	return ""
}

// solve answers an item with a player that has been reset, or sets the item's error.
func (o *Options) solve(ctx context.Context, player search.Player, it *item) (a answer) {
	a.item = it
	var played game.Move
	if it.err == nil {
		a.position, played, it.err = it.parse(it.game, it.house)
	}
	unrolled := it.diced && a.roll() == ""
	switch {
	case it.err != nil:
		return a
	case a.position.Result().Over():
		it.err = errors.New("the game is over")
		return a
	case o.Limits.Rollout > 0 && a.roll() == "":
		it.err = errors.New("a rollout needs a position with dice")
		return a
	}
	player.Reset()
	request := search.Request{History: game.NewHistory(a.position), Limits: analyst.Limits(o.Limits, it.diced, DefaultNodes), MultiPV: o.Top}
	if unrolled {
		a.lines = []search.Line{evaluate(ctx, player, request)}
		return a
	}
	a.lines = player.Search(ctx, request, nil).Lines
	if played != nil {
		a.played = new(review.LineOf(ctx, player, request, a.lines, played))
	}
	return a
}

// evaluate scores a position before its roll. It counts depth as a search counts
// it for the move that led here, so depth 1 is the static evaluation.
func evaluate(ctx context.Context, player search.Player, request search.Request) search.Line {
	limits := request.Limits
	at := func(ctx context.Context, depth int) search.Line {
		return search.Line{Score: player.Evaluate(ctx, request.History, depth-1), Depth: depth}
	}
	if limits.MoveTime == nil {
		if limits.Depth == 0 {
			limits.Depth = analyst.DefaultDepth
		}
		return at(ctx, limits.Depth)
	}
	start := time.Now()
	best := at(ctx, 1)
	ctx, cancel := context.WithDeadline(ctx, start.Add(*limits.MoveTime))
	defer cancel()
	for best.Depth != limits.Depth && best.Depth < search.MaxDepth {
		deeper := at(ctx, best.Depth+1)
		if ctx.Err() != nil {
			break
		}
		best = deeper
	}
	return best
}
