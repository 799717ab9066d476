package expectimax

import (
	"zar/ai/tavla/internal/lookahead"
	"zar/engine/dice"
	"zar/engine/tavla"
)

// fork is a board at the top of the tree, whose rolls the threads share out. Its replies are found once, and serve every depth.
// It has the reply to each roll and the value after it, in the order of [dice.Distinct].
type fork struct {
	board   tavla.Board
	replies lookahead.Replies
	after   [len(lookahead.Replies{})]value
}

func everyRoll() (indexes [len(lookahead.Replies{})]int) {
	for i := range indexes {
		indexes[i] = i
	}
	return indexes
}

// expand takes forks to a depth, from the one before. It reports false if the job was stopped first, and then they are of no more use.
func (j *job) expand(forks []*fork, p ply, depth int) bool {
	if depth == 1 {
		return j.share(len(forks), nil, func(w *worker, i int) { w.open(forks[i], p) })
	}
	rolls := everyRoll()
	return j.follow(forks, rolls[:], p, depth)
}

// open finds a fork's replies, and their static values.
func (w *worker) open(f *fork, p ply) {
	if settled(&f.board, p.goal) || w.halted() {
		return
	}
	w.evaluator.Replies(&f.replies, &f.board, p.goal, lookahead.Large)
	for i := range f.replies {
		f.after[i] = w.afterLast(&f.replies[i], p)
	}
}

// follow searches some rolls of open forks. It reports false if the job was stopped first.
func (j *job) follow(forks []*fork, rolls []int, p ply, depth int) bool {
	next := p.next()
	// A task is one roll on one board. Those of one roll come together, as they meet the same positions.
	return j.share(len(rolls)*len(forks), j.sharedCache(), func(w *worker, i int) {
		if f, roll := forks[i%len(forks)], rolls[i/len(forks)]; !settled(&f.board, p.goal) {
			after := &f.replies[roll].Next
			f.after[roll] = w.value(after, next, depth-1).decided(after, next)
		}
	})
}

// join returns the value of a fork to the side to roll.
func (w *worker) join(f *fork, p ply) value {
	if settled(&f.board, p.goal) {
		return w.value(&f.board, p, 0)
	}
	var sum mean
	for i, roll := range dice.Distinct() {
		sum.add(f.after[i], p, roll.Ways())
	}
	return sum.value()
}

// look gives what [job.expand] would, on the worker's own goroutine.
func (w *worker) look(b *tavla.Board, p ply, depth int) value {
	if depth > 1 {
		return w.value(b, p, depth)
	}
	w.fork.board = *b
	w.open(&w.fork, p)
	return w.join(&w.fork, p)
}
