package train

import "time"

// reports is about how often a run tells its progress.
const reports = 50

// reporter tells the progress of a run now and then.
type reporter struct {
	validation         validation
	total, first, last int64
	began              time.Time
	progress           func(Progress)
}

func newReporter(total, done int64, progress func(Progress)) *reporter {
	return &reporter{total: total, first: done, last: done, began: time.Now(), progress: progress}
}

// reached notes the positions so far, and tells whether it made a report.
func (r *reporter) reached(done int64) bool {
	if done < r.total && done-r.last < min(r.total/reports, 10*roundPositions) {
		return false
	}
	r.progress(Progress{min(done, r.total), r.total, time.Since(r.began), done - r.first, r.validation.metrics()})
	r.validation, r.last = validation{}, done
	return true
}
