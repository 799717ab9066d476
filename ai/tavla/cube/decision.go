package cube

import (
	"zar/ai/tavla/internal/eval"
	"zar/engine/game"
)

// Decision is a choice about the cube, in equities of the side that may double. A drop is [eval.Point].
type Decision struct {
	// DoubleTake is the equity after a beaver, where that is the reply.
	NoDouble, DoubleTake eval.Equity
	Action, Reply        game.CubeAction
}

// Decide weighs a double in a state that allows one. It takes the equity of rolling
// on in this state, and that of rolling on in [State.Doubled], each in its own unit.
func (s *State) Decide(noDouble, taken eval.Equity) Decision {
	return s.Weigh(noDouble, eval.Equity(s.fromDoubled.Of(taken)))
}

// Weigh is Decide with both equities in this state's unit.
func (s *State) Weigh(noDouble, doubleTake eval.Equity) Decision {
	d := Decision{NoDouble: noDouble, DoubleTake: doubleTake, Reply: game.Take}
	switch {
	case d.DoubleTake > eval.Point:
		d.Reply = game.Drop
	case d.DoubleTake < 0 && s.beavered != nil:
		d.Reply, d.DoubleTake = game.Beaver, 2*d.DoubleTake
	case s.free:
		// To wait can gain nothing, whatever the estimates say.
		d.NoDouble, d.Action = min(d.NoDouble, d.DoubleTake), game.Double
	}
	// Of two equal courses, cashing ends the game sooner.
	if doubled := min(d.DoubleTake, eval.Point); doubled > d.NoDouble || doubled == d.NoDouble && d.Reply == game.Drop {
		d.Action = game.Double
	}
	return d
}

// Taken is the equity after a take without a beaver.
func (d Decision) Taken() eval.Equity {
	if d.Reply == game.Beaver {
		return d.DoubleTake / 2
	}
	return d.DoubleTake
}

// Equity is what the position is worth when both sides decide rightly.
func (d Decision) Equity() eval.Equity { return max(d.NoDouble, min(d.DoubleTake, eval.Point)) }
