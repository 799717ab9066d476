package tavla

import "fmt"

// Rule names a reason for refusing a move or a step. Its values are stable codes for programs.
type Rule string

// The rules.
const (
	// RuleNotation is broken by text that is not a move.
	RuleNotation Rule = "notation"
	// RuleAmbiguous is broken by a move that has two routes with different hits.
	RuleAmbiguous Rule = "ambiguous"
	// RuleGameOver is broken by any move in a finished game.
	RuleGameOver Rule = "game_over"
	// RuleRollFirst is broken by a move before the roll.
	RuleRollFirst Rule = "roll_first"
	// RuleWrongDice is broken by a move that the dice do not give.
	RuleWrongDice Rule = "wrong_dice"
	// RuleNoChecker is broken by a step from a place where the mover has no checker.
	RuleNoChecker Rule = "no_checker"
	// RuleDirection is broken by a step that does not go towards the mover's home.
	RuleDirection Rule = "direction"
	// RuleBarFirst is broken by moving another checker while one is on the bar.
	RuleBarFirst Rule = "bar_first"
	// RuleGate is broken by landing on two or more enemy checkers.
	RuleGate Rule = "gate"
	// RuleAllHome is broken by bearing off with a checker outside the home.
	RuleAllHome Rule = "all_home"
	// RuleHighestFirst is broken by bearing off with a larger die while a checker stands higher.
	RuleHighestFirst Rule = "highest_first"
	// RuleAllDice is broken by playing fewer dice than can be played.
	RuleAllDice Rule = "all_dice"
	// RuleLargerDie is broken by playing the smaller die when either, but not both, can be played.
	RuleLargerDie Rule = "larger_die"
	// RuleHitAndRun is broken by moving on after a hit at home, under the house rule NoHitAndRun.
	RuleHitAndRun Rule = "hit_and_run"
)

// The rules of long nardy.
const (
	// RuleClosed is broken by landing on an enemy checker.
	RuleClosed Rule = "closed"
	// RuleHead is broken by taking more checkers off the head than the turn allows.
	RuleHead Rule = "head"
	// RuleBlock is broken by holding six points in a row ahead of all the opponent's checkers.
	RuleBlock Rule = "block"
)

// The rules of the doubling cube.
const (
	// RuleNoCube is broken by any cube action without the house rule Cube.
	RuleNoCube Rule = "no_cube"
	// RuleFirstMove is broken by a double before a game's first move.
	RuleFirstMove Rule = "first_move"
	// RuleBeforeRoll is broken by a double after the roll.
	RuleBeforeRoll Rule = "before_roll"
	// RuleCubeOwner is broken by a double with the opponent's cube.
	RuleCubeOwner Rule = "cube_owner"
	// RuleCrawford is broken by a double in the Crawford game, and by such a game at a score that has none.
	RuleCrawford Rule = "crawford"
	// RuleDeadCube is broken by a double from a side that the cube's value already wins the match.
	RuleDeadCube Rule = "dead_cube"
	// RuleCubeLimit is broken by turning the cube past its limit.
	RuleCubeLimit Rule = "cube_limit"
	// RuleReplyFirst is broken by a move or a double while a double is offered.
	RuleReplyFirst Rule = "reply_first"
	// RuleNoOffer is broken by a take, a drop or a beaver when no double is offered.
	RuleNoOffer Rule = "no_offer"
	// RuleBeaver is broken by a beaver in a match, or without the house rule Beaver.
	RuleBeaver Rule = "beaver"
)

// RuleError is the refusal of a move or a step. Every error of
// [Position.ParseMove] and of a [Draft] is a *RuleError.
type RuleError struct {
	Rule Rule
	// Message says to a person what is wrong.
	Message string
}

func (e *RuleError) Error() string { return e.Message }

func breaks(rule Rule, format string, args ...any) error {
	return &RuleError{rule, fmt.Sprintf(format, args...)}
}

// barrier returns the rule that stops a checker from playing a die, or "" if none does.
func (b *Board) barrier(from, die int) Rule {
	switch to := from - die; {
	case b.Mover[from] == 0:
		return RuleNoChecker
	case from != Bar && b.Mover[Bar] > 0:
		return RuleBarFirst
	case to > Off && b.Variant.Hits() && b.Opponent[Bar-to] > 1:
		return RuleGate
	case to <= Off && b.Mover.Rearmost() > HomePoints:
		return RuleAllHome
	case to < Off && b.Mover.Rearmost() > from:
		return RuleHighestFirst
	default:
		return ""
	}
}

// stepError words the rule that a step breaks. The step may be a part of what was asked for.
func stepError(rule Rule, asked, step Step) error {
	var why string
	switch rule {
	case RuleNoChecker:
		why = "the mover has no checker on " + placeName(int(step.From))
	case RuleDirection:
		why = "checkers move from 24 towards 1, in the mover's own numbering"
	case RuleBarFirst:
		why = "a checker on the bar must enter first"
	case RuleGate:
		why = fmt.Sprintf("point %d is blocked by the opponent's gate", step.To)
	case RuleClosed:
		why = fmt.Sprintf("point %d is closed by the opponent's checker", step.To)
	case RuleHead:
		why = "only one checker may leave the head in a turn, or two on the first turn with 3-3, 4-4 or 6-6"
	case RuleBlock:
		why = fmt.Sprintf("point %d would make a block of six ahead of all the opponent's checkers", step.To)
	case RuleAllHome:
		why = "bearing off needs all checkers at home"
	case RuleHighestFirst:
		why = "a larger die bears off only from the highest occupied point"
	case RuleAllDice:
		why = "as many dice as possible must be played, and this leaves a die with no move"
	case RuleLargerDie:
		why = largerDieText
	case RuleHitAndRun:
		why = hitAndRunText
	default:
		why = "no die that is left moves a checker that far"
	}
	return breaks(rule, "%s/%s: %s", placeName(int(asked.From)), placeName(int(asked.To)), why)
}

const (
	largerDieText = "when only one of the dice can be played, it must be the larger"
	hitAndRunText = "hit and run (vur-kaç) is banned: a checker that hits in its own home may not move on"
)
