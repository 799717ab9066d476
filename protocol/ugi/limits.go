package ugi

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"time"

	"zar/ai"
	"zar/ai/search"
	"zar/engine/game"
	"zar/protocol/session"
)

// order is the words of a "go" command, read but not yet resolved against a position.
type order struct {
	limits ai.Limits
	// left and increment are the clocks, by side. left is nil for a side that has none.
	left      [2]*time.Duration
	increment [2]time.Duration
	movesToGo int
	moves     []string
	// cube asks for the cube decision alone.
	cube bool
}

func isLimit(word string) bool {
	switch word {
	case "depth", "nodes", "rollout", "truncated", "truncate", "rolloutdepth", "movetime", "movestogo",
		"p1time", "p2time", "p1inc", "p2inc", "wtime", "btime", "winc", "binc":
		return true
	}
	return false
}

func isKeyword(word string) bool {
	return isLimit(word) || slices.Contains([]string{"infinite", "searchmoves", "cube", "noearlystop"}, word)
}

func parseOrder(words []string) (order, error) {
	var o order
	var limited string
	for len(words) > 0 {
		keyword := words[0]
		words = words[1:]
		switch {
		case keyword == "infinite":
			o.limits.Infinite = true
		case keyword == "cube":
			o.cube = true
		case keyword == "noearlystop":
			o.limits.RolloutPlan.NoEarlyStop = true
		case keyword == "searchmoves":
			end := slices.IndexFunc(words, isKeyword)
			if end < 0 {
				end = len(words)
			}
			o.moves, words = append(o.moves, words[:end]...), words[end:]
		case keyword == "ponder" || keyword == "mate":
			return o, session.Refusef(session.Unsupported, "go has no %q here", keyword)
		case !isLimit(keyword):
			return o, session.Refusef(session.BadCommand, "go has no limit %.40q", keyword)
		case len(words) == 0:
			return o, session.Refusef(session.BadValue, "%s needs a number", keyword)
		default:
			if err := o.set(keyword, words[0]); err != nil {
				return o, err
			}
			limited, words = keyword, words[1:]
		}
	}
	return o, o.check(limited)
}

// check refuses words that contradict each other. limited is the name of a limit that was given, or "".
func (o *order) check(limited string) error {
	switch {
	case o.limits.Infinite && limited != "":
		return session.Refusef(session.BadValue, "infinite cannot go with another limit, such as %s", limited)
	case o.limits.Rollout == 0 && o.limits.RolloutPlan != ai.RolloutPlan{}:
		return session.Refusef(session.BadValue, `truncate, rolloutdepth and noearlystop go with "rollout N" or "truncated N"`)
	case o.cube && len(o.moves) > 0:
		return session.Refusef(session.BadValue, "cube cannot go with searchmoves")
	}
	return nil
}

// mostCounts bounds the limits that count something.
var mostCounts = map[string]int64{
	"depth": math.MaxInt64, "nodes": math.MaxInt64,
	"rollout": search.MaxRollout, "truncated": search.MaxRollout,
	"truncate": search.MaxTruncation, "rolloutdepth": search.MaxRolloutDepth,
}

func (o *order) set(keyword, value string) error {
	n, err := parseNumber(keyword, value)
	most, counts := mostCounts[keyword]
	switch {
	case err != nil:
		return err
	case counts && n < 1:
		return session.Refusef(session.BadValue, "%s must be at least 1, not %.40s", keyword, value)
	case counts && n > most:
		return session.Refusef(session.BadValue, "%s %.40s is over the limit of %d", keyword, value, most)
	}
	plan := &o.limits.RolloutPlan
	const century = 100 * 365 * 24 * 3600 * 1000 // a longer time would overflow
	duration := time.Duration(min(max(n, -century), century)) * time.Millisecond
	switch keyword {
	case "depth":
		o.limits.Depth = int(min(n, math.MaxInt32))
	case "nodes":
		o.limits.Nodes = n
	case "rollout":
		o.limits.Rollout = int(n)
	case "truncated":
		o.limits.Rollout, plan.Truncate = int(n), cmp.Or(plan.Truncate, search.DefaultTruncation)
	case "truncate":
		plan.Truncate = int(n)
	case "rolloutdepth":
		plan.Depth = int(n)
	case "movetime":
		o.limits.MoveTime = new(duration)
	case "movestogo":
		o.movesToGo = int(min(max(n, 0), maxTurns))
	case "p1time", "wtime":
		o.left[game.P1] = new(duration)
	case "p2time", "btime":
		o.left[game.P2] = new(duration)
	case "p1inc", "winc":
		o.increment[game.P1] = duration
	case "p2inc", "binc":
		o.increment[game.P2] = duration
	}
	return nil
}

// limitsFor returns the limits of the side to move. GUIs send a huge depth to
// mean "any", so one over the limit is refused only if nothing else would end the search.
func (o *order) limitsFor(turn game.Side) (ai.Limits, error) {
	limits := o.limits
	if left := o.left[turn]; left != nil {
		limits.Clock = &ai.Clock{Left: *left, Increment: o.increment[turn], MovesToGo: o.movesToGo}
	}
	if limits.Depth > search.MaxDepth && limits.Clock == nil && limits.MoveTime == nil && limits.Nodes == 0 {
		return limits, session.Refusef(session.BadValue, "depth %d is over the limit of %d", limits.Depth, search.MaxDepth)
	}
	limits.Depth = min(limits.Depth, search.MaxDepth)
	return limits, nil
}

// parseNumber reads a whole number. One that is too large to hold counts as the largest.
func parseNumber(keyword, value string) (int64, error) {
	n, err := strconv.ParseInt(value, 10, 64)
	if err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, session.Refusef(session.BadValue, "%s takes a whole number, not %.40q", keyword, value)
	}
	return n, nil
}
