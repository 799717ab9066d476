package alphabeta

import (
	"slices"

	"zar/ai/tzaar/internal/policy"
	"zar/ai/tzaar/internal/walk"
)

// history holds how well steps have done, by their route and by the pieces that take part.
type history struct {
	routes  [1 << 16]int16
	classes [walk.Classes]int16
}

const historyLimit = 8192

func (h *history) of(step walk.Step) int {
	return int(h.routes[step.ID()]) + int(h.classes[step.Class()])
}

// reward moves a step's records towards the limit, by less the nearer they are.
func (h *history) reward(step walk.Step, bonus int) {
	route, class := &h.routes[step.ID()], &h.classes[step.Class()]
	*route += int16(bonus - int(*route)*max(bonus, -bonus)/historyLimit)
	*class += int16(bonus - int(*class)*max(bonus, -bonus)/historyLimit)
}

// order ranks steps by the policy and their history.
func (w *worker) order(steps []walk.Step, ply int) *queue {
	const (
		floor   = 1 << 20 // keeps every rank above zero
		perOdds = 1024    // the lead of a step whose odds are e times as high
	)
	here, p := &w.frames[ply], &w.params
	tickets, cues := here.queue.open(len(steps)), w.walker.Cues(steps)
	for i, step := range steps {
		rank := floor + w.policy.Logit(&cues[i])*(perOdds/policy.Unit) + w.history.of(step)*p.historyWeight>>6
		if step.Forcing() {
			rank += p.forcingBonus
		}
		tickets[i] = newTicket(rank, i)
	}
	here.queue.close()
	return &here.queue
}

// picker hands out a node's steps. Its hints come first, and often spare the work of ranking the others.
type picker struct {
	steps []walk.Step // those that are left for the ranking
	hints [3]uint16
	ply   int
	// byEval also ranks by the static score after a step, which is slow.
	byEval bool
	queue  *queue
}

func (p *picker) next(w *worker) walk.Step {
	if p.queue != nil {
		return p.steps[p.queue.next()]
	}
	for h, hint := range p.hints {
		p.hints[h] = 0
		for i := 0; hint != 0 && i < len(p.steps); i++ {
			if step := p.steps[i]; step.ID() == hint {
				p.steps[i], p.steps = p.steps[0], p.steps[1:]
				return step
			}
		}
	}
	if p.byEval {
		p.queue = w.orderByEvaluation(p.steps, p.ply)
	} else {
		p.queue = w.order(p.steps, p.ply)
	}
	return p.steps[p.queue.next()]
}

// gap tells how far the rank of the last step lies behind the highest. It is 0 for a hint.
func (p *picker) gap() int {
	if p.queue == nil {
		return 0
	}
	return p.queue.first.rank() - p.queue.last.rank()
}

// remember credits the step that refuted a position, and blames those that were tried before it.
func (w *worker) remember(best walk.Step, depth, ply int) {
	here, bonus := &w.frames[ply], min(w.params.historyBonus*depth, 1500)
	here.killer = best.ID()
	w.history.reward(best, bonus)
	for _, step := range here.tried {
		w.history.reward(step, -bonus/2)
	}
}

// ticket is a step's rank above its place in the list. The zero ticket is used up.
type ticket uint64

func newTicket(rank, place int) ticket { return ticket(rank+1)<<16 | ticket(place) }

func (t ticket) rank() int  { return int(t>>16) - 1 }
func (t ticket) place() int { return int(uint16(t)) }

// queue hands out tickets from the highest down. Few of them are ever asked
// for, so it does not sort: it only keeps the highest of each block of eight.
type queue struct {
	tickets, tops []ticket
	// first and last are the highest and the latest of those that were handed out.
	first, last ticket
}

// open returns room for n tickets, which are to be filled in before close.
func (q *queue) open(n int) []ticket {
	padded := (n + 7) &^ 7
	q.tickets = slices.Grow(q.tickets[:0], padded)[:padded]
	clear(q.tickets[n:])
	return q.tickets[:n]
}

func (q *queue) close() {
	q.tops, q.first = q.tops[:0], 0
	for block := range len(q.tickets) / 8 {
		q.tops = append(q.tops, q.top(block))
	}
}

// putBack returns tickets that were handed out, with new ranks.
func (q *queue) putBack(tickets []ticket) {
	for _, t := range tickets {
		q.tickets[t.place()] = t
	}
	q.close()
}

func (q *queue) top(block int) ticket {
	t := (*[8]ticket)(q.tickets[8*block:])
	return max(max(t[0], t[1], t[2], t[3]), max(t[4], t[5], t[6], t[7]))
}

// next returns the place of the best step that is left.
func (q *queue) next() int {
	var best ticket
	for _, top := range q.tops {
		best = max(best, top)
	}
	q.first, q.last = max(q.first, best), best
	place := best.place()
	q.tickets[place] = 0
	q.tops[place/8] = q.top(place / 8)
	return place
}
