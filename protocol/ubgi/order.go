package ubgi

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"zar/ai"
	"zar/ai/search"
	"zar/protocol/options"
	"zar/protocol/session"
)

// role is what a "go" asks for.
type role string

const (
	chequerRole role = "chequer"
	cubeRole    role = "cube"
	turnRole    role = "turn"
)

// answerWord is the first word of the role's answer.
func (r role) answerWord() string {
	if r == chequerRole {
		return "bestmove"
	}
	return "best" + string(r)
}

// cutRole takes the role off the words of "go". Without one, a move is wanted.
func cutRole(args []string) (r role, rest []string) {
	if len(args) > 1 && args[0] == "role" {
		args = args[1:]
	}
	if len(args) > 0 {
		switch r = role(args[0]); r {
		case chequerRole, cubeRole, turnRole:
			return r, args[1:]
		case "checker":
			return chequerRole, args[1:]
		}
	}
	return chequerRole, args
}

// parseLimits reads version 0.1's limits.
func parseLimits(args []string) (ai.Limits, error) {
	var limits ai.Limits
	for pair := range slices.Chunk(args, 2) {
		least, most := 1, math.MaxInt32
		var set func(n int)
		switch pair[0] {
		case "depth":
			most, set = search.MaxDepth, func(n int) { limits.Depth = n }
		case "nodes":
			most, set = math.MaxInt, func(n int) { limits.Nodes = int64(n) }
		case "trials":
			most, set = search.MaxRollout, func(n int) { limits.Rollout = n }
		case "movetime":
			least, set = 0, func(n int) { limits.MoveTime = new(time.Duration(n) * time.Millisecond) }
		default:
			return limits, session.Refusef(session.BadCommand, "go takes chequer, cube or turn, and then movetime, depth, nodes or trials, not %.40q", pair[0])
		}
		n, err := options.ParseInt(strings.Join(pair[1:], ""), least, most)
		if err != nil {
			return limits, fmt.Errorf("%s: %w", pair[0], err)
		}
		set(n)
	}
	return limits, nil
}
