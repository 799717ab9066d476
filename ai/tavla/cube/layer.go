package cube

import (
	"slices"

	"zar/ai/tavla/internal/eval"
)

// mostStates bounds a layer: the first state, and one for each owner at each of six further values.
const mostStates = 13

// Equities has an equity for each state of a [Layer].
type Equities [mostStates]eval.Equity

// Layer is the states that the cube can be in at one turn of a search. The search
// finds the equity of rolling in each of them, and [Layer.Decide] then adds the choice to double.
type Layer struct {
	// States begins with those from before the turn's cube decision, in the order of
	// the layer above. The first is the one in which nobody has doubled in the search.
	States []*State
	// doubled has, for each of those, the index of its doubled state, or -1.
	doubled []int
	// Next is the layer of the next turn.
	Next *Layer
}

// newLayers returns the first of a chain of layers for a state, which goes on for ever.
func newLayers(first *State) *Layer {
	var chain []*Layer
	for before := []*State{first}; ; {
		layer := &Layer{States: slices.Clone(before)}
		for _, s := range before {
			if s.doubled != nil && !slices.Contains(layer.States, s.doubled) {
				layer.States = append(layer.States, s.doubled)
			}
			layer.doubled = append(layer.doubled, slices.Index(layer.States, s.doubled))
		}
		if n := len(chain); n >= 2 && len(chain[n-2].doubled) == len(layer.States) {
			chain[n-1].Next = chain[n-2] // no new state has come in two turns, so they repeat
			return chain[0]
		} else if n > 0 {
			chain[n-1].Next = layer
		}
		chain, before = append(chain, layer), nil
		for _, s := range layer.States {
			before = append(before, s.flipped)
		}
	}
}

// Decide turns the equities of rolling into those before the cube decision, for the states that stand before it.
func (l *Layer) Decide(equities *Equities) {
	rolling := *equities
	for i, doubled := range l.doubled {
		if doubled >= 0 {
			equities[i] = l.States[i].Decide(rolling[i], rolling[doubled]).Equity()
		}
	}
}
