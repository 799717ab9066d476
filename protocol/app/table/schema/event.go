package schema

// Event is one thing that happened at the table.
type Event struct {
	Kind EventKind `json:"kind"`
	// Side is the side that acted, or that won.
	Side Side `json:"side,omitempty"`
	// Text tells the event to a person, in the table's language. Events that only serve to draw have none.
	Text string `json:"text,omitempty"`
	// Dice are the dice of a roll as they fell, or p1's and p2's die in a throw.
	Dice     []int  `json:"dice,omitempty"`
	RollName string `json:"roll_name,omitempty"`
	Step     *Step  `json:"step,omitempty"`
	// Changes are the places that the event changed, as they now stand.
	Changes []Content `json:"changes,omitempty"`
	// Move is the whole turn, as one token.
	Move   string  `json:"move,omitempty"`
	Ending *Ending `json:"ending,omitempty"`
	Title  string  `json:"title,omitempty"`
}

// EventKind is the kind of an event.
type EventKind string

// The kinds of event.
const (
	BoardEvent     EventKind = "board"      // the board is set anew: Changes holds every place
	ThrowEvent     EventKind = "throw"      // one die each, for the start
	SwapEvent      EventKind = "swap"       // the lot has made the players change sides
	GameStartEvent EventKind = "game_start" // Side starts
	RollEvent      EventKind = "roll"
	StepEvent      EventKind = "step"
	HitEvent       EventKind = "hit"     // the step before it sent a checker to the bar
	CaptureEvent   EventKind = "capture" // the step before it took pieces off the board
	UndoEvent      EventKind = "undo"
	ForcedEvent    EventKind = "forced" // the only legal move is about to play itself
	PassEvent      EventKind = "pass"   // the roll had no legal play; this ends the turn
	TurnEvent      EventKind = "turn"   // the turn is finished
	HintEvent      EventKind = "hint"
	GameEndEvent   EventKind = "game_end"
	MatchEndEvent  EventKind = "match_end"
	TitleEvent     EventKind = "title"
	RightEvent     EventKind = "right" // the day's position or a drill's was answered rightly
	WrongEvent     EventKind = "wrong"
	NoticeEvent    EventKind = "notice"
	DoubleEvent    EventKind = "double"
	TakeEvent      EventKind = "take"
	DropEvent      EventKind = "drop"
	OfferEvent     EventKind = "offer" // of a draw, or to concede the game
	AcceptEvent    EventKind = "accept"
	DeclineEvent   EventKind = "decline"
	TakebackEvent  EventKind = "takeback" // a board event follows
	WarningEvent   EventKind = "warning"  // the tutor holds the decision back
)
