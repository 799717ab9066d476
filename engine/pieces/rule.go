package pieces

import "fmt"

// Rule names a reason for refusing a move or an action. Its values are stable codes for programs.
type Rule string

// The rules of every board.
const (
	RuleNotation Rule = "notation"  // the text is no move, or names no place of this board
	RuleGameOver Rule = "game_over" // nobody moves in a finished game
	RuleTurnOver Rule = "turn_over" // the turn has no room for another action
	RuleTurnOpen Rule = "turn_open" // the turn still lacks an action
	RuleNoPiece  Rule = "no_piece"  // the mover has no piece there
	RuleOccupied Rule = "occupied"  // the place must be empty
	RuleNoLine   Rule = "no_line"   // a piece moves in a straight line
	RuleTarget   Rule = "target"    // the action needs another piece to act on
)

// The rules of the square boards.
const (
	RuleRemoveFirst  Rule = "remove_first"  // the first turn, and only that, begins with a removal
	RuleNoMoveLeft   Rule = "no_move_left"  // the removal must leave a move
	RuleTooFar       Rule = "too_far"       // a plain piece jumps only one piece
	RuleGap          Rule = "gap"           // a jump passes over no empty square
	RuleChain        Rule = "chain"         // a chain goes on only by a jump of the same piece
	RuleNoChange     Rule = "no_change"     // a turn must change the board
	RuleCombineFewer Rule = "combine_fewer" // only the side with fewer pieces may combine
)

// The rules of the hexagon.
const (
	RuleCaptureFirst Rule = "capture_first" // a turn begins with a capture
	RuleBlocked      Rule = "blocked"       // a stack stops at the first that it meets
	RuleTaller       Rule = "taller"        // a stack cannot capture a taller one
	RulePlacement    Rule = "placement"     // pieces are placed in the placement phase, and nothing else is done in it
	RuleSupply       Rule = "supply"        // a side places only the pieces that it owns
)

// RuleError is the refusal of a move or an action. Every error of a position's
// ParseMove, of [ParseAction] and of a [Hand] is a *RuleError.
type RuleError struct {
	Rule Rule
	// Message says to a person what is wrong.
	Message string
}

func (e *RuleError) Error() string { return e.Message }

// Errorf returns a [*RuleError] for the rule.
func (r Rule) Errorf(format string, args ...any) error {
	return &RuleError{r, fmt.Sprintf(format, args...)}
}
