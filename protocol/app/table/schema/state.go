package schema

import "slices"

// State is everything that a client shows.
type State struct {
	Phase Phase `json:"phase"`
	// Revision changes with what is on the table. "at REVISION COMMAND" is refused once it has.
	Revision string `json:"revision,omitempty"`
	// Actions are the commands that may come next.
	Actions []Action `json:"actions"`
	// Of Lobby, Match, Daily and Drill, one is set, except in the phases Unknown and Blocked.
	Lobby *Lobby `json:"lobby,omitempty"`
	Match *Match `json:"match,omitempty"`
	Daily *Daily `json:"daily,omitempty"`
	Drill *Drill `json:"drill,omitempty"`
	Board *Board `json:"board,omitempty"`
	// Turn is set in the phases Rolling, Moving, Computer, Replying and Deciding.
	Turn    *Turn    `json:"turn,omitempty"`
	Profile *Profile `json:"profile,omitempty"`
	// Language is that of every text in the answer.
	Language *Language `json:"language,omitempty"`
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
	Over     Phase = "over"      // the match has ended, or the position is answered
	Replying Phase = "reply"     // a person is to answer a double or another offer
	Deciding Phase = "decide"    // the drill asks whether to double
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
	DoDouble      Action = "double"
	DoNoDouble    Action = "nodouble"
	DoTake        Action = "take"
	DoDrop        Action = "drop"
	DoBeaver      Action = "beaver"
	DoConcede     Action = "concede"
	DoDraw        Action = "draw"
	DoAccept      Action = "accept"
	DoDecline     Action = "decline"
	DoTakeback    Action = "takeback"
	DoTutor       Action = "tutor"
	DoForget      Action = "forget"
	DoDrill       Action = "drill"
	DoHelp        Action = "help"
	DoDump        Action = "dump"
	DoLoad        Action = "load"
)
