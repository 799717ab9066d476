// Package lookahead is the inner loop of Tavla play, shared by the search, the
// rollouts and self-play: it evaluates a board, finds the best move of a roll, and
// takes the mean over the 21 rolls. It allocates nothing once it is warm.
package lookahead

import (
	"slices"

	"zar/ai/tavla/bearoff"
	"zar/ai/tavla/cube"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/net"
	"zar/engine/dice"
	"zar/engine/tavla"
)

// Choice is a play and what it leads to.
type Choice struct {
	Play tavla.Play
	// Next is the board after the play, as the opponent sees it.
	Next tavla.Board
	// Probabilities and Equity are those of the side that made the play.
	Probabilities eval.Probabilities
	Equity        eval.Equity
}

// Set gives the choice the probabilities of the side that made the play, and their equity at its stakes.
func (c *Choice) Set(o eval.Probabilities, stakes eval.Stakes) {
	c.Probabilities, c.Equity = o, stakes.Equity(o)
}

// MoveFilter says which plays of a roll the pruner lets through to the large models.
type MoveFilter struct {
	// Most is the number of plays at most.
	Most int
	// Margin is how far under the best score a play may be, in units of [net.LogitUnit].
	Margin int32
}

// Evaluator evaluates on one goroutine.
type Evaluator struct {
	// MoveFilter applies to Best and Replies.
	MoveFilter MoveFilter
	// NoHitAndRun applies that house rule.
	NoHitAndRun bool
	// Cache, if not nil, remembers what the network said.
	Cache *Cache
	// Nodes counts the plays that were looked at, by the pruner or a large model.
	Nodes int64

	// Cubes gives the cubeful equities, for a [Goal] with a cube.
	Cubes cube.Evaluator

	network *net.Network
	kernel  net.Kernel
	fast    *net.Evaluator
	large   *net.Evaluator // made when first needed
	rolls   [21]dice.Roll
	focus   tavla.Board
	goal    Goal
	solved  bool // the bear-off tables know every successor of the focus
	plays   []tavla.Play
	scores  []int32
	choices []Choice // the plays of Best and Replies that passed the move filter
	waiting []waiting
	// seen has, by a board's hash, an index of waiting at which that board may be.
	seen [1 << 8]uint16
}

// New returns an evaluator that uses the network.
func New(network *net.Network, kernel net.Kernel, filter MoveFilter) *Evaluator {
	return &Evaluator{MoveFilter: filter, network: network, kernel: kernel, fast: net.NewEvaluator(network, kernel), rolls: dice.Distinct()}
}

// Known returns the probabilities of the side to roll, if the game is over or the bear-off tables cover it.
func Known(b *tavla.Board) (eval.Probabilities, bool) {
	switch {
	case b.Opponent.Done():
		return eval.Lost(b.Variant, &b.Mover), true
	case b.Mover.Done():
		return eval.Lost(b.Variant, &b.Opponent).Flipped(), true
	case bearoff.Covers(b):
		return bearoff.Probabilities(b), true
	case eval.Stalemate(b):
		return eval.Probabilities{Win: eval.Certain / 2}, true
	}
	return eval.Probabilities{}, false
}

// Static returns the probabilities of the side to roll, by the large model and with no look ahead. It moves the focus.
func (e *Evaluator) Static(b *tavla.Board, goal Goal) eval.Probabilities {
	if known, ok := Known(b); ok {
		return known
	}
	evaluator := e.evaluatorOf(Large)
	evaluator.SetStakes(goal.Stakes)
	o := evaluator.Evaluate(b)
	addCertainty(&o, b)
	return o
}

// addCertainty corrects the network's estimates where a race is decided.
func addCertainty(o *eval.Probabilities, b *tavla.Board) {
	if !b.Contact() {
		*o = bearoff.WithCertainty(b, *o)
	}
}

func (e *Evaluator) evaluatorOf(size Size) *net.Evaluator {
	if size == Fast || !e.network.HasLarge() {
		return e.fast
	}
	if e.large == nil {
		e.large = net.NewLargeEvaluator(e.network, e.kernel)
	}
	return e.large
}

// Focus sets the board whose plays the other methods choose among, and what its mover plays for.
func (e *Evaluator) Focus(b *tavla.Board, goal Goal) {
	e.focus, e.goal, e.solved = *b, goal, bearoff.Covers(b)
	e.fast.SetStakes(goal.Stakes)
	e.fast.Focus(b)
}

// Plays returns the plays of a roll from the focus that pass the move filter. They are valid until the next call.
func (e *Evaluator) Plays(roll dice.Roll, filter MoveFilter) []tavla.Play {
	e.plays = e.focus.AppendPlays(e.plays[:0], roll)
	plays := e.plays
	if e.NoHitAndRun {
		plays = e.focus.WithoutHitAndRun(plays)
	}
	e.Nodes += int64(len(plays))
	if len(plays) == 1 || e.solved {
		return plays
	}
	e.scores = slices.Grow(e.scores[:0], len(plays))[:len(plays)]
	e.fast.Rank(e.scores, plays)
	return sift(plays, e.scores, filter)
}

// sift moves the plays that pass the move filter to the front, and returns them.
func sift(plays []tavla.Play, scores []int32, filter MoveFilter) []tavla.Play {
	floor := int64(slices.Max(scores)) - int64(filter.Margin)
	kept := 0
	for i, score := range scores {
		plays[kept], scores[kept] = plays[i], score
		kept += int(uint64(floor-int64(score)-1) >> 63)
	}
	if kept <= filter.Most {
		return plays[:kept]
	}
	for place := range filter.Most {
		best := place
		for i := place + 1; i < kept; i++ {
			if scores[i] > scores[best] {
				best = i
			}
		}
		plays[place], plays[best] = plays[best], plays[place]
		scores[best] = scores[place]
	}
	return plays[:filter.Most]
}

// Best finds the statically best play of a roll from the focus. Its equity is left cubeless.
func (e *Evaluator) Best(best *Choice, roll dice.Roll) {
	e.choices = AppendChoices(e.choices[:0], e.Plays(roll, e.MoveFilter))
	e.WeighCubeless(e.choices, Fast)
	*best = *e.pick(e.choices)
}

// BestOf returns the first choice of the highest equity.
func BestOf(choices []Choice) *Choice {
	best := 0
	for i := range choices {
		if choices[i].Equity > choices[best].Equity {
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
// mean of their probabilities: the probabilities of the side to roll, one turn deep. It moves the focus.
// The fast model picks each play, and that of the given size evaluates it. The equities are left cubeless, for [Evaluator.AddCube].
func (e *Evaluator) Replies(replies *Replies, b *tavla.Board, goal Goal, size Size) eval.Probabilities {
	e.Focus(b, goal)
	// The plays of all rolls are weighed as one batch.
	var bounds [len(replies) + 1]int
	e.choices = e.choices[:0]
	for i, roll := range &e.rolls {
		e.choices = AppendChoices(e.choices, e.Plays(roll, e.MoveFilter))
		bounds[i+1] = len(e.choices)
	}
	e.WeighCubeless(e.choices, Fast)
	for i := range replies {
		replies[i] = *e.pick(e.choices[bounds[i]:bounds[i+1]])
	}
	if size == Large && e.network.HasLarge() && b.Contact() {
		e.WeighCubeless(replies[:], Large)
	}
	var sum eval.Sum
	for i, roll := range &e.rolls {
		sum.Add(replies[i].Probabilities, roll.Ways())
	}
	return sum.Mean()
}
