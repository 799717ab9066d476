package schema

// Profile is what the player has earned and chosen.
type Profile struct {
	// Titles are those earned in the coffeehouse, the highest last.
	Titles []string `json:"titles"`
	// Streak is the number of days in a row with a right first try.
	Streak     int      `json:"streak"`
	BestStreak int      `json:"best_streak"`
	Points     int      `json:"points"`
	DailyDone  bool     `json:"daily_done"`
	Settings   Settings `json:"settings"`
}

// Settings are what the command "set" changes.
type Settings struct {
	Name string `json:"name"`
	// Pips shows the pip counts.
	Pips bool `json:"pips"`
	// Forced lets a turn with one legal move play itself.
	Forced bool `json:"forced"`
	// Rules apply to matches that begin later.
	Rules
}

// Lobby is what can be started or resumed.
type Lobby struct {
	Games   []Offer  `json:"games"`
	Masters []Master `json:"masters"`
	// Matches are those that "resume" can put back on the table, finished ones too.
	Matches []Shelved `json:"matches"`
}

// Offer is a game with the values that the command "new" takes for it.
type Offer struct {
	Game     string   `json:"game"`
	Levels   []string `json:"levels"`
	Lengths  []int    `json:"lengths,omitempty"`
	Starters []string `json:"starters,omitempty"`
	Setups   []string `json:"setups,omitempty"`
}

// Master is one stop on the coffeehouse path.
type Master struct {
	Level  string `json:"level"`
	Name   string `json:"name"`
	About  string `json:"about"`
	Length int    `json:"length"`
	// Title is what the first win against him earns.
	Title  string `json:"title"`
	Beaten bool   `json:"beaten"`
	// Open tells that he can be played: all before him are beaten.
	Open bool `json:"open"`
}

// Shelved is a match that is off the table.
type Shelved struct {
	Mode     Mode   `json:"mode"`
	Game     string `json:"game"`
	Opponent string `json:"opponent"`
	// Score is the player's points, then the opponent's.
	Score [2]int `json:"score"`
	Over  bool   `json:"over"`
}
