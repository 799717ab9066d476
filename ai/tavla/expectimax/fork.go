package expectimax

import (
	"zar/ai/tavla/internal/lookahead"
	"zar/engine/dice"
	"zar/engine/tavla"
)

// fork is a board at the top of the tree, whose rolls the threads share out.
// It has the reply to each roll that was followed and the value after it, in the order of [dice.Distinct].
type fork struct {
	board   tavla.Board
	replies lookahead.Replies
	after   [len(lookahead.Replies{})]value
}

// rollsWhere returns the indexes of some of the distinct rolls.
func rollsWhere(wanted func(dice.Roll) bool) (indexes []int) {
	for i, roll := range dice.Distinct() {
		if wanted(roll) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// expand returns the value of each board to the side to roll, depth turns deep.
// It reports false if the job was stopped first.
func (j *job) expand(boards []tavla.Board, p ply, depth int) ([]value, bool) {
	results := make([]value, len(boards))
	p.sampled = depth > 1
	if depth <= 1 {
		return results, j.share(len(boards), nil, func(w *worker, i int) { results[i] = w.value(&boards[i], p, depth) })
	}
	forks := make([]*fork, len(boards))
	for i, board := range boards {
		forks[i] = &fork{board: board}
	}
	done := j.follow(forks, rollsWhere(func(dice.Roll) bool { return true }), p, depth)
	for i, f := range forks {
		results[i] = j.join(f, p)
	}
	return results, done
}

// follow searches some rolls of each fork. It reports false if the job was stopped first.
func (j *job) follow(forks []*fork, rolls []int, p ply, depth int) bool {
	// A task is one roll on one board. Those of one roll come together, as they meet the same positions.
	all, next := dice.Distinct(), p.next()
	return j.share(len(rolls)*len(forks), j.sharedCache(), func(w *worker, i int) {
		if f, roll := forks[i%len(forks)], rolls[i/len(forks)]; !settled(&f.board, p.goal) {
			reply := &f.replies[roll]
			w.evaluator.Focus(&f.board, p.goal)
			w.evaluator.Best(reply, all[roll])
			f.after[roll] = w.value(&reply.Next, next, depth-1).decided(&reply.Next, next)
		}
	})
}

// join returns the value of a fork whose rolls have all been followed.
func (j *job) join(f *fork, p ply) value {
	if settled(&f.board, p.goal) {
		return j.first().value(&f.board, p, 0)
	}
	var sum mean
	for i, roll := range dice.Distinct() {
		sum.add(f.after[i], p, roll.Ways())
	}
	return sum.value()
}
