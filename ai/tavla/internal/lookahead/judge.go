// Package lookahead is the inner loop of Tavla play, shared by the search, the
// rollouts and self-play: it judges a board, finds the best move of a roll, and
// takes the mean over the 21 rolls. It allocates nothing once it is warm.
package lookahead

import (
	"slices"

	"zar/ai/tavla/bearoff"
	"zar/ai/tavla/cube"
	"zar/ai/tavla/internal/odds"
	"zar/ai/tavla/net"
	"zar/engine/dice"
	"zar/engine/tavla"
)

// Choice is a play and what it leads to.
type Choice struct {
	Play tavla.Play
	// Next is the board after the play, as the opponent sees it.
	Next tavla.Board
	// Odds and Worth are those of the side that made the play.
	Odds  odds.Odds
	Worth odds.Worth
}

// Set gives the choice the odds of the side that made the play, and their worth at its stakes.
func (c *Choice) Set(o odds.Odds, stakes odds.Stakes) { c.Odds, c.Worth = o, stakes.Worth(o) }

// Sieve says which plays of a roll the pruner lets through to the large models.
type Sieve struct {
	// Most is the number of plays at most.
	Most int
	// Margin is how far under the best score a play may be, in units of [net.LogitUnit].
	Margin int32
}

// Judge evaluates on one goroutine.
type Judge struct {
	// Sieve applies to Best and Replies.
	Sieve Sieve
	// NoHitAndRun applies that house rule.
	NoHitAndRun bool
	// Cache, if not nil, remembers what the network said.
	Cache *Cache
	// Nodes counts the plays that were looked at, by the pruner or a large model.
	Nodes int64

	// Cubes gives the cubeful equities, for a [Goal] with a cube.
	Cubes cube.Evaluator

	network   *net.Network
	kernel    net.Kernel
	evaluator *net.Evaluator
	large     *net.Evaluator // made when first needed
	rolls     [21]dice.Roll
	focus     tavla.Board
	goal      Goal
	solved    bool // the bear-off tables know every successor of the focus
	plays     []tavla.Play
	scores    []int32
	choices   []Choice // the plays of Best and Replies that passed the sieve
	waiting   []waiting
	// seen has, by a board's hash, an index of waiting at which that board may be.
	seen [1 << 8]uint16
}

// New returns a judge that uses the network.
func New(network *net.Network, kernel net.Kernel, sieve Sieve) *Judge {
	return &Judge{Sieve: sieve, network: network, kernel: kernel, evaluator: net.NewEvaluator(network, kernel), rolls: dice.Distinct()}
}

// Known returns the odds of the side to roll, if the game is over or the bear-off tables cover it.
func Known(b *tavla.Board) (odds.Odds, bool) {
	switch {
	case b.Opponent.Done():
		return odds.Lost(&b.Mover), true
	case b.Mover.Done():
		return odds.Lost(&b.Opponent).Flipped(), true
	case bearoff.Covers(b):
		return bearoff.Odds(b), true
	case odds.Stalemate(b):
		return odds.Odds{Win: odds.Certain / 2}, true
	}
	return odds.Odds{}, false
}

// Static returns the odds of the side to roll, with no look ahead.
func (j *Judge) Static(b *tavla.Board) odds.Odds {
	if known, ok := Known(b); ok {
		return known
	}
	return j.evaluator.Evaluate(b)
}

// StaticLarge is Static by the network's large model, if it has one, for a side that plays for a goal. It moves the focus.
func (j *Judge) StaticLarge(b *tavla.Board, goal Goal) odds.Odds {
	if known, ok := Known(b); ok {
		return known
	}
	evaluator := j.evaluatorOf(Large)
	evaluator.SetStakes(goal.Stakes)
	return evaluator.Evaluate(b)
}

func (j *Judge) evaluatorOf(size Size) *net.Evaluator {
	if size == Fast || !j.network.HasLarge() {
		return j.evaluator
	}
	if j.large == nil {
		j.large = net.NewLargeEvaluator(j.network, j.kernel)
	}
	return j.large
}

