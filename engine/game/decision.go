package game

// Decider is a position in which a side can face a decision before its roll,
// such as an offer of the doubling cube.
//
// A decision is a [Move] that moves no piece. [Position.ParseMove] reads it,
// [Position.Play] makes it, and a [History] holds it as a turn of its own, so the
// same side may act twice in a row. [Position.Turn] is the side that has to decide.
// [Position.Moves] never yields one, and letting a chance go by is not a turn.
type Decider interface {
	Position
	// Decisions returns the decisions that are legal now. There are none once the dice are rolled.
	Decisions() []Decision
	// MustDecide reports whether play can go on only by one of them. Then no roll can be set.
	MustDecide() bool
}

// Decision is a move that a [Decider] offers.
type Decision interface {
	Move
	// IsReply tells an answer to the other side's decision from one that a side makes unasked.
	IsReply() bool
}

// Decisions returns the decisions that are legal in any position.
func Decisions(p Position) []Decision {
	if decider, ok := p.(Decider); ok {
		return decider.Decisions()
	}
	return nil
}

// MustDecide reports whether any position waits for a decision.
func MustDecide(p Position) bool {
	decider, ok := p.(Decider)
	return ok && decider.MustDecide()
}
