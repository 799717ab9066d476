package tavla

import (
	"fmt"
	"iter"

	"zar/engine/dice"
	"zar/engine/game"
)

// Bounds of a match.
const (
	// MaxMatchLength is the longest match.
	MaxMatchLength = 64
	// MaxScore is the highest score in points play, and the most that a Match ID holds.
	MaxScore = 1<<15 - 1
)

// Position is a game between two turns: the board, the side to move, its roll
// if it has rolled, the cube, the match score and the rules. It implements [game.Diced],
// [game.Cubed], [game.Scored], [game.Raced], [game.Identified], [game.Notated] and [game.Noticed].
type Position struct {
	board       Board
	turn        game.Side
	roll        dice.Roll
	cube        cubeState
	cubeIgnored bool
	recurred    bool // the board is the start's, and yet the game is under way
	score       [2]uint16
	rules       game.Rules
}

// NewPosition returns the position before the roll of the side to move, which
// is the board's Mover. The score is the one before this game, by side.
// The cube is on 1 in the middle: [Position.WithCube] sets another.
func NewPosition(board Board, turn game.Side, score [2]int, rules game.Rules) (Position, error) {
	if turn != game.P1 && turn != game.P2 {
		return Position{}, fmt.Errorf("there is no side number %d", turn)
	}
	if err := board.Check(); err != nil {
		return Position{}, err
	}
	if err := board.Variant.CheckRules(rules); err != nil {
		return Position{}, err
	}
	if err := checkScore(score, rules.MatchLength); err != nil {
		return Position{}, err
	}
	if err := checkCubeLimit(rules.CubeLimit); err != nil {
		return Position{}, err
	}
	return Position{board: board, turn: turn, score: [2]uint16{uint16(score[0]), uint16(score[1])}, rules: rules}, nil
}

func checkScore(score [2]int, length int) error {
	if length < 0 || length > MaxMatchLength {
		return fmt.Errorf("the match length is from 1 to %d, or 0 for points play, not %d", MaxMatchLength, length)
	}
	for _, points := range score {
		switch {
		case points < 0 || points > MaxScore:
			return fmt.Errorf("a score is from 0 to %d, not %d", MaxScore, points)
		case length > 0 && points >= length:
			return fmt.Errorf("a match to %d is over at %d-%d", length, score[0], score[1])
		}
	}
	return nil
}

// Board returns the checkers as the side to move sees them. While a double is offered that
// is the side that has to reply: [Position.BeforeDouble] gives the doubler's view.
func (p Position) Board() Board { return p.board }

// Variant is the game that is played.
func (p Position) Variant() Variant { return p.board.Variant }

// AtStart reports whether the checkers stand as at the start of a game under these rules.
func (p Position) AtStart() bool { return p.board == p.board.Variant.Start(p.rules) }

// Checkers returns one side's checkers, in its own numbering.
func (p Position) Checkers(side game.Side) Checkers {
	if side == p.turn {
		return p.board.Mover
	}
	return p.board.Opponent
}

// Turn is the side to move, or to reply to a double. See also [Position.OnRoll].
func (p Position) Turn() game.Side { return p.turn }

// Rules returns the match length and the house rules.
func (p Position) Rules() game.Rules { return p.rules }

// Score is the match score before this game, by side.
func (p Position) Score() [2]int { return [2]int{int(p.score[0]), int(p.score[1])} }

// Pips is each side's pip count.
func (p Position) Pips() [2]int {
	var pips [2]int
	pips[p.turn], pips[p.turn.Other()] = p.board.Mover.Pips(), p.board.Opponent.Pips()
	return pips
}

// Roll is the roll of the side to move with the higher die first, or the zero Roll before it.
func (p Position) Roll() dice.Roll { return p.roll }

// RollName is the Turkish name of the roll, or "" before it.
func (p Position) RollName() string { return RollName(p.roll) }

