package expectimax

import (
	"zar/ai/tavla/bearoff"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/internal/odds"
	"zar/engine/dice"
	"zar/engine/tavla"
)

// settled reports whether looking ahead cannot change the odds of a board.
func settled(b *tavla.Board) bool { return b.Opponent.Done() || b.Mover.Done() || bearoff.Exact(b) }

// value returns the odds of the side to roll, depth turns deep; depth is at least 1.
// Once the job has stopped, the result means nothing.
func (w *worker) value(b *tavla.Board, stakes odds.Stakes, depth int) odds.Odds {
	if settled(b) {
		known, _ := lookahead.Known(b)
		return known
	}
	cache := w.judge.Cache
	var key lookahead.Key
	if cache != nil {
		key = cache.Key(b, w.way(stakes, depth))
		if cached, ok := cache.Get(key); ok {
			return cached
		}
	}
	if w.halted() {
		return odds.Odds{}
	}
	if len(w.replies) < depth {
		w.replies = make([]lookahead.Replies, depth)
	}
	replies := &w.replies[depth-1]
	result := w.judge.Replies(replies, b, stakes)
	if depth > 1 {
		var sum odds.Sum
		for i, roll := range dice.Distinct() {
			sum.Add(w.value(&replies[i].Next, stakes.Flipped(), depth-1).Flipped(), roll.Ways())
		}
		result = sum.Mean()
	}
	if cache != nil && !w.job.stopped.Load() {
		cache.Put(key, result)
	}
	return result
}

// way hashes all but the board on which a searched value depends.
func (w *worker) way(stakes odds.Stakes, depth int) uint64 {
	if depth *= 2; w.judge.NoHitAndRun {
		depth++
	}
	wins := uint64(stakes.WinMars)<<32 | uint64(stakes.WinTriple)
	losses := uint64(stakes.LoseMars)<<32 | uint64(stakes.LoseTriple)
	return lookahead.Mix(lookahead.Mix(wins, losses), uint64(depth))
}
