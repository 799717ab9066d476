package arena

import (
	"iter"

	"zar/protocol/app/arena/report"
	"zar/protocol/format/ledger"
)

// schedule yields the legs of a shard. Each two engines play their first pair
// before any play a second, so that a run cut short is still balanced.
func schedule(run *ledger.Run, pairs int, shard Shard) iter.Seq[report.Leg] {
	pairings := pairings(run)
	return func(yield func(report.Leg) bool) {
		for n := max(shard.Index-1, 0); n < pairs*len(pairings); n += max(shard.Count, 1) {
			for number := 1; number <= 2; number++ {
				if !yield(report.Leg{Pairing: pairings[n%len(pairings)], Pair: n/len(pairings) + 1, Number: number}) {
					return
				}
			}
		}
	}
}

// scheduled counts the legs that schedule yields.
func scheduled(run *ledger.Run, pairs int, shard Shard) int {
	count := max(shard.Count, 1)
	return 2 * ((pairs*len(pairings(run)) - max(shard.Index-1, 0) + count - 1) / count)
}

func pairings(run *ledger.Run) []report.Pairing {
	var all []report.Pairing
	for first := range run.Engines {
		for second := first + 1; second < len(run.Engines) && (first == 0 || !run.Gauntlet); second++ {
			all = append(all, report.Pairing{first, second})
		}
	}
	return all
}
