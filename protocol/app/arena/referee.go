package arena

import (
	"errors"
	"time"

	"zar/engine/game"
	"zar/protocol/app/arena/internal/child"
	"zar/protocol/app/arena/internal/client"
	"zar/protocol/format/ledger"
)

// referee runs one game. Arrays of two are by side.
type referee struct {
	*worker
	deal    *deal
	seats   [2]int // indexes of the run's engines
	engines [2]*client.Client
	clocks  [2]*clock
	luck    luck
	record  *ledger.Game
}

// play plays the game to its end and fills in its record. An error is the manager's own, never an engine's.
func (r *referee) play() error {
	history := r.deal.history
	r.record.Opening = history.Len()
	blamed, err := r.conduct()
	result := history.Result()
	fault, forfeited := errors.AsType[*child.Fault](err)
	switch {
	case forfeited:
		result = game.Win(blamed.Other(), r.largestLoss())
		r.record.Forfeit = &ledger.Forfeit{Kind: string(fault.Kind), Detail: fault.Detail}
		r.luck = luck{}
	case err != nil:
		return err
	case !result.Over():
		result = game.Result{Outcome: game.Draw}
	}
	r.record.Result, r.record.Points = result.Outcome.String(), result.Points
	r.record.Start, r.record.Moves = history.At(0).String(), moveTexts(history)
	r.record.Luck = rounded(r.luck.points)
	if r.run.MatchLength > 0 {
		r.record.MatchLuck = rounded(r.luck.match)
	}
	for side, engine := range r.engines {
		if engine != nil {
			r.record.CPU[side] = engine.CPU().Microseconds()
		}
	}
	if forfeited {
		return r.dismiss(r.seats[blamed])
	}
	return nil
}

// conduct plays until the game ends or is too long. With an error it returns the side that was being asked.
func (r *referee) conduct() (side game.Side, err error) {
	for _, side := range [...]game.Side{game.P1, game.P2} {
		r.clocks[side] = newClock(r.run.Engines[r.seats[side]].Limit)
		if r.engines[side], err = r.engine(r.seats[side]); err == nil {
			err = r.engines[side].NewGame()
		}
		if err != nil {
			return side, err
		}
	}
	for history := r.deal.history; err == nil && !history.Result().Over() && history.Len() < ledger.MaxTurns; {
		if r.deal.roll() && r.judge != nil {
			r.luck.add(r.judge.roll(history.Position()), 1)
		}
		side = history.Position().Turn()
		err = r.turn(side)
	}
	return side, err
}

func (r *referee) turn(side game.Side) error {
	history := r.deal.history
	wait, late := r.config.Timeout, child.Hang
	if allowance, timed := r.clocks[side].allowance(); timed {
		wait, late = allowance+r.config.TimeMargin, child.Time
	}
	r.record.Asked[side]++
	asked := time.Now()
	answer, err := r.engines[side].Move(history, showClocks(r.clocks, side), wait, late)
	if err != nil {
		return err
	}
	r.clocks[side].press(time.Since(asked))
	move, err := client.Judge(history.Position(), answer)
	if err != nil {
		return err
	}
	history.Play(move)
	return nil
}

// largestLoss is the most points that a game can cost, so that a forfeit is never a way out.
func (r *referee) largestLoss() int {
	scored, ok := r.deal.history.Position().(game.Scored)
	switch {
	case !ok:
		return 1
	case scored.Rules().TripleMars:
		return 3
	default:
		return 2
	}
}
