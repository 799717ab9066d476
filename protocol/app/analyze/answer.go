package analyze

import (
	"math"
	"strconv"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/format/poslist"
)

// Answer is what was found for one position. A field that does not apply is left out. Scores are for the side to move.
type Answer struct {
	// Input is the text that the position was read from.
	Input string `json:"input"`
	// Error tells why the position was refused. Then there is nothing else but Input.
	Error string `json:"error,omitempty"`
	// Position is the position with its dice, in a notation that reads back under the same rules.
	Position string `json:"position,omitempty"`
	Dice     string `json:"dice,omitempty"`
	// Board is Position as arrays, if the request asks for boards.
	Board *Board `json:"board,omitempty"`
	// Moves are the best moves, the best first. A position before its roll has none, and has scores of its own.
	Moves []Choice `json:"moves,omitempty"`
	Scores
	// Cube is there if there are no dice, and a double is possible or offered.
	Cube *Cube `json:"cube,omitempty"`
	// Played is the move or cube action that came with the position.
	Played *Choice `json:"played,omitempty"`
	// Rules names the game and its house rules, like "backgammon+Cube".
	Rules string `json:"rules,omitempty"`
	// Rolls has the 21 rolls, if the request asks for them: once without dice, and else after each move.
	Rolls []Roll `json:"rolls,omitzero"`
	// AtScores has the answer at each score, if the request asks for those.
	AtScores []AtScore `json:"scores,omitempty"`

	entry *poslist.Entry
	// score is that of a position before its roll.
	score ai.Score
}

// Choice is a move with its scores, or a cube action with its loss.
type Choice struct {
	Move string `json:"move"`
	// Result is the position after the move.
	Result string `json:"result,omitempty"`
	Scores
	// Steps has the start and the end of each die's step, in the mover's numbering: 25 is the bar, and 0 is off.
	Steps [][2]int `json:"steps,omitzero"`
	// Board is Result as arrays, if the request asks for boards.
	Board *Board `json:"board,omitempty"`

	move game.Move
	line ai.Line
}

// Scores are the figures of a move, or of a position before its roll.
type Scores struct {
	// Equity is the expected points of this game, cubeless.
	Equity   Figure `json:"equity,omitzero"`
	Win      Figure `json:"win,omitzero"`
	WinMars  Figure `json:"winmars,omitzero"`
	LoseMars Figure `json:"losemars,omitzero"`
	// WinTriple and LoseTriple are the chances of a triple mars, under rules that pay for one.
	WinTriple  Figure `json:"wintriple,omitzero"`
	LoseTriple Figure `json:"losetriple,omitzero"`
	// MWC is the chance of winning the match.
	MWC Figure `json:"mwc,omitzero"`

	// CP is the score in a game without dice, unless its end is proven.
	CP *int `json:"cp,omitempty"`
	// Mate is the turns to a proven end, negative for a loss.
	Mate int `json:"mate,omitempty"`
	// PV is the expected turns, split by spaces.
	PV string `json:"pv,omitempty"`

	Depth int `json:"depth,omitempty"`
	// Loss is what the move gives away against the best.
	Loss Figure `json:"loss,omitzero"`
	// Trials is the games of a rollout.
	Trials int `json:"trials,omitempty"`
	// Margin is half the width of the rollout's 95% interval.
	Margin Figure `json:"margin,omitzero"`
	// DiffMargin is the same for the difference from the best move.
	DiffMargin Figure `json:"diff_margin,omitzero"`
	// Cubeful is the equity with the cube, where a plain win at the cube's value is 1.
	Cubeful Figure `json:"cubeful,omitzero"`
}

// Cube is a cube decision. Its equities are for the side that doubles.
type Cube struct {
	NoDouble   Figure `json:"no_double"`
	DoubleTake Figure `json:"double_take"`
	DoubleDrop Figure `json:"double_drop"`
	// Action is "nodouble" or "double".
	Action string `json:"action"`
	// Reply is "take", "drop" or "beaver".
	Reply string `json:"reply"`
	// TooGood tells that playing on is worth more than a double that is dropped.
	TooGood bool `json:"too_good,omitempty"`
	// TakePoint is the chance of winning that a take needs at this score, without gammons or redoubles.
	TakePoint Figure `json:"take_point,omitzero"`
	// LiveTakePoint is the same with redoubles at the best moment.
	LiveTakePoint Figure `json:"live_take_point,omitzero"`
	// GammonValue is what the doubler gains by a gammon, as a share of what it gains by a win over a loss.
	GammonValue Figure `json:"gammon_value,omitzero"`
	// DoubledGammonValue is the same after a take.
	DoubledGammonValue Figure `json:"doubled_gammon_value,omitzero"`

	report ai.CubeReport
	// stakes is nil at a level that knows none.
	stakes *ai.Stakes
}

// Figure is a number that is written with four decimals. The zero value is no number at all.
type Figure struct {
	Value float64
	Known bool
}

func figure(value float64) Figure { return Figure{Value: value, Known: true} }

// String never gives "-0.0000", and gives "" for no number.
func (f Figure) String() string {
	const scale = 10_000
	if !f.Known {
		return ""
	}
	units := int64(math.Round(f.Value * scale))
	return strconv.FormatFloat(float64(units)/scale, 'f', 4, 64)
}

// MarshalJSON writes the figure as a number.
func (f Figure) MarshalJSON() ([]byte, error) { return []byte(f.String()), nil }
