package schema

// Refusal tells why a command was refused.
type Refusal struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
}

// Error returns the message.
func (r *Refusal) Error() string { return r.Message }

// Code names the rule that a refused command breaks.
type Code string

// The codes for commands that are malformed or out of turn.
const (
	BadCommand    Code = "bad_command"
	BadValue      Code = "bad_value"
	NoMatch       Code = "no_match"
	MatchInHand   Code = "match_in_hand"
	MatchNotOver  Code = "match_not_over"
	MasterClosed  Code = "master_closed"
	NotYourTurn   Code = "not_your_turn"
	NotRolled     Code = "not_rolled"
	WrongPhase    Code = "wrong_phase"
	NothingToUndo Code = "nothing_to_undo"
	Unfinished    Code = "turn_unfinished"
	TurnComplete  Code = "turn_complete"
	NoHints       Code = "no_hints_left"
	NotARace      Code = "not_a_race"
	Stopped       Code = "stopped"
	NoCube        Code = "no_cube"
	NoOffer       Code = "no_offer"
	OfferOpen     Code = "offer_open"
	QuickOnly     Code = "quick_only"
	DiceNeeded    Code = "dice_needed"
	NothingDue    Code = "nothing_due"
	Unsupported   Code = "unsupported"
	TooLarge      Code = "too_large"
)

// The codes for the saved file.
const (
	DamagedFile Code = "damaged_file"
	NewerFile   Code = "newer_file"
	NotLoaded   Code = "not_loaded"
	NotSaved    Code = "not_saved"
	Conflict    Code = "conflict"
)

// Failed is the code of a fault that is not the command's, such as a network file that cannot be read.
const Failed Code = "failed"

// Notation is the code of text that is no step or move. A move that breaks a
// rule has the game's name for that rule, such as "gate" or "capture_first".
const Notation Code = "notation"
