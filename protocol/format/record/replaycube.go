package record

import (
	"errors"
	"slices"

	"zar/engine/game"
	"zar/engine/tavla"
)

// offer is a double that waits for its reply, with the beavers and raccoons that followed it.
type offer struct {
	doubles int
	// doubler offered the first of them, and last the latest.
	doubler, last game.Side
	// judged tells that each of them was legal and is a turn. Position is then the one after the first.
	judged   bool
	position tavla.Position
}

// isCrawford reports whether the next game of the match is its Crawford game.
func (m *Match) isCrawford(g *scriptGame) bool {
	switch {
	case !m.mayBeCrawford(g.score):
		return false
	case g.crawford != nil:
		return *g.crawford
	case len(m.Games) == 0:
		return !g.has(double) && !g.has(setCube) // the file may begin after that game
	default:
		return m.usuallyCrawford(len(m.Games), g.score)
	}
}

// mayBeCrawford reports whether the rule is on, and just one side is a point short.
func (m *Match) mayBeCrawford(score [2]int) bool {
	short := m.Rules.MatchLength - 1
	return !m.Rules.NoCrawford && max(score[0], score[1]) == short && min(score[0], score[1]) < short
}

// usuallyCrawford reports whether game n, from 0, is the first at such a score.
func (m *Match) usuallyCrawford(n int, score [2]int) bool {
	return m.mayBeCrawford(score) && (n == 0 || slices.Max(m.Games[n-1].Score[:]) < m.Rules.MatchLength-1)
}

// putCube moves the cube as the file says. Whatever rule stands against that has been reported, and gives way.
func (r *tavlaReplay) putCube(cube game.Cube) {
	cube.Value = min(cube.Value, game.MaxCube)
	cube.Crawford = r.cube.Crawford && cube.Value == 1 && !cube.Owned
	if r.cube = cube; cube.Value > r.rules.HighestCube() {
		r.rules.CubeLimit = 0
	}
}

func (r *tavlaReplay) setCube(e entry) {
	cube := r.cube
	if e.cube.Value != 0 {
		cube.Value = e.cube.Value
	}
	if e.moved {
		cube.Owned, cube.Owner = e.cube.Owned, e.cube.Owner
	}
	if cube == r.cube {
		return
	}
	if _, err := r.position(game.P1).WithCube(cube); err != nil && r.rules.Cube {
		r.match.faultf(r.script, e, "%v", err)
	}
	if cube.Value < 1 || cube.Value&(cube.Value-1) != 0 {
		return
	}
	r.putCube(cube)
	if n := len(r.game.cube) - 1; n >= 0 && r.game.cube[n].kind == setCube && r.game.cube[n].before == len(r.game.Turns) {
		r.game.cube = r.game.cube[:n]
	}
	r.game.cube = append(r.game.cube, cubeEvent{before: len(r.game.Turns), kind: setCube, cube: r.cube})
}

// keep notes a cube action that is no turn.
func (r *tavlaReplay) keep(e entry) {
	r.game.cube = append(r.game.cube, cubeEvent{before: len(r.game.Turns), side: e.side, kind: e.kind})
	r.game.Comment = joinComments(r.game.Comment, e.comment)
}

func (r *tavlaReplay) double(e entry) {
	switch {
	case r.offer.doubles == 0:
		r.offer = offer{doubler: e.side}
		r.offer.judged = r.rules.Cube && r.judgeDouble(e)
	case e.side == r.offer.last:
		r.refuse(e, "double", errors.New("the last one has had no reply"))
		return
	default:
		// A beaver or a raccoon takes the double before it. The cube stays with the side that was doubled first.
		r.offer.judged = r.offer.judged && r.offer.doubles == 1 && r.judgeReply(e, game.Beaver)
		r.accept()
	}
	if r.offer.doubles, r.offer.last = r.offer.doubles+1, e.side; !r.offer.judged {
		r.keep(e)
	}
}

// judgeDouble adds a double as a turn, and reports whether it is legal.
func (r *tavlaReplay) judgeDouble(e entry) bool {
	position, cube := r.position(e.side), r.cube
	cube.Offered = true
	offered, err := position.WithCube(cube)
	if len(r.game.Turns) == 0 {
		err = position.Check(game.Double) // only this knows that no move has been made
	}
	if err == nil && r.outOfTurn(e.side) {
		err = errors.New("a double comes before the roll")
	}
	if err != nil {
		r.refuse(e, "double", err)
		return false
	}
	r.offer.position = offered
	r.addTurn(e, Turn{Position: offered.BeforeDouble(), Move: game.Double})
	return true
}

// judgeReply adds the reply to a legal double as a turn, and reports whether it is legal too.
func (r *tavlaReplay) judgeReply(e entry, action game.CubeAction) bool {
	if err := r.offer.position.Check(action); err != nil {
		r.refuse(e, action.String(), err)
		return false
	}
	r.addTurn(e, Turn{Position: r.offer.position, Move: action})
	return true
}

// refuse reports an illegal cube action, if the cube is judged. Sites let a player turn a dead cube, so that is only a notice.
func (r *tavlaReplay) refuse(e entry, action string, cause error) {
	switch broken, ok := errors.AsType[*tavla.RuleError](cause); {
	case !r.rules.Cube:
	case ok && broken.Rule == tavla.RuleDeadCube:
		r.match.noticef(r.script, e, "the double by %s is not judged: %v", r.match.quoted(e.side), cause)
	default:
		r.match.faultf(r.script, e, "illegal %s by %s: %v; the game goes on as the file has it", action, r.match.quoted(e.side), cause)
	}
}

func (r *tavlaReplay) reply(e entry) {
	action := game.Take
	if e.kind == drop {
		action = game.Drop
	}
	if r.offer.doubles == 0 {
		r.refuse(e, action.String(), errors.New("no double is offered"))
	} else {
		e.side = r.offer.last.Other() // whichever column it stands in
	}
	switch {
	case r.offer.judged && r.offer.doubles == 1:
		r.judgeReply(e, action)
	case !r.offer.judged || action == game.Drop: // under the rules a beaver needs no take
		r.keep(e)
	}
	if action == game.Drop {
		r.game.Result, r.dropped = game.Win(e.side.Other(), r.cube.Value), true
	} else if r.offer.doubles > 0 {
		r.accept()
	}
	r.offer = offer{}
}

// takeUnsaid takes a double that play went on after. Many files have no take after a beaver.
func (r *tavlaReplay) takeUnsaid(next entry) {
	if r.offer.doubles == 0 {
		return
	}
	if r.offer.doubles == 1 && r.offer.judged {
		r.match.noticef(r.script, next, "the double has no reply, and is counted as taken")
		r.judgeReply(entry{}, game.Take)
	}
	r.accept()
	r.offer = offer{}
}

func (r *tavlaReplay) accept() {
	r.putCube(game.Cube{Value: 2 * r.cube.Value, Owned: true, Owner: r.offer.doubler.Other()})
}
