package net

import (
	"zar/ai/internal/cpu"
	"zar/ai/internal/kernel"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/inputs"
	"zar/engine/tavla"
)

// model is the layers of one role, arranged for the kernels.
type model struct {
	first  firstLayer
	hidden []Matrix[int16]
	head   []int16
}

func newModel(layers []Matrix[int16], set kernel.Set) *model {
	last := len(layers) - 1
	m := &model{first: newFirstLayer(layers[0], set), head: kernel.Arrange(layers[last].Weights, HeadWidth)}
	for _, layer := range layers[1:last] {
		m.hidden = append(m.hidden, Matrix[int16]{layer.Rows, layer.Cols, kernel.Arrange(layer.Weights, layer.Cols)})
	}
	return m
}

// sums are a sum of rows of each model's first layer.
type sums [Large][]kernel.Chunk

func (n *Network) newSums() (s sums) {
	for role, m := range n.models {
		s[role] = make([]kernel.Chunk, len(m.first.strips))
	}
	return s
}

// Evaluator runs a network on one goroutine. It is fastest on many boards at once:
// [Evaluator.Queue] and [Evaluator.QueueAfter] take them, and [Evaluator.Flush] gives their probabilities.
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
	single    eval.Probabilities

	// told are the stakes of the side to roll. The sums for an empty board are own on its turn, and else other.
	told       inputs.Stakes
	own, other sums
	stakeRows  []inputs.Entry

	focus tavla.Board
	// flipped holds the flipped focus, once needed.
	flipped *inputs.Batch
	bases   sums // for that board
	hasBase [Large]bool
}

// queue is the boards that wait for one model.
type queue struct {
	*inputs.Batch
	// bases are the sums to which the boards' entries are added.
	bases   [inputs.BatchSize][]kernel.Chunk
	results [inputs.BatchSize]*eval.Probabilities
}

// NewEvaluator returns an evaluator of the network. It takes boards with contact through the fast model.
func NewEvaluator(network *Network, k Kernel) *Evaluator {
	plain := k.Name() == cpu.Plain
	e := &Evaluator{
		network: network, set: k.set, flipped: network.encoder.NewBatch(plain),
		own: network.newSums(), other: network.newSums(), bases: network.newSums(),
	}
	widest := 0
	for role := range e.queues {
		e.queues[role].Batch = network.encoder.NewBatch(plain)
		m := network.models[role]
		widest = max(widest, len(m.first.strips)*len(kernel.Gated{}))
		for _, layer := range m.hidden {
			widest = max(widest, layer.Cols)
		}
	}
	e.even, e.odd = make([]int16, inputs.BatchSize*widest), make([]int16, inputs.BatchSize*widest)
	e.sumEmpty()
	return e
}

// NewLargeEvaluator returns an evaluator of [Network.Large].
func NewLargeEvaluator(network *Network, k Kernel) *Evaluator {
	return NewEvaluator(network.Large(), k)
}

// SetStakes tells the network what the side to roll plays for: on the boards of Queue and Evaluate,
// and on the focus. They are Tavla's at first. Changing to the other side's costs next to nothing.
func (e *Evaluator) SetStakes(stakes eval.Stakes) {
	told := e.network.inputs.Tell(stakes)
	if told == e.told {
		return
	}
	e.Flush()
	e.hasBase = [Large]bool{}
	if e.told, told = told, e.told; told.Flipped() == e.told {
		e.own, e.other = e.other, e.own
	} else {
		e.sumEmpty()
	}
}

func (e *Evaluator) sumEmpty() {
	for role, m := range e.network.models {
		sum := func(dst []kernel.Chunk, told inputs.Stakes) {
			clear(dst)
			e.stakeRows = told.Append(append(e.stakeRows[:0], inputs.Entry{Row: inputs.Bias, Value: inputs.One}), m.first.rows)
			m.first.accumulate(&e.set, dst, dst, e.stakeRows)
		}
		sum(e.own[role], e.told)
		sum(e.other[role], e.told.Flipped())
	}
}

// RoleOf tells which model evaluates a board.
func RoleOf(b *tavla.Board) Role {
	if b.Contact() {
		return Contact
	}
	return Race
}

// Evaluate evaluates one unfinished game from scratch, for the side that is about to roll.
func (e *Evaluator) Evaluate(b *tavla.Board) eval.Probabilities {
	e.Queue(&e.single, b)
	e.Flush()
	return e.single
}

// Queue asks for what [Evaluator.Evaluate] gives. The result is set by the next Flush at the latest.
func (e *Evaluator) Queue(result *eval.Probabilities, b *tavla.Board) {
	role := RoleOf(b)
	e.enqueue(role, result, e.own[role]).AddStacks(b)
}

// Focus sets the board whose moves are evaluated next. It flushes the queue.
func (e *Evaluator) Focus(b *tavla.Board) {
	e.Flush()
	e.flipped.Clear()
	e.focus, e.hasBase = *b, [Large]bool{}
}

// QueueAfter is Queue(result, next), where next is the focus after the play.
func (e *Evaluator) QueueAfter(result *eval.Probabilities, play tavla.Play, next *tavla.Board) {
	role := RoleOf(next)
	e.enqueue(role, result, e.base(role)).AddPlay(&e.focus, play, next)
}

// enqueue returns the batch to which the caller must add the board.
func (e *Evaluator) enqueue(role Role, result *eval.Probabilities, base []kernel.Chunk) *inputs.Batch {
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
		e.network.models[role].first.accumulate(&e.set, e.bases[role], e.other[role], e.flipped.Entries(0))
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

// run takes a queue through its model, one layer at a time, so that each stays in the L1 cache.
func (e *Evaluator) run(role Role) {
	const gates = len(kernel.Gated{})
	q, model := &e.queues[role], e.network.models[role]
	strips := model.first.strips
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
