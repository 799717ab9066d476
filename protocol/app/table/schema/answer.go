// Package schema is the JSON that the table answers with. A client needs these
// types and nothing else: an [Answer] holds the whole [State], so that a GUI
// can draw it without knowing a rule, and each [Event] since the last answer,
// so that it can animate the way there.
//
// Within one [Version], fields, codes and kinds of event may be added, and none
// is removed or changes its meaning.
package schema

import "zar/engine/game"

// Version is the version of this schema.
const Version = 1

// Answer is the reply to one table command.
type Answer struct {
	Schema int  `json:"schema"`
	OK     bool `json:"ok"`
	// Error is set if the command was refused. It then changed nothing.
	Error  *Refusal `json:"error,omitempty"`
	Events []Event  `json:"events"`
	State  State    `json:"state"`
	// Routes is the reply to "routes".
	Routes []Route `json:"routes,omitzero"`
	// Review is the reply to "review".
	Review *Review `json:"review,omitempty"`
	// Export is the reply to "export".
	Export *Export `json:"export,omitempty"`
	// Help is the reply to "help".
	Help *Help `json:"help,omitempty"`
	// Dump is the reply to "dump": the whole table as one word, which "load" takes. It holds the dice's secrets.
	Dump string `json:"dump,omitempty"`
}

// Side is "p1" or "p2", or empty for neither.
type Side string

// The two sides.
const (
	P1 Side = "p1"
	P2 Side = "p2"
)

// SideOf names one of the engine's sides.
func SideOf(side game.Side) Side { return Side(side.String()) }

// Index is the side's place in every pair: seats, score and pips.
func (s Side) Index() int {
	if s == P2 {
		return 1
	}
	return 0
}

// Export is a match as a file that "zar review" reads.
type Export struct {
	// Name is a fitting name for the file, without a folder.
	Name string `json:"name"`
	Text string `json:"text"`
}

// Help is what a player should know of one game.
type Help struct {
	Game     string    `json:"game"`
	Sections []Section `json:"sections"`
}

// Section is one part of the help: a title, and short paragraphs.
type Section struct {
	Topic Topic    `json:"topic"`
	Title string   `json:"title"`
	Items []string `json:"items"`
}

// Topic is what a section of the help is about.
type Topic string

// The topics.
const (
	RulesTopic    Topic = "rules"
	TipsTopic     Topic = "tips"
	MistakesTopic Topic = "mistakes"
	CubeTopic     Topic = "cube"
)

// Review is one side's moves as the hard level sees them.
type Review struct {
	Side Side `json:"side"`
	// ErrorRate is the mean loss of the moves, where 1 is the worth of a plain win.
	ErrorRate float64 `json:"error_rate"`
	// PR is the performance rating of the moves and the cube together, in a game with dice. A Provisional review has none.
	PR *float64 `json:"pr,omitempty"`
	// Rating is the loss per decision, the cube's included, in a word.
	Rating string `json:"rating"`
	// RatingText is Rating for people. It gives none if the rating is Provisional: from too few moves to mean much.
	RatingText  string `json:"rating_text"`
	Provisional bool   `json:"provisional,omitempty"`
	// Moves are the turns at which the side had a choice.
	Moves []Reviewed `json:"moves"`
	// Cube are its cube decisions: each double and reply, and each roll where it should have doubled.
	Cube []Reviewed `json:"cube,omitempty"`
	// Biggest is the move or cube decision that lost most, unless none lost anything.
	Biggest *Mistake `json:"biggest,omitempty"`
}

// Reviewed is one move beside the master's.
type Reviewed struct {
	// Game and Turn count from 1. Turn counts the turns of both sides.
	Game    int     `json:"game"`
	Turn    int     `json:"turn"`
	Played  string  `json:"played"`
	Best    string  `json:"best"`
	Loss    float64 `json:"loss"`
	Verdict string  `json:"verdict"`
	// Dice are those of a move in a game that has any.
	Dice []int `json:"dice,omitempty"`
	// PlayedText, BestText and VerdictText are the same for people.
	PlayedText  string `json:"played_text"`
	BestText    string `json:"best_text"`
	VerdictText string `json:"verdict_text"`
	// Why tells what the best move does that a marked one does not, on Tavla's board.
	Why string `json:"why,omitempty"`
}

// Mistake is a reviewed move with all that is needed to draw it. A cube decision has no dice and no steps.
type Mistake struct {
	Reviewed
	// Board is the board before the move.
	Board       Board  `json:"board"`
	PlayedSteps []Step `json:"played_steps"`
	BestSteps   []Step `json:"best_steps"`
	// Cube is set in a match with the cube.
	Cube *Cube `json:"cube,omitempty"`
}
