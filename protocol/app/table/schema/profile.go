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
	// Drill is the progress with the drill's positions, once there are any.
	Drill *Progress `json:"drill,omitempty"`
}

// Settings are what the command "set" changes.
type Settings struct {
	Name string `json:"name"`
	// Pips shows the pip counts.
	Pips bool `json:"pips"`
	// Forced lets a turn with one legal move play itself.
	Forced bool `json:"forced"`
	// Language is the tag of the language that the player chose, if any.
	Language string `json:"language,omitempty"`
	// Rules apply to matches that begin later.
	Rules
}

// Lobby is what can be started or resumed.
type Lobby struct {
	Games   []Offer  `json:"games"`
	Masters []Master `json:"masters"`
	// Matches are those that "resume" can put back on the table, finished ones too.
	Matches []Shelved `json:"matches"`
	// Named are the same for quick matches with a name.
	Named []Shelved `json:"named,omitempty"`
	// Languages are those that "set language" takes.
	Languages []Language `json:"languages"`
}

// Language is a language that the table speaks.
type Language struct {
	Tag string `json:"tag"`
	// Name is what the language calls itself.
	Name        string `json:"name"`
	RightToLeft bool   `json:"right_to_left,omitempty"`
}

// Offer is a game with the values that the command "new" takes for it.
type Offer struct {
	Game     string   `json:"game"`
	Levels   []string `json:"levels"`
	Lengths  []int    `json:"lengths,omitempty"`
	Starters []string `json:"starters,omitempty"`
	Setups   []string `json:"setups,omitempty"`
	// MaxLength is the longest match. Lengths are only the usual ones.
	MaxLength int `json:"max_length,omitempty"`
	// Dice and Cube tell that the game has dice, and that it can be played with the cube.
	Dice bool `json:"dice,omitempty"`
	Cube bool `json:"cube,omitempty"`
	// Labels are the words for people, by the game's name and by each of its levels, starters and setups.
	Labels map[string]Label `json:"labels"`
}

// Label is how a menu shows a value.
type Label struct {
	Name  string `json:"name"`
	About string `json:"about,omitempty"`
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
	Name     string `json:"name,omitempty"`
	Game     string `json:"game"`
	Opponent string `json:"opponent"`
	// Score is the player's points, then the opponent's.
	Score [2]int `json:"score"`
	Over  bool   `json:"over"`
	// RulesName names the game with its house rules, like "backgammon+Cube".
	RulesName string `json:"rules_name"`
}
