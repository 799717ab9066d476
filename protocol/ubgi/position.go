package ubgi

import (
	"cmp"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/session"
)

var errNoPosition = session.Refusal{Code: session.BadState, Message: `there is no position: send "position" or "newgame" first`}

var errCubeOff = session.Refusal{Code: session.BadState, Message: `the cube is turned or offered, and game.cube is off: send "set game.cube true" first`}

// hand is the position as it was described. It is put together for each question,
// since commands may come in any order, and a question about the cube needs other rules.
type hand struct {
	id string
	// roll, length and what the match holds, where set, take the place of what the ID says.
	roll   dice.Roll
	length *int
	match
}

func (d *Dialect) restart() {
	start := tavla.Tavla.Start(d.engine.Settings().Rules)
	d.hand = &hand{id: start.PositionID(), match: d.match}
}

func (d *Dialect) setPosition(args []string) error {
	d.Lose()
	if len(args) == 1 && args[0] == "startpos" {
		d.restart()
		return nil
	}
	if len(args) == 0 || args[0] != "gnubgid" && args[0] != "xgid" {
		return session.Refusef(session.BadCommand, "position takes gnubgid, xgid or startpos, not %.40q", strings.Join(args, " "))
	}
	id := strings.Join(args[1:], " ")
	if _, err := tavla.ParsePosition(id, d.engine.Settings().Rules); err != nil {
		return err
	}
	d.hand = &hand{id: id}
	if bare := !strings.ContainsAny(id, ": "); bare {
		d.hand.match = d.match
	}
	return nil
}

func (d *Dialect) setDice(text string) error {
	hand := d.hand
	d.Lose()
	if hand == nil {
		return errNoPosition
	}
	roll, err := dice.Parse(strings.Join(strings.Fields(text), " "))
	if err == nil {
		hand.roll, d.hand = roll, hand
	}
	return err
}

// position puts the position together under some rules.
func (h *hand) position(rules game.Rules) (tavla.Position, error) {
	position, err := tavla.ParsePosition(h.id, rules)
	if position.CubeIgnored() || !rules.Cube && h.cube != nil && h.cube.Value > 1 {
		return position, errCubeOff
	}
	if err == nil && (h.length != nil || h.match != match{}) {
		position, err = h.amend(position)
	}
	switch {
	case err != nil:
		return position, session.Refusef(session.BadState, "%v", err)
	case position.Result().Over():
		return position, session.Refusef(session.BadState, "the game is over")
	}
	return position.Rolled(cmp.Or(h.roll, position.Roll())), nil
}

// amend gives a position the length, score, turn and cube that were set beside its ID.
func (h *hand) amend(was tavla.Position) (tavla.Position, error) {
	rules, cube, onRoll := was.Rules(), or(h.cube, was.Cube()), was.BeforeDouble()
	rules.MatchLength = or(h.length, rules.MatchLength)
	score := or(h.score, was.Score())
	position, err := tavla.NewPosition(onRoll.Board(), or(h.turn, onRoll.Turn()), score, rules)
	if err != nil || !rules.Cube {
		return position.Rolled(was.Roll()), err
	}
	cube.Crawford = (h.crawford || h.score == nil && was.Cube().Crawford) &&
		!rules.NoCrawford && max(score[0], score[1]) == rules.MatchLength-1 && cube.Value == 1 && !cube.Owned
	position, err = position.WithCube(cube)
	return position.Rolled(was.Roll()), err
}

// or returns what was set, or else the usual value.
func or[T any](set *T, usual T) T {
	if set != nil {
		return *set
	}
	return usual
}
