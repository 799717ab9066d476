package peer

import (
	"math"
	"strconv"
	"strings"

	"zar/protocol/format/ledger"
)

// Hear takes in the search's figures if the line is an info line of UGI or UBGI. It leaves
// out lines for other moves than the best, and numbers that a record could not hold.
func (a *Answer) Hear(word, rest string) {
	if word != "info" {
		return
	}
	thought, key := a.Thought, ""
	for value := range strings.FieldsSeq(rest) {
		if value == "string" || value == "pv" {
			break
		}
		if key == "multipv" && value != "1" {
			return
		}
		hearFigure(&thought, key, value)
		key = value
	}
	a.Thought = thought
}

func hearFigure(thought *ledger.Thought, key, value string) {
	switch key {
	case "depth":
		if depth, err := strconv.ParseUint(value, 10, 16); err == nil {
			thought.Depth = int(depth)
		}
	case "nodes":
		if nodes, err := strconv.ParseUint(value, 10, 53); err == nil {
			thought.Nodes = int64(nodes)
		}
	case "mate":
		if turns, err := strconv.ParseInt(value, 10, 16); err == nil && turns != 0 {
			thought.CP, thought.Mate = nil, int(turns)
		}
	case "cp":
		hearScore(thought, value, 1)
	case "eq", "score": // UBGI's, in points
		if value != "cp" && value != "mate" {
			hearScore(thought, value, 1000)
		}
	}
}

func hearScore(thought *ledger.Thought, value string, scale float64) {
	if score, err := strconv.ParseFloat(value, 64); err == nil && math.Abs(score*scale) <= math.MaxInt32 {
		thought.CP, thought.Mate = new(int(math.Round(score*scale))), 0
	}
}
