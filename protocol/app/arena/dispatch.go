package arena

import (
	"fmt"
	"time"

	"zar/protocol/app/arena/report"
	"zar/protocol/format/ledger"
)

// lookahead is how many legs for each worker may be begun before an earlier one is recorded.
const lookahead = 16

// Progress is the state of a run after a leg.
type Progress struct {
	// Done and Total count legs. Total is a bound, if a test may stop the run.
	Done, Total int
	// Left is the time that the rest should take, or 0 if that cannot be told.
	Left time.Duration
	// Tally is valid only during the call.
	Tally *report.Tally
}

// String is the state in one line.
func (p Progress) String() string {
	line, unit := fmt.Sprint(p.Done), " games"
	if p.Total < 2*ledger.MaxPairs {
		line += fmt.Sprintf("/%d", p.Total)
	}
	if p.Tally.Run().MatchLength > 0 {
		unit = " matches"
	}
	if line += unit; p.Left > 0 {
		line += fmt.Sprintf(", %v left", p.Left.Round(time.Second))
	}
	if summary := p.Tally.Summary(); summary != "" {
		line += ": " + summary
	}
	return line
}

// timeLeft is what so many more legs or pairs should take, at the pace of those played.
func timeLeft(begun time.Time, played, left int) time.Duration {
	return time.Duration(min(float64(time.Since(begun))/float64(played)*float64(left), float64(100*longest)))
}

// dispatch hands out the legs and records them in the schedule's order, until all are played, a test has decided or something fails.
func (t *tournament) dispatch(jobs chan<- *job) error {
	progress := Progress{Total: scheduled(t.run, t.config.Pairs, t.config.Shard), Tally: t.tally}
	var queue []*job
	begun, played := time.Now(), 0
	settle := func() error {
		<-queue[0].done
		if err := t.record(queue[0]); err != nil {
			return err
		}
		queue, played = queue[1:], played+1
		progress.Done++
		progress.Left = 0
		if left, known := t.legsLeft(progress); known {
			progress.Left = timeLeft(begun, played, left)
		}
		t.config.Progress(progress)
		return nil
	}
	for leg := range schedule(t.run, t.config.Pairs, t.config.Shard) {
		if len(queue) == cap(jobs) {
			if err := settle(); err != nil {
				return err
			}
		}
		if t.tally.Decided() {
			return nil
		}
		if t.tally.Has(leg) {
			progress.Done++
			continue
		}
		queue = append(queue, newJob(leg))
		jobs <- queue[len(queue)-1]
	}
	for len(queue) > 0 && !t.tally.Decided() {
		if err := settle(); err != nil {
			return err
		}
	}
	return nil
}

// legsLeft is exact for a run of fixed length, and follows the trend of a test.
func (t *tournament) legsLeft(progress Progress) (int, bool) {
	left := progress.Total - progress.Done
	if t.run.SPRT == nil {
		return left, true
	}
	share := t.tally.TestProgress()
	return min(int(float64(progress.Done)*max(1/max(share, 0.1)-1, 0)), left), share >= 0.1
}

func (t *tournament) record(job *job) error {
	if job.err != nil {
		return job.err
	}
	if t.file != nil {
		if err := t.file.Append(job.games); err != nil {
			return err
		}
	}
	if t.config.Stream != nil {
		if err := ledger.Write(t.config.Stream, job.games); err != nil {
			return err
		}
	}
	for _, game := range job.games {
		if err := t.tally.Add(game); err != nil {
			return err
		}
		if game.Forfeit != nil && t.tally.Forfeits() <= report.MaxListed {
			t.config.Notice(report.NewForfeit(game).String())
		}
	}
	return t.log.failure()
}
