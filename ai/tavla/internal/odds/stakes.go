package odds

// Worth is an equity in fixed point, where a plain win is Point and a plain loss is -Point.
type Worth int32

// Point is the worth of a plain win.
const Point Worth = Certain

// Float returns the worth in points.
func (w Worth) Float() float64 { return float64(w) / float64(Point) }

// Stakes say how much more a mars is worth than a plain result, and a triple
// mars than a mars, to the side to move. They depend on the rules and the match score.
type Stakes struct {
	WinMars, WinTriple, LoseMars, LoseTriple Worth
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

// Worth returns the expected worth of the odds.
func (s Stakes) Worth(o Odds) Worth {
	extra := int64(s.WinMars)*int64(o.WinMars) + int64(s.WinTriple)*int64(o.WinTriple) -
		int64(s.LoseMars)*int64(o.LoseMars) - int64(s.LoseTriple)*int64(o.LoseTriple)
	return 2*Worth(o.Win) - Point + Worth(extra/Certain)
}

// Sum36 adds up equities, to take their mean over the 36 rolls.
type Sum36 int64

// Add counts the equity after a roll that falls in so many ways.
func (s *Sum36) Add(equity Worth, ways int) { *s += Sum36(equity) * Sum36(ways) }

// Mean returns the equity before the roll, rounded alike for both signs.
func (s Sum36) Mean() Worth {
	if s < 0 {
		return Worth((s - 18) / 36)
	}
	return Worth((s + 18) / 36)
}