// Focus sets the board whose plays the other methods choose among, and what its mover plays for.
func (j *Judge) Focus(b *tavla.Board, stakes odds.Stakes) { j.Aim(b, Goal{Stakes: stakes}) }

// Aim is Focus for any goal.
func (j *Judge) Aim(b *tavla.Board, goal Goal) {
	j.focus, j.goal, j.solved = *b, goal, bearoff.Covers(b)
	j.evaluator.SetStakes(goal.Stakes)
	j.evaluator.Focus(b)
}

// Plays returns the plays of a roll from the focus that pass the sieve. They are valid until the next call.
func (j *Judge) Plays(roll dice.Roll, sieve Sieve) []tavla.Play {
	j.plays = j.focus.AppendPlays(j.plays[:0], roll)
	plays := j.plays
	if j.NoHitAndRun {
		plays = j.focus.WithoutHitAndRun(plays)
	}
	j.Nodes += int64(len(plays))
	if len(plays) == 1 || j.solved {
		return plays
	}
	j.scores = slices.Grow(j.scores[:0], len(plays))[:len(plays)]
	j.evaluator.Rank(j.scores, plays)
	return sift(plays, j.scores, sieve)
}

// sift moves the plays that pass the sieve to the front, and returns them.
func sift(plays []tavla.Play, scores []int32, sieve Sieve) []tavla.Play {
	floor := int64(slices.Max(scores)) - int64(sieve.Margin)
	kept := 0
	for i, score := range scores {
		plays[kept], scores[kept] = plays[i], score
		kept += int(uint64(floor-int64(score)-1) >> 63)
	}
	if kept <= sieve.Most {
		return plays[:kept]
	}
	for place := range sieve.Most {
		best := place
		for i := place + 1; i < kept; i++ {
			if scores[i] > scores[best] {
				best = i
			}
		}
		plays[place], plays[best] = plays[best], plays[place]
		scores[best] = scores[place]
	}
	return plays[:sieve.Most]
}

// Best finds the statically best play of a roll from the focus.
func (j *Judge) Best(best *Choice, roll dice.Roll) {
	j.choices = AppendChoices(j.choices[:0], j.Plays(roll, j.Sieve))
	j.Weigh(j.choices)
	*best = *BestOf(j.choices)
}

// BestOf returns the first choice of the highest equity.
func BestOf(choices []Choice) *Choice {
	best := 0
	for i := range choices {
		if choices[i].Worth > choices[best].Worth {
			best = i
		}
	}
	return &choices[best]
}

// Replies are the best play of each roll, in the order of [dice.Distinct].
type Replies [21]Choice

// Of returns the choice for a roll.
func (r *Replies) Of(roll dice.Roll) *Choice { return &r[roll.High()*(roll.High()-1)/2+roll.Low()-1] }

// Replies finds the best play of every roll in an unfinished game, and returns the
// mean of their odds: the odds of the side to roll, one turn deep. It moves the focus.
func (j *Judge) Replies(replies *Replies, b *tavla.Board, stakes odds.Stakes) odds.Odds {
	return j.RepliesFor(replies, b, Goal{Stakes: stakes}, Fast)
}

// RepliesFor is Replies for any goal. The fast model picks each play, and that of the given size evaluates it.
func (j *Judge) RepliesFor(replies *Replies, b *tavla.Board, goal Goal, size Size) odds.Odds {
	j.Aim(b, goal)
	// The plays of all rolls are weighed as one batch.
	var bounds [len(replies) + 1]int
	j.choices = j.choices[:0]
	for i, roll := range &j.rolls {
		j.choices = AppendChoices(j.choices, j.Plays(roll, j.Sieve))
		bounds[i+1] = len(j.choices)
	}
	j.Weigh(j.choices)
	for i := range replies {
		replies[i] = *BestOf(j.choices[bounds[i]:bounds[i+1]])
	}
	if size == Large && j.network.HasLarge() && b.Contact() {
		j.WeighBy(replies[:], Large)
	}
	var sum odds.Sum
	for i, roll := range &j.rolls {
		sum.Add(replies[i].Odds, roll.Ways())
	}
	return sum.Mean()
}
