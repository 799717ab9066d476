package record

import (
	"strconv"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/ledger"
)

// usualCubeLimit is what programs write when the players set none.
const usualCubeLimit = 1024

// ownTags state the rules, in terms that both gnubg and [Read] follow.
func (m *Match) ownTags() []Tag {
	tags := []Tag{{"Zar", strconv.Itoa(Version)}, {"Rules", m.RulesName()}}
	if !onBoard(m.Game) {
		return tags
	}
	limit := 1
	if m.hadCube() {
		// gnubg drops CubeLimit from what it exports, but keeps a tag that it does not know.
		limit, tags = m.Rules.HighestCube(), append(tags, Tag{"Cube", "On"})
		if !m.Rules.Cube && m.Rules.CubeLimit == 0 {
			limit = usualCubeLimit
		}
	}
	tags = append(tags, Tag{"Variation", m.variation()}, Tag{"CubeLimit", strconv.Itoa(limit)})
	stakes := m.stakes()
	for _, rule := range [...]struct {
		Tag
		holds bool
	}{{Tag{"Jacoby", "On"}, stakes.Jacoby}, {Tag{"Beaver", "On"}, stakes.Beaver}, {Tag{"Crawford", "Off"}, stakes.NoCrawford}} {
		if rule.holds && m.Tag(rule.Name) != rule.Value {
			tags = append(tags, rule.Tag)
		}
	}
	return tags
}

// stakes returns the rules that were in force, with the cube if the players had it.
func (m *Match) stakes() game.Rules {
	rules := m.Rules
	rules.Cube = m.hadCube()
	return rules.InForce()
}

// event is one thing to write of a Tavla game: a cube action, a board or a cube that was set, or a roll.
type event struct {
	kind     kind
	side     game.Side
	position tavla.Position // of a roll or a set-up
	steps    tavla.Play
	// illegal marks an illegal play, and the set-up of the board that it left.
	illegal  bool
	after    tavla.Board // what a play left, as the next side sees it
	cube     game.Cube   // what a setCube sets
	comment  string
	thought  *ledger.Thought
	analysis *Analysis
}

// isTurn reports whether the event is a turn, and so has a position.
func (e event) isTurn() bool { return e.kind != setUp && e.position != tavla.Position{} }

// events lists a game from a start in order, with a set-up wherever a turn's board is not the one that the last turn left.
func (g *Game) events(start tavla.Board) []event {
	var events []event
	cube, expected := g.cube, start
	for n := 0; ; n++ {
		for ; len(cube) > 0 && cube[0].before == n; cube = cube[1:] {
			events = append(events, event{kind: cube[0].kind, side: cube[0].side, cube: cube[0].cube})
		}
		if n == len(g.Turns) {
			return withBeaversTaken(events)
		}
		e := g.event(n)
		if board := seenBy(e.side, e.position.Board()); board != expected {
			events = append(events, event{kind: setUp, side: e.side, position: e.position, illegal: n > 0 && g.Turns[n-1].illegal})
		}
		board := e.position.Board()
		expected = seenBy(e.side.Other(), board.After(e.steps))
		events = append(events, e)
	}
}

// event returns turn n. As in files, a beaver is one more double.
func (g *Game) event(n int) event {
	turn := g.Turns[n]
	e := event{side: turn.Position.Turn(), position: turn.Position.(tavla.Position), steps: turn.steps, illegal: turn.illegal}
	e.comment, e.thought, e.analysis = turn.Comment, turn.Thought, turn.Analysis
	switch move := turn.Move.(type) {
	case tavla.Move:
		e.steps = move.Play()
	case game.CubeAction:
		e.kind = [...]kind{game.Double: double, game.Take: take, game.Drop: drop, game.Beaver: double}[move]
	default:
		if !turn.illegal {
			e.kind = unknown
		}
	}
	board := e.position.Board()
	if e.after = board.After(e.steps); turn.illegal && n+1 < len(g.Turns) {
		next := g.Turns[n+1].Position.(tavla.Position)
		e.after = tavla.Board{Mover: next.Checkers(e.side.Other()), Opponent: next.Checkers(e.side), Variant: next.Variant()}
	}
	return e
}

// withBeaversTaken adds the take that gnubg wants after a beaver or a raccoon.
func withBeaversTaken(events []event) []event {
	var all []event
	for n, e := range events {
		all = append(all, e)
		answered := n+1 < len(events) && events[n+1].kind >= double && events[n+1].kind <= drop
		if n > 0 && e.kind == double && events[n-1].kind == double && !answered {
			all = append(all, event{kind: take, side: e.side.Other()})
		}
	}
	return all
}
