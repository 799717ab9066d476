package schema

import "slices"

// State is everything that a client shows.
type State struct {
	Phase Phase `json:"phase"`
	// Actions are the commands that may come next.
	Actions []Action `json:"actions"`
	// Of Lobby, Match and Daily, one is set, except in the phases Unknown and Blocked.
	Lobby *Lobby `json:"lobby,omitempty"`
	Match *Match `json:"match,omitempty"`
	Daily *Daily `json:"daily,omitempty"`
	Board *Board `json:"board,omitempty"`
	// Turn is set in the phases Rolling, Moving and Computer.
	Turn    *Turn    `json:"turn,omitempty"`
	Profile *Profile `json:"profile,omitempty"`
}

// Allows reports whether the command may come next.
func (s State) Allows(action Action) bool { return slices.Contains(s.Actions, action) }

// Phase tells what the table waits for.
type Phase string

// The phases.
const (
	Unknown  Phase = "unknown"   // the line never reached the table: ask for the state
	Blocked  Phase = "blocked"   // the saved file cannot be used
	InLobby  Phase = "lobby"     // nothing is on the table
	Opening  Phase = "opening"   // the dice's hash is shown, and the throw for the start is due
	Rolling  Phase = "roll"      // a person is to roll
	Moving   Phase = "move"      // a person is to move
	Computer Phase = "computer"  // the computer is to play
	GameOver Phase = "game_over" // a game has ended, and the match goes on
	Over     Phase = "over"      // the match has ended, or the day's position is answered
)

// Action is the first word of a table command.
type Action string

// The commands.
const (
	DoState       Action = "state"
	DoNew         Action = "new"
	DoCoffeehouse Action = "coffeehouse"
	DoDaily       Action = "daily"
	DoResume      Action = "resume"
	DoLeave       Action = "leave"
	DoResign      Action = "resign"
	DoWords       Action = "words"
	DoRoll        Action = "roll"
	DoStep        Action = "step"
	DoRoutes      Action = "routes"
	DoUndo        Action = "undo"
	DoDone        Action = "done"
	DoMove        Action = "move"
	DoBearoff     Action = "bearoff"
	DoHint        Action = "hint"
	DoAdvance     Action = "advance"
	DoNext        Action = "next"
	DoReview      Action = "review"
	DoExport      Action = "export"
	DoSet         Action = "set"
	DoRecover     Action = "recover"
)

// Mode tells the two matches apart that can be in hand at once.
type Mode string

// The modes.
const (
	Quick       Mode = "quick"
	Coffeehouse Mode = "coffeehouse"
)

// Match is the match on the table.
type Match struct {
	Mode Mode   `json:"mode"`
	Game string `json:"game"`
	// Length is the number of points that wins.
	Length int     `json:"length"`
	Rules  Rules   `json:"rules"`
	Seats  [2]Seat `json:"seats"`
	// Bottom is the side to draw light and at the bottom.
	Bottom Side   `json:"bottom"`
	Score  [2]int `json:"score"`
	// Number is the game on the board, from 1.
	Number int `json:"number"`
	// Ending tells how the game or match ended, in the phases GameOver and Over.
	Ending *Ending `json:"ending,omitempty"`
	// Dice is set in a match that uses dice, if only to draw the starter.
	Dice *Receipt `json:"dice,omitempty"`
}

// Rules are the house rules of Tavla.
type Rules struct {
	OpeningDice bool `json:"opening_dice"`
	TripleMars  bool `json:"triple_mars"`
	NoHitAndRun bool `json:"no_hit_and_run"`
}

// Seat is one of the two players.
type Seat struct {
	Side Side   `json:"side"`
	Name string `json:"name"`
	// Level is the computer's level, or "human".
	Level string `json:"level"`
	// Hints is how many more times the seat may ask for the master's move.
	Hints int `json:"hints"`
}

// Human is the level of a seat that a person takes.
const Human = "human"

// Ending tells how a game or a match ended.
type Ending struct {
	// Winner is empty after a draw.
	Winner Side `json:"winner,omitempty"`
	// Points is what the last game scored.
	Points int    `json:"points"`
	Reason Reason `json:"reason"`
	Text   string `json:"text"`
}

// Reason is the kind of an ending.
type Reason string

// The reasons.
const (
	Won        Reason = "win"
	Mars       Reason = "mars"
	TripleMars Reason = "triple_mars"
	Drawn      Reason = "draw"
	Resigned   Reason = "resigned"
)

// Receipt is what lets anyone check a match's dice. Secret and Rolls are
// left out until the match is over.
type Receipt struct {
	Hash   string `json:"hash"`
	Words  string `json:"words"`
	Secret string `json:"secret,omitempty"`
	// Rolls are all rolls and throws for the start, each as it fell, like "2-6".
	Rolls []string `json:"rolls,omitempty"`
}

// Daily is the position of a day.
type Daily struct {
	Date string `json:"date"`
	// Position is the position in the notation of "position gnubgid".
	Position string `json:"position"`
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