// Rolled returns the position with that roll set. The zero Roll takes it back.
// While a double is offered, and once it is dropped, nothing changes.
func (p Position) Rolled(roll dice.Roll) Position {
	if !p.cube.offered && !p.cube.dropped {
		p.roll = roll.Sorted()
	}
	return p
}

// WithRoll is [Position.Rolled] for [game.Diced].
func (p Position) WithRoll(roll dice.Roll) game.Position { return p.Rolled(roll) }

// CubeIgnored reports whether the parsed ID had a turned or offered cube, which the rules lack.
func (p Position) CubeIgnored() bool { return p.cubeIgnored }

// Notice tells that the parsed ID had a cube which the rules lack, or is "".
func (p Position) Notice() string {
	if p.cubeIgnored {
		return "the cube is ignored: Tavla has none"
	}
	return ""
}

// Result tells whether a side has borne off all its checkers or dropped a
// double, and for how many points. They count the cube, and may exceed what the match needs.
func (p Position) Result() game.Result {
	switch {
	case p.cube.dropped:
		return game.Win(p.turn.Other(), p.cube.value())
	case p.board.Opponent.Done():
		return game.Win(p.turn.Other(), p.Points(p.board.Variant.Loss(&p.board.Mover)))
	case p.board.Mover.Done():
		return game.Win(p.turn, p.Points(p.board.Variant.Loss(&p.board.Opponent)))
	default:
		return game.Result{}
	}
}

// Points is what a loss costs under the rules, at the cube's present value.
func (p Position) Points(loss Loss) int {
	switch {
	case !p.cube.owned && p.rules.InForce().Jacoby:
		loss = PlainLoss
	case !p.rules.TripleMars:
		loss = min(loss, MarsLoss)
	}
	return int(loss) * p.cube.value()
}

// Plays returns the legal plays of the roll under the house rules, one for each
// board that can result. There are none before the roll or in a finished game.
func (p Position) Plays() []Play {
	const usual = 32
	if p.roll.IsZero() || p.Result().Over() {
		return nil
	}
	plays := p.board.AppendPlays(make([]Play, 0, usual), p.roll)
	if p.rules.NoHitAndRun {
		return p.board.WithoutHitAndRun(plays)
	}
	return plays
}

// Moves yields the move of each of [Position.Plays], in the same order.
func (p Position) Moves() iter.Seq[game.Move] {
	return func(yield func(game.Move) bool) {
		for _, play := range p.Plays() {
			if !yield(newMove(p.board, p.roll, play)) {
				return
			}
		}
	}
}

// MoveOf returns the move that a legal play of the roll makes, whatever the order of its steps.
func (p Position) MoveOf(play Play) Move {
	if listed, ok := p.board.find(p.Plays(), play); ok {
		play = listed
	}
	return newMove(p.board, p.roll, play)
}

// ListedMove is [Position.MoveOf] for a play just as [Position.Plays] or
// [Board.AppendPlays] gave it for this roll. It does not generate the plays again.
func (p Position) ListedMove(play Play) Move { return newMove(p.board, p.roll, play) }

// After returns the position after one of this position's moves, before the next roll.
func (p Position) After(move Move) Position {
	next := Position{board: p.board.After(move.play), turn: p.turn.Other(), cube: p.cube, score: p.score, rules: p.rules}
	next.recurred = p.rules.Cube && !p.cube.owned && next.AtStart()
	return next
}

// Play is [Position.After] or [Position.Decide], for [game.Position].
func (p Position) Play(move game.Move) game.Position {
	if action, ok := move.(game.CubeAction); ok {
		return p.Decide(action)
	}
	return p.After(move.(Move))
}

// PositionID writes the board as GNU Backgammon's Position ID, which is seen by the side on roll.
func (p Position) PositionID() string {
	board := p.BeforeDouble().board
	return board.PositionID()
}

// String returns "POSITIONID:MATCHID". Of the house rules it holds only Jacoby: see [Position.Notation].
func (p Position) String() string { return p.PositionID() + ":" + p.MatchID() }
