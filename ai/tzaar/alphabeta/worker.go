package alphabeta

import (
	"context"
	"sync/atomic"
	"time"

	"zar/ai/internal/poll"
	"zar/ai/tzaar/internal/policy"
	"zar/ai/tzaar/internal/walk"
	"zar/ai/tzaar/net"
	"zar/engine/game"
	"zar/engine/tzaar"
)

// maxPly bounds the length of a line, in steps.
const maxPly = 128

// pollInterval is the work, in nodes, between two looks at the clock: about 50 µs.
const pollInterval = 128

// gracePolls is the number of first polls that ignore the deadline. With no
// time left, a quarter of a millisecond still buys a far better move than none.
const gracePolls = 4

// job is what the threads of one search share.
type job struct {
	ctx       context.Context
	start     time.Time
	deadline  time.Duration // from start; 0 for none
	nodeLimit int64         // 0 for none
	nodes     atomic.Int64
	done      atomic.Bool
}

// frame is the search's state at one distance from the root.
type frame struct {
	turns        int // whole turns since the root
	afterNull    bool
	killer       uint16 // the last step that refuted a position here
	proofKillers [2]uint16
	queue        queue
	tried        []walk.Step
	line         []walk.Step // the best line from here
}

// worker is one thread of a search.
type worker struct {
	walker walk.Walker
	policy *policy.Weights
	table  *table
	job    *job
	noise  noise
	params params

	nodes    int64 // since the last poll
	nextPoll int64
	polls    int
	stopped  bool

	// The proof search looks for a win of attacker, for so many more nodes.
	attacker   game.Side
	proofNodes int64

	rootScore int // of frames[0].line
	frames    [maxPly + 1]frame
	history   history
}

// begin readies the worker to search from its walker's root.
func (w *worker) begin(j *job) {
	w.job, w.nodes, w.nextPoll, w.polls, w.stopped = j, 0, 0, 0, false
	for ply := range w.frames {
		w.frames[ply].killer, w.frames[ply].proofKillers = 0, [2]uint16{}
	}
}

// visit counts a node, unless the search must end.
func (w *worker) visit() bool {
	if w.nodes >= w.nextPoll {
		w.poll()
	}
	if w.stopped {
		return false
	}
	w.nodes++
	return true
}

func (w *worker) poll() {
	j := w.job
	total := w.flush()
	w.nextPoll = pollInterval
	if j.nodeLimit > 0 {
		w.nextPoll = min(pollInterval, j.nodeLimit-total)
	}
	w.polls++
	late := j.deadline > 0 && w.polls > gracePolls && time.Since(j.start) >= j.deadline
	if late || w.nextPoll <= 0 || j.done.Load() || poll.Err(j.ctx) != nil {
		w.stopped = true
	}
}

// flush adds the worker's nodes to the job's, and returns the total.
func (w *worker) flush() int64 {
	total := w.job.nodes.Add(w.nodes)
	w.nextPoll -= w.nodes
	w.nodes = 0
	return total
}

// charge brings the next poll nearer after a list of steps, since a crafted position has thousands.
func (w *worker) charge(steps []walk.Step) { w.nextPoll -= int64(len(steps) / 32) }

// evaluate returns the static score with the evaluation behind it.
func (w *worker) evaluate() (int, net.Evaluation) {
	eval := w.walker.Evaluate()
	score := w.faded(eval)
	if w.noise.width > 0 {
		score += w.noise.at(w.walker.Key())
	}
	return score, eval
}

// faded lets a lead shrink as the quiet turns run out, so that the leader makes progress.
func (w *worker) faded(eval net.Evaluation) int {
	const whole = 100 * tzaar.QuietLimit
	return int(eval.Score) * (whole - w.params.quietFade*int(eval.Quiet)) / whole
}

// play takes a step, and reports whether the turn has passed to the opponent.
func (w *worker) play(step walk.Step, ply int) bool {
	side := w.walker.Turn()
	w.walker.Play(step)
	passed := w.walker.Turn() != side
	next := &w.frames[ply+1]
	next.turns, next.afterNull = w.frames[ply].turns, false
	if passed {
		next.turns++
	}
	return passed
}

// descend searches the position after a step, and scores it for the side that took the step.
func (w *worker) descend(passed bool, depth, ply, alpha, beta int) int {
	if passed {
		return -w.search(depth, ply+1, -beta, -alpha)
	}
	return w.search(depth, ply+1, alpha, beta)
}

// adoptLine makes a step, and the best line after it, the best line at a ply.
func (w *worker) adoptLine(ply int, step walk.Step) {
	here := &w.frames[ply]
	here.line = append(append(here.line[:0], step), w.frames[ply+1].line...)
}
