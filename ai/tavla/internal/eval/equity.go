package eval

// Equity is an equity in fixed point, where a plain win is Point and a plain loss is -Point.
type Equity int32

// Point is the equity of a plain win.
const Point Equity = Certain

// Float returns the equity in points.
func (w Equity) Float() float64 { return float64(w) / float64(Point) }

// Stakes say how much more a mars is worth than a plain result, and a triple
// mars than a mars, to the side to move. They depend on the rules and the match score.
type Stakes struct {
	WinMars, WinTriple, LoseMars, LoseTriple Equity
}

// PointsPlay returns the stakes of a game that stands alone.
func PointsPlay(tripleMars bool) Stakes {
	if tripleMars {
		return Stakes{Point, Point, Point, Point}
	}
	return Stakes{WinMars: Point, LoseMars: Point}
}

// Flipped returns the stakes of the other side.
func (s Stakes) Flipped() Stakes { return Stakes{s.LoseMars, s.LoseTriple, s.WinMars, s.WinTriple} }

// Equity returns the expected equity of the probabilities.
func (s Stakes) Equity(o Probabilities) Equity {
	extra := int64(s.WinMars)*int64(o.WinMars) + int64(s.WinTriple)*int64(o.WinTriple) -
		int64(s.LoseMars)*int64(o.LoseMars) - int64(s.LoseTriple)*int64(o.LoseTriple)
	return 2*Equity(o.Win) - Point + Equity(extra/Certain)
}

// Sum36 adds up equities, to take their mean over the 36 rolls.
type Sum36 int64

// Add counts the equity after a roll that falls in so many ways.
func (s *Sum36) Add(equity Equity, ways int) { *s += Sum36(equity) * Sum36(ways) }

// Mean returns the equity before the roll, rounded alike for both signs.
func (s Sum36) Mean() Equity {
	if s < 0 {
		return Equity((s - 18) / 36)
	}
	return Equity((s + 18) / 36)
}
