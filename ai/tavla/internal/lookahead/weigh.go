package lookahead

import (
	"slices"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/net"
	"zar/engine/tavla"
)

// waiting is a choice whose board only the cache or the network can evaluate.
type waiting struct {
	choice *Choice
	// twin, if not nil, is an earlier choice that leads to the same board.
	twin *Choice
	key  Key
	// queued tells that the network was asked.
	queued bool
}

// AppendChoices appends a choice for each play, for [Evaluator.Weigh] to fill in.
func AppendChoices(choices []Choice, plays []tavla.Play) []Choice {
	n := len(choices)
	choices = slices.Grow(choices, len(plays))[:n+len(plays)]
	for i, play := range plays {
		choices[n+i].Play = play
	}
	return choices
}

// Weigh fills in choices with the static values of their plays from the focus, by the model of a size.
// The more at once, the faster.
func (e *Evaluator) Weigh(choices []Choice, size Size) {
	e.WeighCubeless(choices, size)
	e.AddCube(choices)
}

// AddCube makes the equities of choices from the focus cubeful, if its goal has a cube.
func (e *Evaluator) AddCube(choices []Choice) {
	if e.goal.Cube != nil {
		for i := range choices {
			choices[i].Equity = e.cubeful(&choices[i])
		}
	}
}

func (e *Evaluator) cubeful(c *Choice) eval.Equity {
	return -e.Cubes.Equity(&c.Next, c.Probabilities.Flipped(), e.goal.Cube.Flipped())
}

// pick returns the best of choices with cubeless equities. A cube decides only among those that are close without it.
func (e *Evaluator) pick(choices []Choice) *Choice {
	const near = eval.Point / 25
	best := BestOf(choices)
	if e.goal.Cube == nil {
		return best
	}
	floor, known, most := best.Equity-near, false, eval.Equity(0)
	for i, first := 0, best; i < len(choices); i++ {
		if c := &choices[i]; c != first && c.Equity >= floor {
			if !known {
				most, known = e.cubeful(first), true
			}
			if equity := e.cubeful(c); equity > most {
				best, most = c, equity
			}
		}
	}
	return best
}

// WeighCubeless is [Evaluator.Weigh] that leaves the equities cubeless.
func (e *Evaluator) WeighCubeless(choices []Choice, size Size) {
	evaluator, way := e.evaluatorOf(size), e.network.StakesKey(e.goal.Stakes.Flipped())
	if evaluator != e.fast {
		evaluator.SetStakes(e.goal.Stakes)
		evaluator.Focus(&e.focus)
		way = ^way
	}
	// Until the end, a choice has the probabilities of the side that rolls next.
	e.waiting = e.waiting[:0]
	for i := range choices {
		c, known := &choices[i], false
		c.Next = e.focus.After(c.Play)
		if c.Probabilities, known = Known(&c.Next); !known {
			e.wait(c, way)
		}
	}
	e.ask(evaluator)
	for i := range e.waiting {
		switch w := &e.waiting[i]; {
		case w.twin != nil:
			w.choice.Probabilities = w.twin.Probabilities
		case w.queued:
			addCertainty(&w.choice.Probabilities, &w.choice.Next)
			if e.Cache != nil {
				e.Cache.Put(w.key, w.choice.Probabilities)
			}
		}
	}
	for i := range choices {
		choices[i].Set(choices[i].Probabilities.Flipped(), e.goal.Stakes)
	}
}

// wait puts a choice among the waiting. Different rolls often give one board, above all when they cannot be played.
func (e *Evaluator) wait(c *Choice, way uint64) {
	w, mark := waiting{choice: c}, fingerprintOf(&c.Next)
	seen := &e.seen[(mark.mover+mark.opponent)%uint64(len(e.seen))]
	if int(*seen) < len(e.waiting) && e.waiting[*seen].choice.Next == c.Next {
		w.twin = e.waiting[*seen].choice
	} else if *seen = uint16(len(e.waiting)); e.Cache != nil {
		w.key = e.Cache.key(mark, way)
	}
	e.waiting = append(e.waiting, w)
}

// ask gets the probabilities of the waiting choices, but for twins.
func (e *Evaluator) ask(evaluator *net.Evaluator) {
	if e.Cache != nil {
		// A loop of nothing but loads waits for memory once, and not once for each.
		for i := range e.waiting {
			e.waiting[i].key.touch()
		}
	}
	for i := range e.waiting {
		w, cached := &e.waiting[i], false
		if w.twin != nil {
			continue
		}
		if e.Cache != nil {
			w.choice.Probabilities, cached = e.Cache.Get(w.key)
		}
		if w.queued = !cached; w.queued {
			evaluator.QueueAfter(&w.choice.Probabilities, w.choice.Play, &w.choice.Next)
		}
	}
	evaluator.Flush()
}
