package gnubg

import (
	"context"
	"fmt"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/options"
	"zar/protocol/session"
)

// player answers one client's requests.
type player struct {
	engine *options.Engine
	limits ai.Limits
	// findsCube is [Server.FindsCube]. It lasts until a line shows the cube, and till then cubeUnused may leave that out.
	findsCube, cubeUnused bool
	// left is our checkers after our last move.
	left tavla.Checkers
	// raised is the line that was just answered by a double or a beaver, or nil.
	raised *Board
}

// answer returns the answer to a request, without its LF.
func (p *player) answer(ctx context.Context, r request) (string, error) {
	engine, err := p.engine.AI()
	if err != nil {
		return "", session.Refusef(session.BadState, "%v", err)
	}
	if r.evaluation {
		return evaluate(ctx, engine, r)
	}
	if p.isBeavered(r.board) {
		return game.Take.String(), nil
	}
	p.raised = nil
	if p.findsCube && r.resignation == 0 {
		p.watchCube(r)
	}
	r.rules.Cube = r.rules.Cube && !p.cubeUnused
	position, err := r.board.Position(r.rules)
	switch {
	case err != nil:
		return "", err
	case position.Result().Over():
		return "", ai.ErrGameOver
	case r.resignation > 0 && !r.board.offered():
		return p.judgeResignation(ctx, engine, position, r.resignation)
	case r.board.offered() && !r.rules.Cube:
		return game.Take.String(), nil
	case position.Roll().IsZero():
		return p.decideCube(ctx, engine, position, r.board)
	}
	report, err := engine.Search(ctx, ai.Request{History: game.NewHistory(position), Limits: p.limits}, nil)
	if err != nil {
		return "", err
	}
	move := report.Best().(tavla.Move)
	p.left = position.After(move).Board().Opponent
	if play := move.Play(); play.Len() > 0 {
		return play.String(), nil
	}
	return "", nil // the word "pass" can crash gnubg
}

// watchCube finds out whether the client uses the cube, which its lines do not say. It does
// not if a game goes on from our last move, and our dice are rolled although we could have doubled.
func (p *player) watchCube(r request) {
	if r.board.showsCube() {
		p.findsCube, p.cubeUnused = false, false
		return
	}
	position, err := r.board.Position(r.rules)
	if err == nil && position.Board().Mover == p.left && position.Rolled(dice.Roll{}).Allows(game.Double) {
		p.cubeUnused = true
	}
}

// isBeavered reports whether a line offers back the cube that we have just turned. gnubg words
// that as it does any double, so only the line before tells it. Whoever doubles takes a beaver.
func (p *player) isBeavered(board *Board) bool {
	return p.raised != nil && board.offered() && board[fieldCube] > p.raised[fieldCube] &&
		[fieldDice - fieldBoard]int(board[fieldBoard:]) == [fieldDice - fieldBoard]int(p.raised[fieldBoard:])
}

func (p *player) decideCube(ctx context.Context, engine *ai.Engine, position tavla.Position, board *Board) (string, error) {
	if len(position.Decisions()) == 0 {
		return "roll", nil
	}
	report, err := engine.Cube(ctx, game.NewHistory(position), p.limits, nil)
	switch action := report.Best(); action {
	case game.NoDouble:
		return "roll", err
	case game.Double, game.Beaver:
		p.raised = board
	}
	return report.Best().String(), err
}

// judgeResignation accepts what wins the match, or is no less than playing on would give.
func (p *player) judgeResignation(ctx context.Context, engine *ai.Engine, position tavla.Position, offer int) (string, error) {
	const rounding = 1e-4
	score, err := engine.Evaluate(ctx, game.NewHistory(position.Rolled(dice.Roll{})), max(p.limits.Depth-1, 0))
	if err != nil {
		return "", err
	}
	length := position.Rules().MatchLength
	winsMatch := length > 0 && position.Score()[position.Turn().Other()]+offer*position.Cube().Value >= length
	if winsMatch || score.Chances == nil || score.Chances.Equity+rounding >= -float64(offer) {
		return "accept", nil
	}
	return "reject", nil
}

// evaluate gives gnubg's six numbers for the side on roll, before its roll: five chances,
// and the equity or, in a match, the chance of winning it. Its plies are our depth here.
func evaluate(ctx context.Context, engine *ai.Engine, r request) (string, error) {
	r.rules.Cube = true
	position, err := r.board.Position(r.rules)
	if err == nil && !r.cubeful && !position.Result().Over() {
		position, err = withDeadCube(position.BeforeDouble())
	}
	if err != nil {
		return "", err
	}
	score, err := engine.Evaluate(ctx, game.NewHistory(position.BeforeDouble().Rolled(dice.Roll{})), r.plies)
	if err != nil {
		return "", err
	}
	chances := score.Chances
	if chances == nil {
		return "", session.Refusef(session.Unsupported, "this level gives no chances")
	}
	last := chances.Equity
	switch {
	case chances.InMatch:
		last = chances.MWC
	case r.cubeful:
		last = chances.Cubeful
	}
	return fmt.Sprintf("%f %f %f %f %f %f", chances.Win, chances.WinMars, chances.WinTriple, chances.LoseMars, chances.LoseTriple, last), nil
}

// withDeadCube returns the position in which nobody doubles again. In a match the cube's value still counts.
func withDeadCube(position tavla.Position) (tavla.Position, error) {
	rules, cube := position.Rules(), position.Cube()
	if rules.CubeLimit = cube.Value; rules.MatchLength == 0 {
		rules.Cube, cube = false, game.Cube{Value: 1}
	}
	dead, err := tavla.NewPosition(position.Board(), position.Turn(), position.Score(), rules)
	if err != nil {
		return dead, err
	}
	return dead.WithCube(cube)
}
