package alphabeta

import (
	"slices"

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

// What lifts a step above those that have only their history.
const (
	tableRank   = 1 << 24
	forcingRank = 1 << 22
	killerRank  = 1 << 20
)

// order ranks the table's step first, then forcing steps, killers, and the rest by their history.
func (w *worker) order(steps []walk.Step, ply int, tableStep uint16) *queue {
	here := &w.frames[ply]
	killer0, killer1, weight := here.killers[0], here.killers[1], w.params.gainWeight
	tickets := here.queue.open(len(steps))
	for i, step := range steps {
		lift := 0
		if step.ID() == killer0 || step.ID() == killer1 {
			lift = killerRank
		}
		if step.Forcing() {
			lift = forcingRank
		}
		if step.ID() == tableStep {
			lift = tableRank
		}
		tickets[i] = newTicket(lift+2*historyLimit+w.history.of(step)+weight*step.Gain(), i)
	}
	here.queue.close()
	return &here.queue
}

// remember credits the step that refuted a position, and blames those that were tried before it.
func (w *worker) remember(best walk.Step, depth, ply int) {
	here, bonus := &w.frames[ply], min(w.params.historyBonus*depth, 1500)
	w.history.reward(best, bonus)
	for _, step := range here.tried {
		w.history.reward(step, -bonus/2)
	}
	if !best.Forcing() && here.killers[0] != best.ID() {
		here.killers[0], here.killers[1] = best.ID(), here.killers[0]
	}
}

// ticket is a step's rank above its place in the list. The zero ticket is used up.
type ticket uint64

func newTicket(rank, place int) ticket { return ticket(rank+1)<<16 | ticket(place) }

func (t ticket) place() int { return int(uint16(t)) }

// queue hands out tickets from the highest down. Few of them are ever asked
// for, so it does not sort: it only keeps the highest of each block of eight.
type queue struct {
	tickets, tops []ticket
}

// open returns room for n tickets, which are to be filled in before close.
func (q *queue) open(n int) []ticket {
	padded := (n + 7) &^ 7
	q.tickets = slices.Grow(q.tickets[:0], padded)[:padded]
	clear(q.tickets[n:])
	return q.tickets[:n]
}

func (q *queue) close() {
	q.tops = q.tops[:0]
	for block := range len(q.tickets) / 8 {
		q.tops = append(q.tops, q.top(block))
	}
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
	place := best.place()
	q.tickets[place] = 0
	q.tops[place/8] = q.top(place / 8)
	return place
}
