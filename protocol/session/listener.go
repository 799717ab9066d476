package session

import "time"

// patience is how long the listener waits for a search to end before it reads on. With a
// full queue that means refusing lines; till then the sender is only held up, and loses nothing.
const patience = 3 * time.Second

// attend runs when the alarm rings. If a search is in hand, it shows its progress and starts the listener.
func (in *inbox) attend() {
	in.mu.Lock()
	in.ticking = false
	searching := in.job != nil
	if searching && !in.listening && in.ended == nil && in.closed == nil {
		in.listening = true
		go in.listen()
	}
	in.mu.Unlock()
	if searching {
		in.out.hurry()
	}
}

// listen reads ahead until a line finds no search in hand.
func (in *inbox) listen() {
	in.mu.Lock()
	defer in.mu.Unlock()
	for in.job != nil && in.ended == nil && in.closed == nil {
		in.hear(in.take())
	}
	in.listening = false
	in.changed.Broadcast()
}

// hear deals with one entry. It is called with the lock, and lets go of it to write or wait.
func (in *inbox) hear(next entry) {
	job, name := in.job, firstWord(next.text)
	if next.tooLong {
		name = ""
	}
	switch {
	case job == nil:
		in.held = &next
	case job.ctx.Err() != nil && !job.stalled:
		// A stopped search is as good as over, so what follows "stop" comes after its answer.
		in.waitForEnd(job, next)
	case next.err != nil:
		if in.ended = next.err; job.endless {
			job.cancel()
		}
	case name == "isready":
		in.unlocked(func() { in.out.sendNow("readyok") })
	case name == "stop":
		in.stopped = in.queue.pushed
		job.cancel()
	case name == "quit":
		in.closeLocked(errQuit)
	case !in.queue.full():
		in.queue.push(next)
	case job.stalled || job.endless:
		if first := in.queue.drop(job.dialect.Closing(parseCommand(next.text), errOverflow)); first {
			in.unlocked(func() { in.out.sendNow(ErrorLine(errOverflow)) })
		}
	default:
		in.waitForEnd(job, next)
	}
}

// waitForEnd puts an entry back, and waits until the job is no longer in hand or has stalled.
func (in *inbox) waitForEnd(job *job, next entry) {
	in.held = &next
	timer := time.AfterFunc(patience, func() {
		in.mu.Lock()
		defer in.mu.Unlock()
		job.stalled = true
		in.changed.Broadcast()
	})
	defer timer.Stop()
	for in.job == job && !job.stalled {
		in.changed.Wait()
	}
}

func (in *inbox) unlocked(do func()) {
	in.mu.Unlock()
	defer in.mu.Lock()
	do()
}
