package hand

import (
	"cmp"
	"errors"

	"zar/engine/pieces"
	"zar/engine/tavla"
	"zar/protocol/app/lang"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// refusal gives a broken rule its code, which is the engine's name for the rule.
// The engine's own message is for English; the other languages state the rule.
func refusal(err error) error {
	if broken, ok := errors.AsType[*tavla.RuleError](err); ok {
		return stated(schema.Code(broken.Rule), tavlaRules[broken.Rule], err)
	}
	if broken, ok := errors.AsType[*pieces.RuleError](err); ok {
		return stated(schema.Code(broken.Rule), tzaarRules[broken.Rule], err)
	}
	return err
}

// unfinished refuses the end of a turn that still lacks something.
func unfinished(err error) error {
	if broken, ok := errors.AsType[*words.Refusal](refusal(err)); ok {
		broken.Code = schema.Unfinished
		return broken
	}
	return err
}

func stated(code schema.Code, rule lang.Key, err error) error {
	return &words.Refusal{Code: code, Phrase: lang.NewPhrase(cmp.Or(rule, "the rules do not allow that")), English: err.Error()}
}

var tavlaRules = map[tavla.Rule]lang.Key{
	tavla.RuleNotation:     "that is not a move: write one like 8/5 6/5",
	tavla.RuleAmbiguous:    "that move has two routes: give each step",
	tavla.RuleGameOver:     "the game is over",
	tavla.RuleRollFirst:    "roll the dice first",
	tavla.RuleWrongDice:    "no die that is left moves a checker that far",
	tavla.RuleNoChecker:    "you have no checker there",
	tavla.RuleDirection:    "checkers move from 24 towards 1",
	tavla.RuleBarFirst:     "a checker on the bar must enter first",
	tavla.RuleGate:         "that point is blocked by the opponent's gate",
	tavla.RuleAllHome:      "bearing off needs all checkers at home",
	tavla.RuleHighestFirst: "a larger die bears off only from the highest occupied point",
	tavla.RuleAllDice:      "as many dice as possible must be played",
	tavla.RuleLargerDie:    "when only one of the dice can be played, it must be the larger",
	tavla.RuleHitAndRun:    "hit and run is banned: a checker that hits in its own home may not move on",
	tavla.RuleClosed:       "that point is closed by the opponent's checker",
	tavla.RuleHead:         "only one checker may leave the head in a turn",
	tavla.RuleBlock:        "a block of six needs an opponent's checker in front of it",
	tavla.RuleNoCube:       "this game has no doubling cube",
	tavla.RuleFirstMove:    "nobody may double before a game's first move",
	tavla.RuleBeforeRoll:   "a double comes before the roll",
	tavla.RuleCubeOwner:    "only the cube's owner may double",
	tavla.RuleCrawford:     "nobody may double in the Crawford game",
	tavla.RuleDeadCube:     "the cube is dead: this game already wins you the match",
	tavla.RuleCubeLimit:    "the cube goes no higher",
	tavla.RuleReplyFirst:   "the offer must be answered first",
	tavla.RuleNoOffer:      "no double is offered",
	tavla.RuleBeaver:       "these rules have no beavers",
}

var tzaarRules = map[pieces.Rule]lang.Key{
	pieces.RuleNotation:     "that is not a move on this board",
	pieces.RuleGameOver:     "the game is over",
	pieces.RuleTurnOver:     "the turn has no room for another action",
	pieces.RuleTurnOpen:     "the turn still lacks an action",
	pieces.RuleNoPiece:      "you have no piece there",
	pieces.RuleOccupied:     "that place must be empty",
	pieces.RuleNoLine:       "a piece moves in a straight line",
	pieces.RuleTarget:       "that place does not hold the piece that this action needs",
	pieces.RuleRemoveFirst:  "the first turn, and only that, begins by removing an enemy piece",
	pieces.RuleNoMoveLeft:   "the removal must leave you a move",
	pieces.RuleTooFar:       "a plain piece steps one square or jumps one piece",
	pieces.RuleGap:          "a jump passes over no empty square",
	pieces.RuleChain:        "a chain goes on only with a jump by the same piece",
	pieces.RuleNoChange:     "a turn must change the board",
	pieces.RuleCombineFewer: "only the player with fewer pieces may combine",
	pieces.RuleCaptureFirst: "a turn must begin with a capture",
	pieces.RuleBlocked:      "a stack stops at the first one that it meets",
	pieces.RuleTaller:       "a stack cannot capture a taller one",
	pieces.RulePlacement:    "pieces are placed until the board is full, and move only after that",
	pieces.RuleSupply:       "you have placed all your pieces of that type",
}
