package main

import (
	"cmp"
	"fmt"
	"runtime"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"zar/ai"
	"zar/ai/search"
	"zar/protocol/app/analyze"
)

// effortFlags say how hard analyze and review think, and on how many cores.
type effortFlags struct {
	flags    *pflag.FlagSet
	depth    *int
	nodes    *int64
	moveTime *string
	jobs     *int
	// games and truncated are --rollout and --truncated.
	games, truncated *int
	plan             *ai.RolloutPlan
}

// defineEffortFlags declares the flags. rolledOut says what a rollout is for, like "each of the best moves".
func defineEffortFlags(flags *pflag.FlagSet, tzaarNodes int, rolledOut string) effortFlags {
	f := effortFlags{
		flags:     flags,
		depth:     flags.IntP("depth", "d", 0, "look `N` turns ahead, the move itself included (default 3 in Tavla)"),
		nodes:     flags.Int64("nodes", 0, fmt.Sprintf("visit at most `N` positions for each search (default %d in Tzaar)", tzaarNodes)),
		moveTime:  flags.String("movetime", "", "think for `TIME` on each position: milliseconds, or like 2s"),
		jobs:      flags.IntP("jobs", "j", 0, "work on `N` positions at once (default: one for each core)"),
		games:     flags.Int("rollout", 0, "roll out "+rolledOut+" in up to `N` games"),
		truncated: flags.Int("truncated", 0, fmt.Sprintf("the same with a truncated rollout: `N` games of %d turns", search.DefaultTruncation)),
		plan:      new(ai.RolloutPlan),
	}
	flags.IntVar(&f.plan.Truncate, "truncate", 0, "end each game of a rollout after `TURNS`, and evaluate it there")
	flags.IntVar(&f.plan.Depth, "rollout-depth", 0, "play a rollout's games at depth `N` (default 1)")
	flags.BoolVar(&f.plan.NoEarlyStop, "no-early-stop", false, "play all of a rollout's games, also for a move that is clearly worse")
	return f
}

// within refuses a flag that was given a value out of its range.
func within(flags *pflag.FlagSet, name string, value, most int64) error {
	if flags.Changed(name) && (value < 1 || value > most) {
		return usagef("--%s %d: the limits are 1 and %d", name, value, most)
	}
	return nil
}

func (f effortFlags) parse() (limits ai.Limits, jobs int, err error) {
	const mostJobs = 1024
	if err := cmp.Or(
		within(f.flags, "depth", int64(*f.depth), search.MaxDepth),
		within(f.flags, "nodes", *f.nodes, analyze.MaxNodes),
		within(f.flags, "jobs", int64(*f.jobs), mostJobs),
		f.checkRollout(),
	); err != nil {
		return limits, 0, err
	}
	limits, jobs = ai.Limits{Depth: *f.depth, Nodes: *f.nodes, Rollout: *f.games + *f.truncated, RolloutPlan: *f.plan}, *f.jobs
	if *f.truncated > 0 {
		limits.RolloutPlan.Truncate = cmp.Or(f.plan.Truncate, search.DefaultTruncation)
	}
	if jobs == 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	if f.flags.Changed("movetime") {
		text := *f.moveTime
		if _, err := strconv.Atoi(text); err == nil {
			text += "ms"
		}
		moveTime, err := time.ParseDuration(text)
		if err != nil || moveTime < 0 {
			return limits, 0, usagef("--movetime %.40q: write milliseconds, or a time like 2s", *f.moveTime)
		}
		limits.MoveTime = &moveTime
	}
	return limits, jobs, nil
}

func (f effortFlags) checkRollout() error {
	switch {
	case *f.games != 0 && *f.truncated != 0:
		return usagef("give --rollout or --truncated, not both")
	case *f.games == 0 && *f.truncated == 0 && *f.plan != ai.RolloutPlan{}:
		return usagef("--truncate, --rollout-depth and --no-early-stop go with --rollout N or --truncated N")
	}
	return cmp.Or(
		within(f.flags, "rollout", int64(*f.games), search.MaxRollout),
		within(f.flags, "truncated", int64(*f.truncated), search.MaxRollout),
		within(f.flags, "truncate", int64(f.plan.Truncate), search.MaxTruncation),
		within(f.flags, "rollout-depth", int64(f.plan.Depth), search.MaxRolloutDepth),
	)
}
