package schema

// Board is what stands on every place.
type Board struct {
	Shape  Shape   `json:"shape"`
	Places []Place `json:"places"`
	// SameWay tells that both sides go the same way round, as in long nardy. Then there
	// is no bar, and p2 sees the board turned by half a circle, and not mirrored.
	SameWay bool `json:"same_way,omitempty"`
	// Pips is each side's distance left to go, in Tavla, unless it is hidden.
	Pips *[2]int `json:"pips,omitempty"`
}

// Shape tells how the coordinates of the places are to be drawn.
type Shape string

// The shapes. In all of them x runs to the right and y upwards, as p1 sees the board.
const (
	// TavlaShape has two rows. The bar is column 6, and the trays are column 13.
	TavlaShape Shape = "tavla"
	// SquareShape has one unit to a square.
	SquareShape Shape = "square"
	// HexShape has columns of points, and y counts half steps.
	HexShape Shape = "hex"
)

// Place is a spot that pieces can stand on.
type Place struct {
	Content
	// Label is what the person on turn calls it: in Tavla each side numbers the points its own way.
	Label string    `json:"label"`
	Kind  PlaceKind `json:"kind"`
	X     int       `json:"x"`
	Y     int       `json:"y"`
}

// Content is what stands on a place.
type Content struct {
	// ID names the place in steps and events. It never changes.
	ID string `json:"id"`
	// Side owns the pieces here. It is empty if Count is 0.
	Side  Side `json:"side,omitempty"`
	Count int  `json:"count"`
	// Piece is the type on top in Tzaar: "Z", "A" or "T".
	Piece  string `json:"piece,omitempty"`
	Strong bool   `json:"strong,omitempty"`
}

// PlaceKind is the kind of a place.
type PlaceKind string

// The kinds of place.
const (
	Point   PlaceKind = "point"
	Bar     PlaceKind = "bar"
	Off     PlaceKind = "off"
	Reserve PlaceKind = "reserve" // pieces yet to be placed, beside the board
)

// Turn is the turn in hand.
type Turn struct {
	Side Side `json:"side"`
	// Dice are the two dice, the higher first, and DiceLeft those not yet played.
	Dice     []int  `json:"dice,omitempty"`
	DiceLeft []int  `json:"dice_left,omitempty"`
	RollName string `json:"roll_name,omitempty"`
	// Steps have been played, and can be undone.
	Steps []Step `json:"steps"`
	// Targets are the steps that may come next. Each can still complete a legal turn.
	Targets []Step `json:"targets"`
	// Hint is the master's move, once it has been asked for in this turn.
	Hint *Play `json:"hint,omitempty"`
	// Warning is set while the tutor holds a decision back. Making it again lets it count.
	Warning *Warning `json:"warning,omitempty"`
}

// Warning is the tutor's objection to a move or a cube decision.
type Warning struct {
	// Move is the token of what was about to be played. Rolling in place of a double is "nodouble".
	Move    string  `json:"move"`
	Loss    float64 `json:"loss"`
	Verdict string  `json:"verdict"`
	Text    string  `json:"text"`
}

// Step is one action of one piece.
type Step struct {
	// Text is the step in the game's notation, which the command "step" takes.
	Text string   `json:"step"`
	Kind StepKind `json:"kind"`
	// From and To are the IDs of places. A removal has only To, and a pass has neither.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	Die  int    `json:"die,omitempty"`
	// Takes are the places whose enemy pieces the step hits or captures.
	Takes []string `json:"takes,omitempty"`
}

// StepKind is the kind of a step.
type StepKind string

// The kinds of step.
const (
	MoveStep    StepKind = "move"
	EnterStep   StepKind = "enter"
	BearOffStep StepKind = "bear_off"
	RemoveStep  StepKind = "remove"
	JumpStep    StepKind = "jump"
	CombineStep StepKind = "combine"
	CaptureStep StepKind = "capture"
	StackStep   StepKind = "stack"
	PlaceStep   StepKind = "place"
	PassStep    StepKind = "pass"
)

// Route is a way that one piece can go, in one step or several.
type Route struct {
	// To is the ID of the place where it ends.
	To    string `json:"to"`
	Steps []Step `json:"steps"`
}

// Play is a whole turn, or a cube decision, which has no steps.
type Play struct {
	// Move is the turn as one token, which the command "move" takes.
	Move  string `json:"move"`
	Steps []Step `json:"steps"`
	// Text is the turn as people write it: "24/13" for "65:24/18,18/13".
	Text string `json:"text"`
}
