package record

import (
	"zar/engine/game"
	"zar/engine/tavla"
)

// looseEnding is a "Wins" that stands alone on its line in a file that has lost its spacing, so that its column tells nothing.
type looseEnding struct {
	line int
	// ofMatch tells that the line goes on "and the match".
	ofMatch bool
}

// likelyResult finds the winner of a game that was resigned, and whose ending is loose.
func (r *tavlaReplay) likelyResult(end tavla.Position) game.Result {
	points, length := r.script.result.Points, r.match.Rules.MatchLength
	fits := func(side game.Side) bool { return (r.script.score[side]+points >= length) == r.script.ending.ofMatch }
	if length > 0 && r.script.ending.ofMatch && fits(game.P1) != fits(game.P2) {
		if fits(game.P1) {
			return game.Win(game.P1, points)
		}
		return game.Win(game.P2, points)
	}
	// Players resign when they are far behind, or on seeing their roll.
	board, pips := end.Board(), end.Pips()
	winner := game.P1
	switch {
	case r.unplayed && r.mover != nil:
		winner = r.mover.Other()
	case points >= int(tavla.TripleLoss)*r.cube.Value: // a forfeit, of which the board tells nothing
	case !board.Contact() && pips[game.P2] < pips[game.P1], 5*pips[game.P2] < 4*pips[game.P1]:
		winner = game.P2
	}
	return r.match.guessResult(r.script, winner)
}

// guessResult gives a loose ending's points to a side, and says so.
func (m *Match) guessResult(g *scriptGame, winner game.Side) game.Result {
	at := entry{line: g.ending.line}
	if last := g.lastAction(nil); last != nil {
		at.move = last.move
	}
	m.noticef(g, at, "the file's spacing does not show who wins: it is taken to be %s", m.quoted(winner))
	return game.Win(winner, g.result.Points)
}
