package pieces

import (
	"zar/engine/game"
)

// Verb is what an action does.
type Verb uint8

// The verbs. The first three belong to the square boards, and the rest to the hexagon.
const (
	Remove  Verb = iota // takes the enemy piece on To, before the first move
	Go                  // a step, or one jump
	Combine             // joins two pieces into a strong one
	Put                 // places a new piece of a Kind on To
	Capture
	Stack
	Pass
)

// Action is one step of a turn. The fields that its verb does not use are zero.
type Action struct {
	Verb     Verb
	From, To Place
	Kind     Kind
}

// String writes the action as it stands in a move: xd4, c3e5, c3+d3, Z@c3, c5xc4, d3-e3 or pass.
func (a Action) String() string {
	from, to := string(a.From), string(a.To)
	switch a.Verb {
	case Remove, Capture:
		return from + "x" + to
	case Combine:
		return from + "+" + to
	case Put:
		return letters[a.Kind:a.Kind+1] + "@" + to
	case Stack:
		return from + "-" + to
	case Pass:
		return "pass"
	}
	return from + to
}

// ParseAction reads what [Action.String] writes. Whether the places exist is for a [Hand] to say.
func ParseAction(text string) (Action, error) {
	switch {
	case text == "pass":
		return Action{Verb: Pass}, nil
	case len(text) == 3 && text[0] == 'x' && isPlace(text[1:]):
		return Action{Verb: Remove, To: Place(text[1:])}, nil
	case len(text) == 4 && text[1] == '@' && isPlace(text[2:]):
		if piece, ok := FromLetter(text[0]); ok {
			return Action{Verb: Put, To: Place(text[2:]), Kind: piece.Kind}, nil
		}
	case len(text) >= 4 && isPlace(text[:2]) && isPlace(text[len(text)-2:]):
		for _, verb := range [...]Verb{Go, Combine, Capture, Stack} {
			action := Action{Verb: verb, From: Place(text[:2]), To: Place(text[len(text)-2:])}
			if action.String() == text {
				return action, nil
			}
		}
	}
	return Action{}, RuleNotation.Errorf("%.20q is not an action", text)
}

func isPlace(text string) bool {
	return 'a' <= text[0] && text[0] <= 'z' && '0' <= text[1] && text[1] <= '9'
}

// Hand is a turn in the making. It is immutable: to undo an action, keep the hand from before it.
type Hand interface {
	// At returns the piece on a place, after the actions so far.
	At(place Place) Piece
	// Actions returns the actions so far.
	Actions() []Action
	// Next returns every action that may follow. It is empty once the turn can only end.
	Next() []Action
	// Routes returns the ways on for the piece on a place: the shortest list of
	// actions to each board that it can bring about in one move. Only a chain
	// of jumps has more than one action.
	Routes(from Place) [][]Action
	// Do adds an action. The error names the rule that it breaks.
	Do(action Action) (Hand, error)
	// Move ends the turn. The error tells what the turn still lacks.
	Move() (game.Move, error)
}
