package levels

import "zar/engine/tavla"

// Level is one way to play. Its taste and mood are in thousandths of a point for each unit of a trait.
type Level struct {
	// Name is the value of the option Level.
	Name  string
	depth int
	taste traits
	// mood is the most by which the player overrates the idea that it fixes on in a position.
	mood  int
	nerve nerve
}

// Levels returns a variant's three levels and then its masters, each group from its weakest to its strongest.
func Levels(variant tavla.Variant) []Level {
	if variant == tavla.Nardy {
		return nardyLevels()
	}
	const always = 100_000 // outweighs any difference in equity
	return []Level{
		{Name: "easy", depth: 1, mood: 2000, nerve: nerve{timid: 250, stubborn: 250, doubt: 400}},
		{Name: "medium", depth: 1, mood: 350, nerve: nerve{timid: 80, stubborn: 60, doubt: 180}},
		{Name: "hard", depth: 2},

		{Name: "husnu", depth: 1, mood: 2000, taste: traits{runners: 200, atHome: 900, hits: -300}, nerve: nerve{timid: 400, stubborn: 600, doubt: 400}},
		{Name: "nuri", depth: 1, taste: traits{anyBlot: -always, blots: -200}, nerve: nerve{timid: 250, stubborn: -300}},
		{Name: "rifat", depth: 1, taste: traits{gates: 300}, nerve: nerve{timid: 50, stubborn: 250}},
		{Name: "cemal", depth: 1, taste: traits{nearBlots: 62, hits: 40}, nerve: nerve{timid: -100, stubborn: 80}},
		{Name: "tahsin", depth: 2},
	}
}
