package record

import (
	"errors"
	"slices"

	"zar/engine/game"
	"zar/engine/tavla"
)

// tavlaReplay plays one game's entries on a board.
type tavlaReplay struct {
	match  *Match
	script *scriptGame
	game   Game
	rules  game.Rules
	score  [2]int
	board  tavla.Board // as p1 sees it
	// mover is the side that rolled last. At the start and after a set-up it is nil, and either may.
	mover *game.Side
	// unplayed tells that the mover did not finish its turn.
	unplayed bool
	// cube follows the file, also where the rules leave it out. It is never offered: see offer.
	cube    game.Cube
	offer   offer
	dropped bool
}

func (m *Match) replayTavla(g *scriptGame) Game {
	r := tavlaReplay{match: m, script: g, rules: m.JudgedRules(), score: g.score, board: m.start()}
	r.game = Game{Number: g.number, Score: g.score, Result: g.result, crawford: m.isCrawford(g)}
	if _, err := tavla.NewPosition(r.board, game.P1, r.score, r.rules); err != nil {
		m.faultf(g, entry{line: g.line}, "%v; the game is judged as points play", err)
		r.score, r.rules.MatchLength = [2]int{}, 0
	}
	r.cube = game.Cube{Value: 1, Crawford: r.game.crawford && r.rules.MatchLength > 0}
	if e, foreign := m.foreignPlay(g); foreign {
		m.faultf(g, e, "the game starts from a board that the file does not give, as in DailyGammon's double repeat, "+
			"unless %s is miswritten: it does not fit the usual start; the game is skipped", e.text)
		return r.game
	}
	for n, e := range g.entries {
		faults, last := len(m.Faults), n == len(g.entries)-1
		if !r.apply(e, last) {
			r.game.broken = !last || len(m.Faults) > faults
			break
		}
	}
	r.settle()
	return r.game
}

// position returns the position before a side's roll.
func (r *tavlaReplay) position(side game.Side) tavla.Position {
	position, _ := tavla.NewPosition(seenBy(side, r.board), side, r.score, r.rules) // each part has been checked
	if r.rules.Cube {
		position, _ = position.WithCube(r.cube) // and so has this, by putCube
	}
	return position
}

func (r *tavlaReplay) addTurn(e entry, turn Turn) {
	turn.Comment, turn.Thought = e.comment, e.thought
	r.game.add(turn)
}

// apply plays an entry, and reports whether the board is still known.
func (r *tavlaReplay) apply(e entry, last bool) bool {
	switch {
	case e.board != nil && e.board.Variant != r.board.Variant:
		r.match.faultf(r.script, e, "the file gives a board of %s in a game of %s"+restSkipped, e.board.Variant, r.board.Variant)
		return false
	case r.dropped && r.rules.Cube:
		if e.text != "" || e.kind == double || e.kind == take {
			r.match.faultf(r.script, e, "the game is already over: the double was dropped")
			return false
		}
	case e.kind == setUp:
		r.board, r.mover = *e.board, nil
	case e.kind == setCube:
		r.setCube(e)
	case e.kind == double:
		r.double(e)
	case e.kind == take || e.kind == drop:
		r.reply(e)
	case e.kind == unknown && e.roll.IsZero() && r.offer.doubles > 0:
		// The file is a position in which a double waits for its reply.
	default:
		r.takeUnsaid(e)
		return r.playRoll(e, last)
	}
	return true
}

func (r *tavlaReplay) playRoll(e entry, last bool) bool {
	position := r.position(e.side).Rolled(e.roll)
	if position.Result().Over() {
		if e.text != "" {
			r.match.faultf(r.script, e, "the game is already over")
		}
		return false
	}
	if r.outOfTurn(e.side) {
		r.match.faultf(r.script, e, "%s moves twice in a row", r.match.quoted(e.side))
	}
	r.mover = &e.side
	text := e.text
	if text == "" {
		text = "pass"
	}
	move, err := position.Resolve(text)
	if e.kind == unknown {
		plays := position.Plays()
		if len(plays) != 1 || last || e.board != nil {
			r.unplayed = last
			return r.skipUnknown(position, e, last)
		}
		move, err = position.ListedMove(plays[0]), nil
	}
	switch {
	case err != nil && last && (e.text == "" || r.script.result.Over() && isUnfinished(err)):
		r.unplayed = true
		return r.skipUnknown(position, e, last)
	case err != nil:
		return r.playIllegal(position, e, err)
	}
	r.addTurn(e, Turn{Position: position, Move: move})
	r.board = seenBy(e.side.Other(), position.After(move).Board())
	return true
}

// isUnfinished reports whether a play was refused only because it leaves a die unplayed.
func isUnfinished(err error) bool {
	broken, ok := errors.AsType[*tavla.RuleError](err)
	return ok && slices.Contains([]tavla.Rule{tavla.RuleAllDice, tavla.RuleLargerDie}, broken.Rule)
}

// outOfTurn reports whether a side acts again although its opponent could have moved.
// Some files leave out the turns of a side that cannot enter, whatever it rolls.
func (r *tavlaReplay) outOfTurn(side game.Side) bool {
	board := seenBy(side, r.board)
	closedOut := board.Opponent[tavla.Bar] > 0 && board.Mover.AtLeast(2)&tavla.Home == tavla.Home
	return r.mover != nil && *r.mover == side && !closedOut
}

// settle lets the board decide the winner, and replaces points that cannot be right.
func (r *tavlaReplay) settle() {
	end := r.position(game.P1)
	if r.script.ending != nil && !r.dropped && !end.Result().Over() {
		r.game.Result = r.likelyResult(end)
	}
	stated, worth := r.game.Result, r.cube.Value
	winner, won := stated.Winner()
	if result := end.Result(); result.Over() {
		winner, won = result.Winner()
		if worth = result.Points; !r.rules.Cube {
			worth *= r.cube.Value
		}
		if !r.match.Cube {
			stated.Points = worth
		}
	}
	if !won {
		return
	}
	// A player who gives up a match gives up all the points that are left.
	if stated.Points == 0 || stated.Points > max(int(tavla.TripleLoss)*r.cube.Value, r.match.Rules.MatchLength) {
		stated.Points = worth
	}
	r.game.Result = game.Win(winner, stated.Points)
}
