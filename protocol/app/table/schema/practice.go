package schema

// Daily is the position of a day.
type Daily struct {
	Date string `json:"date"`
	// Position is the position in the notation of "position gnubgid", and Rules names its game.
	Position string `json:"position"`
	Rules    string `json:"rules"`
	Dice     []int  `json:"dice"`
	RollName string `json:"roll_name"`
	// Counts tells that the answer bears on the streak: it is today's first try.
	Counts bool `json:"counts"`
	// Result is set once the position is answered.
	Result *DailyResult `json:"result,omitempty"`
}

// DailyResult is the verdict on an answer.
type DailyResult struct {
	Right  bool `json:"right"`
	Played Play `json:"played"`
	Best   Play `json:"best"`
}

// Drill is the drill's position on the table.
type Drill struct {
	Game string `json:"game"`
	// Position is as the engine takes it, and Rules names the game with its house rules, like "backgammon+Cube".
	Position string   `json:"position"`
	Rules    string   `json:"rules"`
	Question Question `json:"question"`
	// Text puts the question to a person.
	Text string `json:"text"`
	// Bottom is the side that has to decide.
	Bottom Side `json:"bottom"`
	// Length and Score are those of the position's match. Length is 0 in points play.
	Length   int    `json:"length"`
	Score    [2]int `json:"score"`
	Cube     *Cube  `json:"cube,omitempty"`
	Dice     []int  `json:"dice,omitempty"`
	RollName string `json:"roll_name,omitempty"`
	// Source tells where the position comes from.
	Source string `json:"source,omitempty"`
	// Result is set once the position is answered.
	Result *DrillResult `json:"result,omitempty"`
}

// Question is what a drill's position asks for.
type Question string

// The questions.
const (
	MoveQuestion   Question = "move"
	DoubleQuestion Question = "double" // answered with "double" or "nodouble"
	ReplyQuestion  Question = "reply"  // answered with "take", "drop" or "beaver"
)

// DrillResult is the verdict on an answer in the drill.
type DrillResult struct {
	DailyResult
	// Loss is what the answer gives away, where 1 is a plain win.
	Loss float64 `json:"loss"`
	// Earlier is the mistake that brought the position into the drill, if one did.
	Earlier *Play `json:"earlier,omitempty"`
	// Again is the date on which the position is due again.
	Again string `json:"again"`
	// Cube is set for a cube decision.
	Cube *CubeEquities `json:"cube,omitempty"`
	// Why is a line for people: the figures of Cube, or what the best move does that the wrong one does not.
	Why string `json:"why,omitempty"`
}

// CubeEquities are those of a cube decision for the side that doubles, with the stakes at its score.
type CubeEquities struct {
	NoDouble   float64 `json:"no_double"`
	DoubleTake float64 `json:"double_take"`
	DoubleDrop float64 `json:"double_drop"`
	// Beaver tells that DoubleTake is the equity after a beaver.
	Beaver bool `json:"beaver,omitempty"`
	// TakePoint is the chance of winning that a take needs without gammons or redoubles, and LiveTakePoint the same with redoubles.
	TakePoint     float64 `json:"take_point"`
	LiveTakePoint float64 `json:"live_take_point"`
	// GammonValue is what the doubler gains by a gammon, as a share of what it gains by a win over a loss. DoubledGammonValue is the same after a take.
	GammonValue        float64 `json:"gammon_value"`
	DoubledGammonValue float64 `json:"doubled_gammon_value"`
}

// Progress sums the drill up.
type Progress struct {
	// Positions counts all, Due those to be asked today, and Learnt those that were right three times running.
	Positions int `json:"positions"`
	Due       int `json:"due"`
	Learnt    int `json:"learnt"`
	// Asked counts all answers, and Right the right ones.
	Asked int `json:"asked"`
	Right int `json:"right"`
}
