package lookahead

import (
	"slices"

	"zar/ai/tavla/net"
	"zar/engine/tavla"
)

// waiting is a choice whose board only the cache or the network can judge.
type waiting struct {
	choice *Choice
	// twin, if not nil, is an earlier choice that leads to the same board.
	twin *Choice
	key  Key
	// queued tells that the network was asked.
	queued bool
}

// AppendChoices appends a choice for each play, for [Judge.Weigh] to fill in.
func AppendChoices(choices []Choice, plays []tavla.Play) []Choice {
	n := len(choices)
	choices = slices.Grow(choices, len(plays))[:n+len(plays)]
	for i, play := range plays {
		choices[n+i].Play = play
	}
	return choices
}

// Weigh fills in choices with the static values of their plays from the focus. The more at once, the faster.
func (j *Judge) Weigh(choices []Choice) { j.WeighBy(choices, Fast) }

// WeighBy is Weigh with a model of the given size.
func (j *Judge) WeighBy(choices []Choice, size Size) {
	evaluator, way := j.evaluatorOf(size), uint64(j.network.StakesKey(j.goal.Stakes.Flipped()))
	if evaluator != j.evaluator {
		evaluator.SetStakes(j.goal.Stakes)
		evaluator.Focus(&j.focus)
		way = ^way
	}
	// Until the end, a choice has the odds of the side that rolls next.
	j.waiting = j.waiting[:0]
	for i := range choices {
		c, known := &choices[i], false
		c.Next = j.focus.After(c.Play)
		if c.Odds, known = Known(&c.Next); !known {
			j.wait(c, way)
		}
	}
	j.ask(evaluator)
	for i := range j.waiting {
		switch w := &j.waiting[i]; {
		case w.twin != nil:
			w.choice.Odds = w.twin.Odds
		case w.queued && j.Cache != nil:
			j.Cache.Put(w.key, w.choice.Odds)
		}
	}
	if j.goal.Cube == nil {
		for i := range choices {
			choices[i].Set(choices[i].Odds.Flipped(), j.goal.Stakes)
		}
		return
	}
	for i := range choices {
		c := &choices[i]
		c.Odds, c.Worth = c.Odds.Flipped(), -j.Cubes.Equity(&c.Next, c.Odds, j.goal.Cube.Flipped())
	}
}

// wait puts a choice among the waiting. Different rolls often give one board, above all when they cannot be played.
func (j *Judge) wait(c *Choice, way uint64) {
	w, mark := waiting{choice: c}, fingerprintOf(&c.Next)
	seen := &j.seen[(mark.mover+mark.opponent)%uint64(len(j.seen))]
	if int(*seen) < len(j.waiting) && j.waiting[*seen].choice.Next == c.Next {
		w.twin = j.waiting[*seen].choice
	} else if *seen = uint16(len(j.waiting)); j.Cache != nil {
		w.key = j.Cache.key(mark, way)
	}
	j.waiting = append(j.waiting, w)
}

// ask gets the odds of the waiting choices, but for twins.
func (j *Judge) ask(evaluator *net.Evaluator) {
	if j.Cache != nil {
		// A loop of nothing but loads waits for memory once, and not once for each.
		for i := range j.waiting {
			j.waiting[i].key.touch()
		}
	}
	for i := range j.waiting {
		w, cached := &j.waiting[i], false
		if w.twin != nil {
			continue
		}
		if j.Cache != nil {
			w.choice.Odds, cached = j.Cache.Get(w.key)
		}
		if w.queued = !cached; w.queued {
			evaluator.QueueAfter(&w.choice.Odds, w.choice.Play, &w.choice.Next)
		}
	}
	evaluator.Flush()
}
