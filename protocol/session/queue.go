package session

import "fmt"

// The limits on the commands that wait for a search to end.
const (
	MaxWaiting      = 100_000
	MaxWaitingBytes = 64 << 20
)

var errOverflow = Refusal{BadState, fmt.Sprintf(
	"the queue is full: the limit is %d waiting commands or %d MiB", MaxWaiting, MaxWaitingBytes>>20)}

// queue is the commands that wait their turn.
type queue struct {
	entries []entry
	bytes   int
	pushed  int
}

func (q *queue) empty() bool { return len(q.entries) == 0 }

func (q *queue) full() bool { return len(q.entries) >= MaxWaiting || q.bytes >= MaxWaitingBytes }

func (q *queue) push(next entry) {
	q.pushed++
	next.number = q.pushed
	q.entries = append(q.entries, next)
	q.bytes += len(next.text)
}

func (q *queue) pop() entry {
	next := q.entries[0]
	q.entries[0] = entry{}
	q.entries = q.entries[1:]
	q.bytes -= len(next.text)
	return next
}

// drop notes a line that a full queue refuses, and reports whether it is the first of a run.
func (q *queue) drop(closing string) (first bool) {
	if first = q.entries[len(q.entries)-1].dropped == nil; first {
		q.push(entry{dropped: &overflow{counts: map[string]int{}}})
	}
	run := q.entries[len(q.entries)-1].dropped
	if run.counts[closing]++; run.counts[closing] == 1 {
		run.closings = append(run.closings, closing)
	}
	return first
}

// overflow is a run of refused lines. Only the first is reported at once: the
// rest of the answers wait their turn, so that "bestmove none" never overtakes a real move.
type overflow struct {
	closings []string
	counts   map[string]int
}

func (o *overflow) answer(out *outbox) {
	refusal, reported := ErrorLine(errOverflow), true
	for _, closing := range o.closings {
		for range o.counts[closing] {
			if !reported {
				out.send(refusal)
			}
			if reported = false; closing != "" {
				out.send(closing)
			}
		}
	}
}
