package masters

// Level is one way to play. Its taste and mood are in thousandths of a point for each unit of a trait.
type Level struct {
	// Name is the value of the option Level.
	Name  string
	depth int
	taste traits
	// mood is the most by which a position can shift the taste for each trait, up or down.
	mood int
}

// Levels returns the three levels and then the five masters, each group from its weakest to its strongest.
func Levels() []Level {
	const always = 100_000 // outweighs any difference in equity
	return []Level{
		{Name: "easy", depth: 1, mood: 400},
		{Name: "medium", depth: 1, mood: 100},
		{Name: "hard", depth: 2},

		{Name: "husnu", depth: 1, mood: 800, taste: traits{runners: 200}},
		{Name: "nuri", depth: 1, taste: traits{blots: -always}},
		{Name: "rifat", depth: 1, mood: 50, taste: traits{gates: 200}},
		{Name: "cemal", depth: 1, taste: traits{nearBlots: 50, hits: 50}},
		{Name: "tahsin", depth: 2},
	}
}
