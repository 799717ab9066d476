package record

import (
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
)

// ownTags state the rules, in terms that both gnubg and [Read] follow.
func (m *Match) ownTags() []Tag {
	tags := []Tag{{"Zar", strconv.Itoa(Version)}, {"Rules", m.RulesName()}}
	if !isTavla(m.Game) {
		return tags
	}
	variation, limit := "Tavla", "1"
	if strings.HasPrefix(m.RulesName(), backgammon) {
		variation = "Backgammon"
	}
	if m.Cube {
		// gnubg drops CubeLimit from what it exports, but keeps a tag that it does not know.
		limit, tags = "1024", append(tags, Tag{"Cube", "On"})
	}
	return append(tags, Tag{"Variation", variation}, Tag{"CubeLimit", limit})
}

// event is one thing to write of a Tavla game: a cube action, a board that was set up, or a turn.
type event struct {
	kind     kind
	side     game.Side
	position tavla.Position // of a turn or a set-up
	steps    tavla.Play
	// illegal marks an illegal play, and the set-up of the board that it left.
	illegal bool
	after   tavla.Board // what a play left, as the next side sees it
}

// events lists a Tavla game in order, with a set-up wherever a turn's board is not the one that the last turn left.
func (g *Game) events() []event {
	var events []event
	cube, expected := g.cube, tavla.StartBoard()
	for n := 0; ; n++ {
		for ; len(cube) > 0 && cube[0].before == n; cube = cube[1:] {
			events = append(events, event{kind: cube[0].kind, side: cube[0].side})
		}
		if n == len(g.Turns) {
			return events
		}
		turn := g.Turns[n]
		e := event{side: turn.Position.Turn(), position: turn.Position.(tavla.Position), steps: turn.steps}
		board := e.position.Board()
		if seenBy(e.side, board) != expected {
			events = append(events, event{kind: setUp, side: e.side, position: e.position, illegal: n > 0 && g.Turns[n-1].illegal})
		}
		if move, ok := turn.Move.(tavla.Move); ok {
			e.steps = move.Play()
		} else if !turn.illegal {
			e.kind = unknown
		}
		e.illegal, e.after = turn.illegal, board.After(e.steps)
		expected = seenBy(e.side.Other(), e.after)
		if turn.illegal && n+1 < len(g.Turns) {
			next := g.Turns[n+1].Position.(tavla.Position)
			e.after = tavla.Board{Mover: next.Checkers(e.side.Other()), Opponent: next.Checkers(e.side)}
		}
		events = append(events, e)
	}
}

// resigned reports whether the game has a winner, but neither the board nor a drop ended it.
func (g *Game) resigned() bool {
	if _, won := g.Result.Winner(); !won || len(g.cube) > 0 && g.cube[len(g.cube)-1].kind == drop {
		return false
	}
	n := len(g.Turns) - 1
	return n < 0 || g.Turns[n].Move == nil || !g.Turns[n].Position.Play(g.Turns[n].Move).Result().Over()
}
