package levels

// Level is one way to play. Its taste and mood are in thousandths of a point for each unit of a trait.
type Level struct {
	// Name is the value of the option Level.
	Name  string
	depth int
	taste traits
	// mood is the most by which the player overrates the idea that it fixes on in a position.
	mood int
}

// Levels returns the three levels and then the five masters, each group from its weakest to its strongest.
func Levels() []Level {
	const always = 100_000 // outweighs any difference in equity
	return []Level{
		{Name: "easy", depth: 1, mood: 2000},
		{Name: "medium", depth: 1, mood: 350},
		{Name: "hard", depth: 2},

		{Name: "husnu", depth: 1, mood: 2000, taste: traits{runners: 200, atHome: 900, hits: -300}},
		{Name: "nuri", depth: 1, taste: traits{anyBlot: -always, blots: -200}},
		{Name: "rifat", depth: 1, taste: traits{gates: 300}},
		{Name: "cemal", depth: 1, taste: traits{nearBlots: 62, hits: 40}},
		{Name: "tahsin", depth: 2},
	}
}
