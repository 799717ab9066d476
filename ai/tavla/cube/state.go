// Package cube turns cubeless probabilities into equities with the doubling cube.
//
// A [State] is one position of the cube at one score, as the side to roll sees it.
// An [Evaluator] gives the static equity of a board in any state: by Janowski's
// formula with a learnt [Correction], or exactly in a short bear-off. A [Layer] lets one pass of a search
// carry every state that may arise. Equities are normalised: in each state, a plain
// win at that state's value of the cube is [eval.Point].
package cube

import (
	"math/bits"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/met"
	"zar/engine/game"
)

// owner tells who holds the cube, from the view of the side to roll.
type owner uint8

const (
	centred owner = iota
	mine
	theirs
	owners
)

const (
	// levels counts the values of the cube: 1, 2, 4 and so on.
	levels = 13
	// In points play, a cube that can be doubled farLevels more times is taken to have no
	// limit. Then its value changes no normalised equity, and level 0 stands for all.
	farLevels = 5
	// ScaleUnit is a scale of 1.
	ScaleUnit = 1 << 16
)

// State is the cube at one score, as the side to roll sees it.
type State struct {
	// Standing has the stakes, and in a match also the chances of winning it.
	met.Standing
	// Prices are the stakes that checker play should mind. They differ under the
	// Jacoby rule, where a mars counts for nothing now but will after a double.
	Prices eval.Stakes

	id, level uint8
	side      game.Side
	flipped   *State
	// doubled is the state after the side to roll doubles and is taken, or nil if it may not double.
	doubled     *State
	fromDoubled Unit
	// beavered is the state after a beaver, or nil if the rules or the limit allow none.
	beavered *State
	// cashAt is the equity of doubled that is worth as much as a drop.
	cashAt int64
	// plainGain is what a live cube gains at the cash point, in a game without marses.
	plainGain int64
	// endless marks a cube without a limit, and free a double that risks nothing.
	endless, free bool
}

// Flipped returns the same cube as the other side sees it.
func (s *State) Flipped() *State { return s.flipped }

// Doubled returns the state after the side to roll doubles and is taken, or nil if it may not double.
func (s *State) Doubled() *State { return s.doubled }

// Unit converts equities of one state to the unit of another: times Scale/ScaleUnit, plus Offset.
type Unit struct{ Scale, Offset int64 }

// Same returns the unit that changes nothing.
func Same() Unit { return Unit{Scale: ScaleUnit} }

// Of converts an equity.
func (u Unit) Of(equity eval.Equity) int64 { return int64(equity)*u.Scale/ScaleUnit + u.Offset }

// Flipped returns the unit for the other side's equities.
func (u Unit) Flipped() Unit { return Unit{-u.Scale, u.Offset} }

// After returns the unit that converts by inner first, and then by u.
func (u Unit) After(inner Unit) Unit {
	return Unit{u.Scale * inner.Scale / ScaleUnit, u.Scale*inner.Offset/ScaleUnit + u.Offset}
}

// FromDoubled converts equities of [State.Doubled] to this state's unit.
func (s *State) FromDoubled() Unit { return s.fromDoubled }

// Beavered returns the state after the side to roll doubles and gets a beaver. Only points play has one.
func (s *State) Beavered() *State { return s.beavered }

// Terms are all that the states of one game depend on.
type Terms struct {
	Rules game.Rules
	// Score counts only in a match.
	Score    [2]int
	Crawford bool
}

// Game holds every state of the cube in one game. It never changes, so goroutines may share one.
type Game struct {
	terms  Terms
	top    int // the level of the cube's limit
	states [2][owners][levels]State
}

const stateCount = 2 * int(owners) * levels

// NewGame returns the states of a game. The table is needed only in a match.
func NewGame(terms Terms, table *met.Table) *Game {
	g := &Game{terms: terms, top: levels - 1}
	if limit := terms.Rules.CubeLimit; limit > 0 {
		g.top = min(levelOf(limit), g.top)
	}
	g.each(func(s *State, side game.Side, holder owner, level int) {
		*s = State{
			id: uint8((int(side)*int(owners)+int(holder))*levels + level), level: uint8(level), side: side,
			flipped: &g.states[side.Other()][(owners-holder)%owners][level],
		}
		if s.Stakes = eval.PointsPlay(terms.Rules.TripleMars); g.inMatch() {
			s.Standing = table.Standing(g.away(side), 1<<level, terms.Rules.TripleMars)
		}
		if s.Prices = s.Stakes; !g.inMatch() && terms.Rules.Jacoby && holder == centred {
			s.Stakes = eval.Stakes{}
		}
	})
	g.each(func(s *State, side game.Side, holder owner, level int) {
		if holder != theirs && level < g.top && !terms.Crawford && (!g.inMatch() || 1<<level < g.away(side).Own) {
			g.allowDouble(s)
		}
	})
	var plain live
	g.each(func(s *State, _ game.Side, _ owner, _ int) {
		if s.doubled != nil {
			plain.known = [2]uint16{}
			s.plainGain = 2 * point * (certain - plain.cashPoint(s)) / certain
		}
	})
	return g
}

func (g *Game) each(visit func(s *State, side game.Side, holder owner, level int)) {
	for side := range game.Side(2) {
		for holder := range owners {
			for level := range levels {
				visit(&g.states[side][holder][level], side, holder, level)
			}
		}
	}
}

func (g *Game) allowDouble(s *State) {
	const point, mostScale = int64(eval.Point), 64 * ScaleUnit
	u := &s.fromDoubled
	s.doubled, u.Scale = &g.states[s.side][theirs][s.level+1], 2*ScaleUnit
	if d := s.doubled; g.inMatch() {
		swing := int64(s.Won - s.Lost)
		u.Scale = min(max(int64(d.Won-d.Lost)*ScaleUnit/swing, ScaleUnit), mostScale)
		u.Offset = min(max(int64(d.Won-s.Won+d.Lost-s.Lost)*point/swing, -mostScale), mostScale)
		s.free = g.away(s.side).Other <= 1<<s.level
	} else {
		after := func(doubles int) *State {
			if s.endless {
				return &g.states[s.side][theirs][0]
			}
			return &g.states[s.side][theirs][int(s.level)+doubles]
		}
		s.endless = g.far(int(s.level))
		if s.doubled = after(1); g.terms.Rules.Beaver && int(s.level)+2 <= g.top {
			s.beavered = after(2)
		}
	}
	s.cashAt = (point - u.Offset) * ScaleUnit / u.Scale
}

// Terms returns what the game was made with.
func (g *Game) Terms() Terms { return g.terms }

// State returns the state of a cube for the side that is to roll. It ignores an offer.
func (g *Game) State(cube game.Cube, roller game.Side) *State {
	holder, level := centred, levelOf(cube.Value)
	if cube.Owned {
		if holder = theirs; cube.Owner == roller {
			holder = mine
		}
	}
	if g.far(level) {
		level = 0
	}
	return &g.states[roller][holder][level]
}

func (g *Game) inMatch() bool { return g.terms.Rules.MatchLength > 0 }

func (g *Game) far(level int) bool { return !g.inMatch() && g.top-level >= farLevels }

func (g *Game) away(side game.Side) met.Away {
	length := g.terms.Rules.MatchLength
	return met.Away{Own: length - g.terms.Score[side], Other: length - g.terms.Score[side.Other()]}
}

func levelOf(value int) int { return min(bits.Len(uint(value|1))-1, levels-1) }
