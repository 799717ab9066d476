package arena

import (
	"errors"
	"math"

	"zar/engine/game"
	"zar/protocol/format/ledger"
	"zar/protocol/options"
)

// umpire adjudicates one game by the engines' scores. A turn without a score agrees to nothing.
type umpire struct {
	win, draw *ledger.Adjudication // nil where there is no such rule
	leading   [2]int               // by side, the turns in a row whose scores had it winning
	level     int                  // the turns in a row whose scores were a draw's
	verdict   game.Result
}

// hear takes in the score of a side's turn, with which so many have been played.
func (u *umpire) hear(side game.Side, thought ledger.Thought, played int) {
	score := math.NaN()
	if thought.Mate != 0 {
		score = math.Inf(thought.Mate)
	} else if thought.CP != nil {
		score = float64(*thought.CP)
	}
	// The sides take turns, so a run of 2N turns holds N scores of each.
	agreed := func(streak *int, holds bool, rule *ledger.Adjudication) bool {
		if *streak++; !holds {
			*streak = 0
		}
		return *streak >= 2*rule.Moves && played >= rule.After
	}
	if u.draw != nil && agreed(&u.level, math.Abs(score) <= float64(u.draw.Score), u.draw) {
		u.verdict = game.Result{Outcome: game.Draw}
	}
	if u.win != nil && agreed(&u.leading[side], score >= float64(u.win.Score), u.win) {
		u.verdict = game.Win(side, 1)
	}
	if u.win != nil && agreed(&u.leading[side.Other()], -score >= float64(u.win.Score), u.win) {
		u.verdict = game.Win(side.Other(), 1)
	}
}

// ParseAdjudication reads a rule, written like "score=600,moves=3" or "score=10,moves=8,after=40".
func ParseAdjudication(text string) (*ledger.Adjudication, error) {
	rule := &ledger.Adjudication{Score: -1, Moves: 3}
	err := eachSetting(text, func(key, value string) (err error) {
		switch key {
		case "score":
			rule.Score, err = options.ParseInt(value, 0, math.MaxInt32)
		case "moves":
			rule.Moves, err = options.ParseInt(value, 1, ledger.MaxTurns)
		case "after":
			rule.After, err = options.ParseInt(value, 0, ledger.MaxTurns)
		default:
			err = errors.New("no such key: the keys are score, moves and after")
		}
		return err
	})
	if err == nil && rule.Score < 0 {
		err = errors.New("it needs score=N")
	}
	return rule, err
}
