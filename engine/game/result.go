package game

// Side is one of the two players. It can index a two-element array.
type Side uint8

// The two sides.
const (
	P1 Side = iota
	P2
)

// Other returns the opponent.
func (s Side) Other() Side { return s ^ 1 }

// String returns "p1" or "p2".
func (s Side) String() string {
	if s == P1 {
		return "p1"
	}
	return "p2"
}

// Outcome tells how a game stands.
type Outcome uint8

// The outcomes.
const (
	Ongoing Outcome = iota
	P1Win
	P2Win
	Draw
)

// String returns "none", "p1win", "p2win" or "draw".
func (o Outcome) String() string {
	return [...]string{"none", "p1win", "p2win", "draw"}[o]
}

// Result is the outcome of a game and its worth. The zero value is a game that goes on.
type Result struct {
	Outcome Outcome
	// Points is what the winner scores: 1, or more for a mars. It is 0 without a winner.
	Points int
}

// Win returns the result in which a side wins so many points.
func Win(winner Side, points int) Result {
	return Result{Outcome: P1Win + Outcome(winner), Points: points}
}

// Over reports whether the game has ended.
func (r Result) Over() bool { return r.Outcome != Ongoing }

// Winner returns the side that won, if one did.
func (r Result) Winner() (Side, bool) {
	if r.Outcome == P2Win {
		return P2, true
	}
	return P1, r.Outcome == P1Win
}

// PointsFor returns the points that a side won, negative if it lost.
func (r Result) PointsFor(side Side) int {
	if winner, _ := r.Winner(); winner != side {
		return -r.Points
	}
	return r.Points
}
