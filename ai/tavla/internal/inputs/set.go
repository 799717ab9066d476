package inputs

import (
	"zar/ai/tavla/internal/eval"
	"zar/engine/tavla"
)

// Set is one way to give a network its inputs. A network's file names its set, so any
// change to the meaning of a row needs a new set, and the old ones stay for stored networks.
type Set struct {
	Name string
	// Variant is the game whose boards it reads.
	Variant tavla.Variant
	// StakeRows is how many rows, at the end of each first layer, tell the stakes.
	StakeRows int
}

const stakeRows = 4

// Sets returns the known sets. Each has the rows of its variant's set before it, and then more.
func Sets() []Set {
	return []Set{{"tavla-384", tavla.Tavla, 0}, {"tavla-388", tavla.Tavla, stakeRows}, {"nardy-388", tavla.Nardy, stakeRows}}
}

// Newest returns the set that training uses for a variant.
func Newest(variant tavla.Variant) (newest Set) {
	for _, set := range Sets() {
		if set.Variant == variant {
			newest = set
		}
	}
	return newest
}

// Rows is the height of the first layer of a model that sees the features.
func (s Set) Rows() int { return FeatureRows + s.StakeRows }

// PrunerRows is that of a model that sees only the checkers.
func (s Set) PrunerRows() int { return BoardRows + s.StakeRows }

// The range of the stakes that a network is told. Self-play never quite ignores a mars or
// a triple mars, so that their chances are those of a side that tries for them where that is free.
const (
	LeastStake = (eval.Point + 1) / 16
	MostStake  = 2 * eval.Point
)

// Stakes are the inputs that tell what the side to roll plays for. Tavla's are all zero.
type Stakes [stakeRows]int16

// Tell returns the inputs for the stakes.
func (s Set) Tell(stakes eval.Stakes) Stakes {
	if s.StakeRows == 0 {
		return Stakes{}
	}
	within := func(stake eval.Equity) eval.Equity { return min(max(stake, LeastStake), MostStake) }
	mars := func(stake eval.Equity) int16 { return int16((within(stake) - eval.Point) / 2) }
	triple := func(stake eval.Equity) int16 { return int16((within(stake) - LeastStake) / 4) }
	return Stakes{mars(stakes.WinMars), triple(stakes.WinTriple), mars(stakes.LoseMars), triple(stakes.LoseTriple)}
}

// Flipped returns the inputs for the other side.
func (s Stakes) Flipped() Stakes { return Stakes{s[2], s[3], s[0], s[1]} }

// Append appends the entries that are not zero, for a first layer of so many rows.
func (s Stakes) Append(entries []Entry, rows int) []Entry {
	for i, value := range s {
		if value != 0 {
			entries = append(entries, Entry{Row: uint16(rows - stakeRows + i), Value: value})
		}
	}
	return entries
}
