package expectimax

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"zar/ai/search"
	"zar/ai/stats"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/internal/odds"
	"zar/engine/dice"
	"zar/engine/tavla"
)

const (
	// trialsPerBlock is how many games of each move are played between two looks at the standing.
	trialsPerBlock = 72
	// A move is dropped once it is behind the best by clearMargins times the 95% margin
	// of their difference. That is well over 1, because the standing is looked at often.
	clearMargins = 1.7
	leastTrials  = 2 * trialsPerBlock
	// longestTrial bounds the turns of one game. The network judges what is left.
	longestTrial = 1000
)

// tally is a sum of odds in 36ths, with the luck taken out: so one game's may lie outside 0 to 1.
type tally [5]int64

func (t *tally) add(o odds.Odds, weight int) {
	for i, chance := range [...]uint16{o.Win, o.WinMars, o.WinTriple, o.LoseMars, o.LoseTriple} {
		t[i] += int64(weight) * int64(chance)
	}
}

func (t *tally) worth(s odds.Stakes) float64 {
	extra := int64(s.WinMars)*t[1] + int64(s.WinTriple)*t[2] - int64(s.LoseMars)*t[3] - int64(s.LoseTriple)*t[4]
	return float64((2*t[0]-36*odds.Certain)*odds.Certain+extra) / (36 * odds.Certain * odds.Certain)
}

func (t *tally) mean(trials int) odds.Odds {
	chance := func(i int) uint16 {
		return uint16(min(max((t[i]+18*int64(trials))/(36*int64(trials)), 0), odds.Certain))
	}
	return odds.Odds{Win: chance(0), WinMars: chance(1), WinTriple: chance(2), LoseMars: chance(3), LoseTriple: chance(4)}.Ordered()
}

// contender is a move that is being rolled out.
type contender struct {
	candidate
	id    int
	sum   tally
	worth stats.Mean
	// lead is its lead over each other contender, by id, on the same dice.
	lead []stats.Mean
}

// rollOut picks the close moves by a search, and plays games after each until the best is clear or the limit is reached.
func (r *root) rollOut(live []candidate) search.Report {
	r.report(live)
	for depth := 1; depth < cmp.Or(r.limits.Depth, defaultDepth); depth++ {
		if live = live[:filterAfter(depth).keep(live, max(r.lines, 2))]; !r.deepen(live) {
			return r.report(live)
		}
		r.report(live)
	}
	live = live[:filterAfter(min(live[0].depth, 2)).keep(live, max(r.lines, 2))]
	field := make([]*contender, len(live))
	for id, c := range live {
		field[id] = &contender{candidate: c, id: id, lead: make([]stats.Mean, len(live))}
	}
	for done := 0; ; {
		block := min(trialsPerBlock, r.limits.Rollout-done)
		if !r.playBlock(field, done, block) {
			return r.report(live)
		}
		done += block
		slices.SortStableFunc(field, func(a, b *contender) int { return better(a.candidate, b.candidate) })
		live = live[:0]
		for _, c := range field {
			live = append(live, c.candidate)
		}
		var decided bool
		if field, decided = r.dropBeaten(field, done); decided || done == r.limits.Rollout {
			return r.report(live)
		}
		if blocks := done / trialsPerBlock; blocks&(blocks-1) == 0 || blocks%64 == 0 {
			r.report(live)
		}
	}
}

// playBlock plays the same n trials, from the given number on, after each move.
func (r *root) playBlock(field []*contender, first, n int) bool {
	results := make([]tally, n*len(field))
	if !r.share(len(results), nil, func(w *worker, i int) {
		results[i] = w.trial(field[i%len(field)].Next, trialDice(r.config.Seed, first+i/len(field)))
	}) {
		return false
	}
	for trial := range slices.Chunk(results, len(field)) {
		for i, c := range field {
			for f, chance := range trial[i] {
				c.sum[f] += chance
			}
			worth := trial[i].worth(r.terms.stakes)
			c.worth.Add(worth)
			for k, other := range field {
				c.lead[other.id].Add(worth - trial[k].worth(r.terms.stakes))
			}
		}
	}
	for _, c := range field {
		// No interval is wider than the whole range of results.
		const widest = 3
		c.trials, c.margin = first+n, min(c.worth.Margin(), widest)
		c.Set(c.sum.mean(c.trials), r.terms.stakes)
	}
	return true
}

// dropBeaten drops the sorted contenders that are clearly behind the best, but for
// those whose lines are wanted. It reports whether all others are clearly behind.
func (r *root) dropBeaten(field []*contender, trials int) (kept []*contender, decided bool) {
	if trials < leastTrials || len(field) == 1 {
		return field, false
	}
	decided = true
	for place, c := range field {
		lead := &field[0].lead[c.id]
		beaten := place > 0 && lead.Value() >= clearMargins*lead.Margin()
		if decided = decided && (beaten || place == 0); !beaten || place < r.lines {
			kept = append(kept, c)
		}
	}
	return kept, decided
}

// trialDice returns the dice of a trial. Every 36 trials have each first roll
// once, and each second roll; every 1,296 have each pair of them once.
func trialDice(seed uint64, trial int) func(turn int) dice.Roll {
	rng, shift := rand.NewPCG(seed, lookahead.Mix(seed, uint64(trial))), uint(lookahead.Mix(seed, 0)%1296)
	return func(turn int) dice.Roll {
		// A stride that shares no factor with 36 spreads a short run over the faces.
		switch n := uint(trial); turn {
		case 0:
			return dice.Nth(13*n + shift)
		case 1:
			return dice.Nth(17*n + n/36 + shift/36)
		}
		return dice.Nth(uint(rng.Uint64() % 36))
	}
}

// trial plays one game on from the board after a root move, at depth 1, and returns
// the result of the side that made that move, less the luck of every roll.
func (w *worker) trial(board tavla.Board, roll func(turn int) dice.Roll) (result tally) {
	var replies lookahead.Replies
	stakes, turn := w.job.terms.stakes, 0
	// ours turns the odds of the side to roll into those of the root's side.
	ours := func(o odds.Odds) odds.Odds {
		if turn%2 == 0 {
			return o.Flipped()
		}
		return o
	}
	for ; turn < longestTrial && !settled(&board) && !w.halted(); turn++ {
		stakes = stakes.Flipped()
		w.judge.Replies(&replies, &board, stakes)
		for i, each := range dice.Distinct() {
			result.add(ours(replies[i].Odds), each.Ways())
		}
		made := replies.Of(roll(turn))
		result.add(ours(made.Odds), -36)
		board = made.Next
	}
	result.add(ours(w.judge.Static(&board)), 36)
	return result
}
