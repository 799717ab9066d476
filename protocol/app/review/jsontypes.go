package review

import "zar/protocol/format/ledger"

// These types are the JSON of a review, which the manual describes field by field.
// Those that others embed are exported, or the OpenAPI file would lack their fields.

// jsonVersion is the version of the format. Version 1 states none, has no rules after its
// positions, and has choices only for marked moves.
const jsonVersion = 2

// JSONMatch is the review of one match.
type JSONMatch struct {
	File         string            `json:"file"`
	Rules        string            `json:"rules"`
	MatchLength  int               `json:"match_length"`
	JudgedLength int               `json:"judged_length"`
	Effort       string            `json:"effort,omitempty"`
	Players      [2]jsonPlayer     `json:"players"`
	ID           string            `json:"id"`
	Date         string            `json:"date,omitempty"`
	Tags         map[string]string `json:"tags"`
	Games        []jsonGame        `json:"games"`
	Question     *jsonQuestion     `json:"question,omitempty"`
	Notices      []string          `json:"notices"`
	Errors       []string          `json:"errors"`
	Version      int               `json:"version"`
	// Error stands alone with File, for a file that could not be read.
	Error string `json:"error,omitempty"`
}

// jsonQuestion is the answer to a file that is only a position. One with a roll has choices, and any other a cube.
type jsonQuestion struct {
	Side     string          `json:"side"`
	Position string          `json:"position"`
	Dice     string          `json:"dice,omitempty"`
	Best     string          `json:"best"`
	Choices  []jsonLine      `json:"choices,omitempty"`
	Cube     *jsonCubeReport `json:"cube,omitempty"`
	JSONScore
	JSONNotes
}

type jsonPlayer struct {
	Name string `json:"name"`
	Side string `json:"side"`
	JSONTally
	Worst     *jsonMove `json:"worst,omitempty"`
	WorstCube *jsonCube `json:"worst_cube,omitempty"`
}

// JSONTally is a [Tally] in JSON.
type JSONTally struct {
	Moves       int            `json:"moves"`
	Unforced    int            `json:"unforced"`
	Loss        float64        `json:"loss"`
	ErrorRate   float64        `json:"error_rate"`
	Rating      string         `json:"rating"`
	Provisional bool           `json:"provisional"`
	Decisions   *int           `json:"decisions,omitempty"`
	PR          *float64       `json:"pr,omitempty"`
	CheckerPR   *float64       `json:"checker_pr,omitempty"`
	Cube        *jsonCubeTally `json:"cube,omitempty"`
	JSONMarks
	Luck *float64 `json:"luck,omitempty"`
}

// JSONMarks counts the marked decisions.
type JSONMarks struct {
	Doubtful int `json:"doubtful"`
	Bad      int `json:"bad"`
	VeryBad  int `json:"very_bad"`
}

type jsonCubeTally struct {
	Decisions int     `json:"decisions"`
	Loss      float64 `json:"loss"`
	PR        float64 `json:"pr"`
	JSONMarks
	MissedDoubles int `json:"missed_doubles"`
	WrongDoubles  int `json:"wrong_doubles"`
	WrongTakes    int `json:"wrong_takes"`
	WrongDrops    int `json:"wrong_drops"`
}

type jsonGame struct {
	Game        int              `json:"game"`
	Score       [2]int           `json:"score"`
	Result      string           `json:"result"`
	Points      int              `json:"points"`
	Moves       []jsonMove       `json:"moves"`
	Cube        []jsonCube       `json:"cube_decisions,omitempty"`
	Resignation *jsonResignation `json:"resignation,omitempty"`
	Pair        int              `json:"pair,omitempty"`
	Leg         int              `json:"leg,omitempty"`
	Comment     string           `json:"comment,omitempty"`
}

// JSONDecision is what a move and a cube decision share.
type JSONDecision struct {
	Game     int     `json:"game"`
	Turn     int     `json:"turn"`
	Player   string  `json:"player"`
	Side     string  `json:"side"`
	Position string  `json:"position"`
	Dice     string  `json:"dice,omitempty"`
	Move     string  `json:"move"`
	Best     string  `json:"best"`
	Loss     float64 `json:"loss"`
	Mark     string  `json:"mark"`
	Kind     string  `json:"kind,omitempty"`
	Whose    string  `json:"whose,omitempty"`
	XGID     string  `json:"xgid,omitempty"`
}

type jsonResignation struct {
	JSONDecision
	Points   int     `json:"points"`
	Conceded float64 `json:"conceded"`
	JSONScore
}

type jsonMove struct {
	JSONDecision
	Forced   bool       `json:"forced"`
	Luck     *float64   `json:"luck,omitempty"`
	Win      float64    `json:"win"`
	MWC      *float64   `json:"mwc,omitempty"`
	Depth    int        `json:"depth"`
	Cubeful  *float64   `json:"cubeful,omitempty"`
	Counted  *bool      `json:"counted,omitempty"`
	Why      string     `json:"why,omitempty"`
	ThrewWin bool       `json:"threw_win,omitempty"`
	Choices  []jsonLine `json:"choices,omitempty"`
	JSONNotes
}

// JSONNotes is what the file said of a turn.
type JSONNotes struct {
	Comment string          `json:"comment,omitempty"`
	Thought *ledger.Thought `json:"thought,omitempty"`
}

type jsonCube struct {
	JSONDecision
	Fault   string         `json:"fault,omitempty"`
	Counted bool           `json:"counted"`
	Cube    jsonCubeReport `json:"cube"`
	JSONScore
	JSONNotes
}

type jsonCubeReport struct {
	NoDouble           float64  `json:"no_double"`
	DoubleTake         float64  `json:"double_take"`
	DoubleDrop         float64  `json:"double_drop"`
	Action             string   `json:"action"`
	Reply              string   `json:"reply"`
	TooGood            bool     `json:"too_good,omitempty"`
	TakePoint          *float64 `json:"take_point,omitempty"`
	LiveTakePoint      *float64 `json:"live_take_point,omitempty"`
	GammonValue        *float64 `json:"gammon_value,omitempty"`
	DoubledGammonValue *float64 `json:"doubled_gammon_value,omitempty"`
}

type jsonLine struct {
	Move string  `json:"move"`
	Loss float64 `json:"loss"`
	JSONScore
}

// JSONScore has the names that "zar analyze" gives the same figures.
type JSONScore struct {
	Normalised *float64 `json:"normalised,omitempty"`
	Equity     *float64 `json:"equity,omitempty"`
	Cubeful    *float64 `json:"cubeful,omitempty"`
	Win        float64  `json:"win"`
	WinMars    *float64 `json:"winmars,omitempty"`
	LoseMars   *float64 `json:"losemars,omitempty"`
	WinTriple  *float64 `json:"wintriple,omitempty"`
	LoseTriple *float64 `json:"losetriple,omitempty"`
	MWC        *float64 `json:"mwc,omitempty"`
	CP         *int     `json:"cp,omitempty"`
	Mate       int      `json:"mate,omitempty"`
	Depth      int      `json:"depth"`
	Trials     int      `json:"trials,omitempty"`
	Margin     float64  `json:"margin,omitempty"`
	DiffMargin float64  `json:"diff_margin,omitempty"`
}
