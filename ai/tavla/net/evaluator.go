package net

import (
	"zar/ai/internal/cpu"
	"zar/ai/internal/kernel"
	"zar/ai/tavla/internal/inputs"
	"zar/ai/tavla/internal/odds"
	"zar/engine/tavla"
)

// judge is the upper layers of a contact or race model, arranged for the kernels.
type judge struct {
	hidden []Matrix[int16]
	head   []int16
}

func newJudge(layers []Matrix[int16]) judge {
	last := len(layers) - 1
	j := judge{head: kernel.Arrange(layers[last].Weights, HeadWidth)}
	for _, layer := range layers[1:last] {
		j.hidden = append(j.hidden, Matrix[int16]{layer.Rows, layer.Cols, kernel.Arrange(layer.Weights, layer.Cols)})
	}
	return j
}

// Evaluator runs a network on one goroutine. It is fastest on many boards at once:
// [Evaluator.Queue] and [Evaluator.QueueAfter] take them, and [Evaluator.Flush] gives their odds.
//
// The moves of one board share their work. [Evaluator.Focus] names the board, and
// QueueAfter and [Evaluator.Rank] then add only what each move changes.
type Evaluator struct {
	network *Network
	set     kernel.Set
	queues  [Pruner]queue
	// Scratch space for a batch.
	even, odd []int16
	logits    [inputs.BatchSize][HeadWidth]int32
	picks     []uint16
	single    odds.Odds

	focus tavla.Board
	// flipped holds the flipped focus, once needed.
	flipped *inputs.Batch
	bases   [Roles][]kernel.Chunk // each model's first layer for that board
	hasBase [Roles]bool
}

// queue is the boards that wait for one model.
type queue struct {
	*inputs.Batch
	// bases are the sums to which the boards' entries are added.
	bases   [inputs.BatchSize][]kernel.Chunk
	results [inputs.BatchSize]*odds.Odds
}

// NewEvaluator returns an evaluator of the network.
func NewEvaluator(network *Network, k Kernel) *Evaluator {
	plain := k.Name() == cpu.Plain
	e := &Evaluator{network: network, set: k.set, flipped: network.encoder.NewBatch(plain)}
	widest := 0
	for role, model := range network.layers {
		e.bases[role] = make([]kernel.Chunk, len(network.firsts[role].strips))
		for _, layer := range model[1:] {
			widest = max(widest, layer.Rows)
		}
	}
	for role := range e.queues {
		e.queues[role].Batch = network.encoder.NewBatch(plain)
	}
	e.even, e.odd = make([]int16, inputs.BatchSize*widest), make([]int16, inputs.BatchSize*widest)
	return e
}

// RoleOf tells which model judges a board.
func RoleOf(b *tavla.Board) Role {
	if b.Contact() {
		return Contact
	}
	return Race
}

// Evaluate judges one unfinished game from scratch, for the side that is about to roll.
func (e *Evaluator) Evaluate(b *tavla.Board) odds.Odds {
	e.Queue(&e.single, b)
	e.Flush()
	return e.single
}

// Queue asks for what [Evaluator.Evaluate] gives. The result is set by the next Flush at the latest.
func (e *Evaluator) Queue(result *odds.Odds, b *tavla.Board) {
	role := RoleOf(b)
	e.enqueue(role, result, e.network.firsts[role].empty).AddStacks(b)
}

// Focus sets the board whose moves are judged next. It flushes the queue.
func (e *Evaluator) Focus(b *tavla.Board) {
	e.Flush()
	e.flipped.Clear()
	e.focus, e.hasBase = *b, [Roles]bool{}
}

// QueueAfter is Queue(result, next), where next is the focus after the play.
func (e *Evaluator) QueueAfter(result *odds.Odds, play tavla.Play, next *tavla.Board) {
	role := RoleOf(next)
	e.enqueue(role, result, e.base(role)).AddPlay(&e.focus, play, next)
}

// enqueue returns the batch to which the caller must add the board.
func (e *Evaluator) enqueue(role Role, result *odds.Odds, base []kernel.Chunk) *inputs.Batch {
	q := &e.queues[role]
	if q.Len() == inputs.BatchSize {
		e.run(role)
	}
	q.results[q.Len()], q.bases[q.Len()] = result, base
	return q.Batch
}

func (e *Evaluator) base(role Role) []kernel.Chunk {
	if !e.hasBase[role] {
		if e.flipped.Len() == 0 {
			flipped := e.focus.Flipped()
			e.flipped.AddStacks(&flipped)
		}
		first := &e.network.firsts[role]
		for strip, rows := range first.strips {
			e.set.Accumulate(&e.bases[role][strip], &first.empty[strip], rows, e.flipped.Entries(0))
		}
		e.hasBase[role] = true
	}
	return e.bases[role]
}

// Flush sets the results of all boards that wait.
func (e *Evaluator) Flush() {
	for role := range Pruner {
		if e.queues[role].Len() > 0 {
			e.run(role)
		}
	}
}

// run takes a queue through its model, one layer at a time, so that each stays in the first cache.
func (e *Evaluator) run(role Role) {
	const gates = len(kernel.Gated{})
	q, strips, model := &e.queues[role], e.network.firsts[role].strips, &e.network.judges[role]
	q.AddFeatures(role == Contact)
	n, width, active, spare := q.Len(), len(strips)*gates, e.even, e.odd
	for strip, rows := range strips {
		for i := range n {
			e.set.Gate((*kernel.Gated)(active[i*width+strip*gates:]), &q.bases[i][strip], rows, q.Entries(i))
		}
	}
	for _, layer := range model.hidden {
		e.set.Layer(spare[:n*layer.Cols], active[:n*width], layer.Weights, width)
		width, active, spare = layer.Cols, spare, active
	}
	for i := range n {
		e.set.Head(&e.logits[i], active[i*width:][:width], model.head)
	}
	for i, result := range q.results[:n] {
		*result = softmax(&e.logits[i], Possible(q.Board(i), role))
	}
	q.Clear()
}

// NewLargeEvaluator returns an evaluator that takes boards with contact through the large model.
// For a network without one it is [NewEvaluator].
func NewLargeEvaluator(network *Network, k Kernel) *Evaluator { return NewEvaluator(network, k) }

// SetStakes tells the network what the side to roll plays for: on the boards of Queue and Evaluate,
// and on the focus. They are Tavla's at first. Changing to the other side's costs next to nothing.
func (e *Evaluator) SetStakes(odds.Stakes) {}

// HasLarge reports whether the network has a large model beside the fast one.
func (n *Network) HasLarge() bool { return false }

// StakesKey is equal for two stakes just if the network judges every board alike under both.
func (n *Network) StakesKey(odds.Stakes) uint64 { return 0 }
