package cube

import (
	"zar/ai/tavla/internal/eval"
	"zar/engine/tavla"
)

// Evaluator gives static cubeful equities, on one goroutine. The zero value is ready for [Evaluator.Use].
type Evaluator struct {
	// Correction, if not nil, is added to the formula.
	Correction *Correction

	game   *Game
	solver solver
	layers [stateCount]*Layer
	live   live

	// These describe the board in hand.
	probabilities eval.Probabilities
	kind          kind
	contact       bool
	efficiency    int64
	term          Term
	bearOff       pair
}

// kind tells how a board is evaluated.
type kind uint8

const (
	estimated kind = iota
	solved
	ended
)

// Use names the game to which the states of later calls belong.
func (e *Evaluator) Use(g *Game) {
	if e.game != g {
		e.game = g
		clear(e.solver.rolling[:])
		clear(e.layers[:])
	}
}

// Layers returns the first layer of a search from a state.
func (e *Evaluator) Layers(s *State) *Layer {
	if e.layers[s.id] == nil {
		e.layers[s.id] = newLayers(s)
	}
	return e.layers[s.id]
}

// Exact reports whether a search cannot improve the static equity of a board.
func Exact(b *tavla.Board) bool { return kindOf(b) != estimated }

// Ended reports whether a game is over, or a stalemate. Then nobody doubles.
func Ended(b *tavla.Board) bool { return b.Opponent.Done() || b.Mover.Done() || eval.Stalemate(b) }

func kindOf(b *tavla.Board) kind {
	switch {
	case Ended(b):
		return ended
	case short(&b.Mover) && short(&b.Opponent):
		return solved
	}
	return estimated
}

// Set names a board, with the cubeless probabilities of the side to roll, whose state s is.
func (e *Evaluator) Set(b *tavla.Board, o eval.Probabilities, s *State) {
	switch e.probabilities, e.kind = o, kindOf(b); e.kind {
	case estimated:
		e.contact = b.Contact()
		if e.efficiency = efficiency(b, e.contact); e.Correction != nil {
			describe(&e.term.Features, b, e.contact)
		}
		e.live.set(o, s.side)
	case solved:
		e.bearOff = e.solver.pairOf(b)
	}
}

// Rolling is the equity of the side to roll if it does not double now.
func (e *Evaluator) Rolling(s *State) eval.Equity {
	if e.kind == solved {
		return e.solver.equity(e.bearOff, s)
	}
	dead := s.Stakes.Equity(e.probabilities)
	if e.kind == ended || s.doubled == nil && s.flipped.doubled == nil {
		return dead
	}
	weight := e.efficiency
	if s.free || s.flipped.free { // that cube is turned at once, so none of its equity is lost
		weight = 1000
	}
	gain := (e.live.equity(s, int64(e.probabilities.Win)) - int64(dead)) * weight / 1000
	if e.Correction != nil {
		for _, theirs := range [...]bool{false, true} {
			if term, ok := e.Term(s, theirs); ok {
				gain += e.Correction.of(term)
			}
		}
	}
	return dead + eval.Equity(gain)
}

// Equity is the static equity of the side to roll, before its cube decision.
func (e *Evaluator) Equity(b *tavla.Board, o eval.Probabilities, s *State) eval.Equity {
	if e.Set(b, o, s); s.doubled == nil || e.kind == ended {
		return e.Rolling(s)
	}
	return s.Decide(e.Rolling(s), e.Rolling(s.doubled)).Equity()
}

// AllRolling is [Evaluator.Rolling] for every state of a layer.
func (e *Evaluator) AllRolling(equities *Equities, b *tavla.Board, o eval.Probabilities, layer *Layer) {
	e.Set(b, o, layer.States[0])
	for i, s := range layer.States {
		equities[i] = e.Rolling(s)
	}
}
