package arena

import (
	"errors"
	"fmt"
	"time"

	"zar/engine/game"
	"zar/protocol/format/ledger"
	"zar/protocol/internal/child"
	"zar/protocol/internal/peer"
)

// referee runs one game. Arrays of two are by side.
type referee struct {
	*worker
	deal    *deal
	seats   [2]int // indexes of the run's engines
	engines [2]*peer.Engine
	clocks  [2]*clock
	luck    luck
	umpire  umpire
	record  *ledger.Game
}

// play plays the game to its end and fills in its record. An error is the manager's own, never an engine's.
func (r *referee) play() error {
	history := r.deal.history
	r.record.Opening, r.record.Thoughts = history.Len(), make([]ledger.Thought, history.Len(), history.Len()+64)
	r.umpire = umpire{win: r.run.Win, draw: r.run.Draw}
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
	case result.Over():
	case r.umpire.verdict.Over():
		result, r.record.Adjudicated = r.umpire.verdict, true
	default:
		result = game.Result{Outcome: game.Draw}
	}
	r.write(result)
	if forfeited {
		return r.dismiss(r.seats[blamed])
	}
	return nil
}

func (r *referee) write(result game.Result) {
	history, record := r.deal.history, r.record
	record.Result, record.Points = result.Outcome.String(), result.Points
	record.Start, record.Moves = history.At(0).String(), moveTexts(history)
	if cube := cubeValue(history.Position()); cube > 1 {
		record.Cube = cube
	}
	record.Luck = rounded(r.luck.points)
	if r.run.MatchLength > 0 {
		record.MatchLuck = rounded(r.luck.match)
	} else if r.run.Cube {
		record.UnitLuck = rounded(r.luck.unit)
	}
	for side, engine := range r.engines {
		if engine != nil {
			record.CPU[side] = engine.CPU().Microseconds()
		}
	}
}

// conduct plays until the game ends, is adjudicated or is too long. With an error it returns the side that was being asked.
func (r *referee) conduct() (side game.Side, err error) {
	history := r.deal.history
	for _, side := range [...]game.Side{game.P1, game.P2} {
		r.clocks[side] = newClock(r.run.Engines[r.seats[side]].Limit)
		if err := r.seat(side); err != nil {
			return side, err
		}
	}
	for err == nil && !history.Result().Over() && !r.umpire.verdict.Over() && history.Len() < ledger.MaxTurns {
		side = history.Position().Turn()
		err = r.turn(side)
	}
	return side, err
}

// seat has an engine ready to play a side.
func (r *referee) seat(side game.Side) (err error) {
	index := r.seats[side]
	if r.engines[side], err = r.engine(index); err != nil {
		return err
	}
	if options := r.trial[index]; len(options) > 0 {
		err = r.engines[side].Set(options)
		if fault, ok := errors.AsType[*child.Fault](err); ok && fault.Kind == child.Illegal {
			return fmt.Errorf("the engine %s", fault.Detail) // a value that is refused tells nothing of its strength
		}
	}
	if err != nil {
		return err
	}
	return r.engines[side].NewGame(r.deal.history.Position())
}

// turn plays one turn: a cube action if the side takes one, and else a roll and a move.
func (r *referee) turn(side game.Side) error {
	history := r.deal.history
	if r.run.Cube && len(game.Decisions(history.Position())) > 0 {
		if acted, err := r.cubeTurn(side); acted || err != nil {
			return err
		}
	}
	if r.deal.roll() && r.judge != nil {
		worth, err := r.judge.roll(history.Position())
		if err != nil {
			return err
		}
		r.luck.add(worth, 1)
	}
	r.record.Asked[side]++
	answer, err := r.ask(side, false)
	if err != nil {
		return err
	}
	move, err := peer.Judge(history.Position(), answer.Text)
	if err != nil {
		return err
	}
	r.clocks[side].press()
	r.enter(side, move, answer.Thought)
	return nil
}

func (r *referee) cubeTurn(side game.Side) (acted bool, err error) {
	r.record.AskedCube[side]++
	answer, err := r.ask(side, true)
	if err != nil {
		return false, err
	}
	action, err := peer.JudgeCube(r.deal.history.Position(), answer.Text)
	if err != nil || action == game.NoDouble {
		return false, err
	}
	r.enter(side, action, answer.Thought)
	return true, nil
}

// ask gets a decision within the side's time.
func (r *referee) ask(side game.Side, cube bool) (peer.Answer, error) {
	wait, late := r.config.Timeout, child.Hang
	if allowance, timed := r.clocks[side].allowance(); timed {
		wait, late = allowance+r.config.TimeMargin, child.Time
	}
	asked := time.Now()
	answer, err := r.engines[side].Decide(peer.Question{History: r.deal.history, Cube: cube, Clocks: showClocks(r.clocks, side)}, wait, late)
	spent := time.Since(asked)
	r.clocks[side].spend(spent)
	answer.Thought.Time = max(spent.Microseconds(), 1)
	return answer, err
}

func (r *referee) enter(side game.Side, move game.Move, thought ledger.Thought) {
	r.deal.history.Play(move)
	r.record.Thoughts = append(r.record.Thoughts, thought)
	r.umpire.hear(side, thought, r.deal.history.Len())
}

// largestLoss is the most points that the game can cost at its stake, so that a forfeit is never a way out.
func (r *referee) largestLoss() int {
	position := r.deal.history.Position()
	scored, ok := position.(game.Scored)
	switch {
	case !ok:
		return 1
	case scored.Rules().TripleMars:
		return 3 * cubeValue(position)
	default:
		return 2 * cubeValue(position)
	}
}

func cubeValue(position game.Position) int {
	if cubed, ok := position.(game.Cubed); ok {
		return cubed.Cube().Value
	}
	return 1
}
