package tzaar

import (
	"zar/engine/game"
	"zar/engine/pieces"
)

var errTooLong = pieces.RuleNotation.Errorf("a turn may be written with at most %d actions", MaxActions)

// stage is how far a turn has come.
type stage uint8

const (
	removing stage = iota
	moving
	chaining
	finished
	gameOver
)

// hand is a turn in the making. It judges one action at a time, square by
// square, so that each refusal can name its rule.
type hand struct {
	start  Position
	board  Board
	change Change
	stage  stage
	text   string
}

// Begin starts the turn of the side to move.
func (p Position) Begin() pieces.Hand {
	h := hand{start: p, board: p.board, stage: moving}
	switch {
	case p.Result().Over():
		h.stage = gameOver
	case p.board.opening:
		h.stage = removing
	}
	h.board.opening = false
	return h
}

func (h hand) At(place pieces.Place) pieces.Piece { return Position{h.board}.At(place) }

func (h hand) Actions() []pieces.Action {
	if h.stage == moving && h.text != "" {
		return Move{text: h.text[:len("xd4")]}.Actions()
	}
	return Move{text: h.text}.Actions()
}

func (h hand) Move() (game.Move, error) {
	switch {
	case h.stage == gameOver:
		return nil, pieces.RuleGameOver.Errorf("the game is over")
	case h.stage == removing:
		return nil, pieces.RuleRemoveFirst.Errorf("the first turn begins by removing an enemy piece, as in xd4,d3d4")
	case h.stage == moving:
		return nil, pieces.RuleTurnOpen.Errorf("a turn needs a move: there is no pass, and a removal alone is not a turn")
	case h.change.From == h.change.To && h.change.Taken.Len() == h.removals():
		return nil, pieces.RuleNoChange.Errorf("a turn must change the board: this chain only returns to its start")
	}
	if move, ok := h.start.MoveFor(h.change); ok {
		return move, nil
	}
	return Move{h.change.Normal(), h.text}, nil
}

func (h hand) removals() int {
	if h.start.board.opening {
		return 1
	}
	return 0
}

func (h hand) Do(action pieces.Action) (pieces.Hand, error) {
	if err := h.do(action); err != nil {
		return nil, err
	}
	return h, nil
}

func (h *hand) do(action pieces.Action) error {
	switch {
	case action.Verb > pieces.Combine:
		return pieces.RuleNotation.Errorf("a turn on this board is a step, a jump or a combining, and there is no pass")
	case h.stage == gameOver, h.stage == removing && action.Verb != pieces.Remove:
		_, err := h.Move()
		return err
	case h.stage == finished:
		return pieces.RuleTurnOver.Errorf("the turn is over: only a plain piece that has jumped may go on")
	case len(h.text) > 2*MaxActions+2:
		return errTooLong
	}
	to, err := h.board.find(action.To)
	if err != nil {
		return err
	}
	if action.Verb == pieces.Remove {
		return h.remove(to)
	}
	from, err := h.board.find(action.From)
	switch {
	case err != nil:
		return err
	case h.stage == chaining && (from != h.change.To || action.Verb != pieces.Go):
		return pieces.RuleChain.Errorf("a chain goes on only with a jump by the piece on %s", h.change.To)
	case !h.board.Side(h.board.turn).Has(from):
		return pieces.RuleNoPiece.Errorf("%s has no piece on %s", pieces.Colour(h.board.turn), from)
	case action.Verb == pieces.Combine:
		return h.combine(from, to)
	}
	return h.travel(from, to)
}

func (h *hand) remove(square Square) error {
	if h.stage != removing {
		return pieces.RuleRemoveFirst.Errorf("a piece is removed only once, at the start of the first turn")
	}
	if !h.board.Side(h.board.turn.Other()).Has(square) {
		return pieces.RuleTarget.Errorf("the removal takes an enemy piece, and there is none on %s", square)
	}
	h.board.clear(only(square))
	if !h.board.canMove() {
		return pieces.RuleNoMoveLeft.Errorf("removing %s would leave no move, and the removal and the first move are one turn", square)
	}
	h.change.Taken, h.stage, h.text = only(square), moving, "x"+square.String()+","
	return nil
}

func (h *hand) combine(from, to Square) error {
	switch {
	case !h.board.mayCombine():
		return pieces.RuleCombineFewer.Errorf("only the player with fewer pieces may combine")
	case !around[from].And(h.board.Side(h.board.turn)).Has(to):
		return pieces.RuleTarget.Errorf("a piece combines with an own piece next to it, and %s is not one", to)
	}
	absorbers := h.board.absorbers(from)
	h.record(Change{From: from, To: to, Combine: true}, finished)
	if absorbers.Has(to) {
		h.change.To = absorbers.First()
	}
	return nil
}

func (h *hand) travel(from, to Square) error {
	files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
	distance := max(files, -files, ranks, -ranks)
	strong := h.board.strong.Has(from)
	switch {
	case h.board.occupied().Has(to):
		return pieces.RuleOccupied.Errorf("a piece must land on an empty square, and %s is not empty", to)
	case files%distance != 0 || ranks%distance != 0:
		return pieces.RuleNoLine.Errorf("%s and %s are not on one line", from, to)
	case distance == 1 && h.stage == chaining:
		return pieces.RuleChain.Errorf("a chain goes on only with a jump, not with a step")
	case distance > 2 && !strong:
		return pieces.RuleTooFar.Errorf("a plain piece steps one square or jumps one piece")
	}
	var line Set
	direction := (int(to) - int(from)) / distance
	for over := from.plus(direction); over != to; over = over.plus(direction) {
		if !h.board.occupied().Has(over) {
			return pieces.RuleGap.Errorf("a jump passes only over pieces, and %s is empty", over)
		}
		line = line.Or(only(over))
	}
	next := chaining
	if strong || distance == 1 {
		next = finished
	}
	h.record(Change{Taken: line.Without(h.board.Side(h.board.turn)), From: from, To: to}, next)
	return nil
}

func (h *hand) record(step Change, next stage) {
	if h.stage == moving {
		h.change.From = step.From
		h.text += step.From.String()
	}
	if step.Combine {
		h.text += "+"
	}
	h.text += step.To.String()
	h.change.To, h.change.Combine, h.change.Taken = step.To, step.Combine, h.change.Taken.Or(step.Taken)
	h.board.shift(step)
	h.stage = next
}
