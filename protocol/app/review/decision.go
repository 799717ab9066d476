package review

import (
	"cmp"

	"zar/ai"
	"zar/engine/game"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/ledger"
)

// Decision is the verdict on a move, a cube decision or a resignation, with its place in the match.
type Decision struct {
	// Turn has, for a cube decision, the actions as its lines' moves. Their scores are those of the side that doubles.
	ai.Turn
	// Game and Number place it. A cube decision has the number of the roll that it comes before.
	Game, Number int
	// Cube is set in a cube decision. Stakes are those of its score, if they are known.
	Cube   *ai.CubeReport
	Stakes *ai.Stakes
	// Resigned is set in a resignation, whose lines have the score of playing on.
	Resigned *Resigned
	// Asked tells that nothing was played: the file only asks, and Played is Best.
	Asked bool
	// Choices are the best few moves and the one that was played, the best first.
	Choices []ai.Line
	// Comment is the file's, and Thought that of the engine which played. They may be empty.
	Comment string
	Thought *ledger.Thought

	// lacksTriples tells that it comes from a review that did not keep the chances of a triple mars.
	lacksTriples bool
}

func cubeDecision(turn ai.CubeTurn) Decision { return Decision{Turn: turn.Turn(), Cube: &turn.Report} }

// Side is the side that decided.
func (d *Decision) Side() game.Side {
	if d.Resigned != nil {
		return d.Resigned.Side
	}
	return d.Position.Turn()
}

func (d *Decision) isMove() bool { return d.Cube == nil && d.Resigned == nil }

// IsMistake reports whether the decision has a mark.
func (d *Decision) IsMistake() bool { return d.Mark != ai.Fine || d.ThrewWin() }

// lostSomething reports whether the loss shows in the three decimals that people get.
func (d *Decision) lostSomething() bool { return d.Loss >= 0.0005 }

// silent reports whether it is a roll without a double, or a resignation, that needs no word.
func (d *Decision) silent() bool {
	return (d.Played.Moves[0] == game.NoDouble || d.Resigned != nil) && !d.IsMistake() && d.Comment == ""
}

// Fault names the kind of mistake, like "missed double", or is "" for an ordinary one.
func (d *Decision) Fault() string {
	action, isAction := d.Played.Moves[0].(game.CubeAction)
	switch {
	case d.Resigned != nil && d.IsMistake():
		return "wrong resignation"
	case d.ThrewWin():
		return "threw a forced win away"
	case isAction:
		return ai.CubeTurn{Played: action, Report: *d.Cube, Loss: d.Loss}.Fault()
	}
	return ""
}

// notation writes the move of one of the decision's lines as people do.
func (d *Decision) notation(v wording.Voice, line ai.Line) string {
	switch line.Moves[0] {
	case resign:
		return v.Say("Resign")
	case playOn:
		return v.Say("Play on")
	}
	return v.Move(d.Position, line.Moves[0])
}

// roll is the dice of the side that decided, or "".
func (d *Decision) roll() string {
	if d.Side() != d.Position.Turn() {
		return ""
	}
	return wording.Roll(d.Position)
}

// thought words what the engine that played thought, or is "".
func (d *Decision) thought() string {
	if d.Thought == nil {
		return ""
	}
	return d.Thought.String()
}

// grade is the mark, with the fault if it has a name.
func (d *Decision) grade() string {
	switch fault := d.Fault(); {
	case !d.IsMistake():
		return ""
	case fault == "" || d.Mark == ai.Fine:
		return cmp.Or(fault, d.Mark.String())
	default:
		return d.Mark.String() + ": " + fault
	}
}

func (d *Decision) hasTriples() bool { return wording.PaysTriple(d.Position) && !d.lacksTriples }

// compare lays out the best few moves, the three courses of the cube or the two of a resignation.
// It has no rows for a move without choices.
func (d *Decision) compare(v wording.Voice) wording.Comparison {
	subject := wording.Subject{Position: d.Position, Triples: d.hasTriples()}
	if !d.Asked {
		subject.Played = d.Played.Moves[0]
	}
	switch {
	case d.Cube != nil:
		return v.CompareCourses(subject, *d.Cube, d.Stakes)
	case d.Resigned != nil:
		return d.compareResignation(v, subject)
	}
	return v.CompareMoves(subject, d.Choices)
}

// round keeps of every figure what JSON does, so that a saved review is shown just as a new one.
func (d *Decision) round() {
	rounded := func(line ai.Line) ai.Line { return scoreOf(line, true).line(line.Moves[0]) }
	d.Played, d.Best, d.Loss, d.Others = rounded(d.Played), rounded(d.Best), Rounded(d.Loss), nil
	for i, line := range d.Choices {
		d.Choices[i] = rounded(line)
	}
	if d.Luck != nil {
		d.Luck = &ai.Luck{Normalised: Rounded(d.Luck.Normalised)}
	}
	if r := d.Cube; r != nil {
		r.Score, r.Margin = d.Played.Score, d.Played.Margin
		r.NoDouble, r.DoubleTake = Rounded(r.NoDouble), Rounded(r.DoubleTake)
		d.Stakes = new(d.jsonCubeReport()).stakes()
	}
	if d.Resigned != nil {
		d.Resigned.Conceded = Rounded(d.Resigned.Conceded)
	}
}
