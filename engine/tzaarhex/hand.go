package tzaarhex

import (
	"zar/engine/game"
	"zar/engine/pieces"
)

var errOver = pieces.RuleGameOver.Errorf("the game is over")

// hand is a turn in the making. It judges one action at a time, so that each refusal can name its rule.
type hand struct {
	board   Board
	move    Move
	opening bool
}

// Begin starts the turn of the side to move.
func (p Position) Begin() pieces.Hand { return p.begin() }

func (p Position) begin() hand { return hand{board: p.board, opening: p.board.phase == Opening} }

func (h hand) complete() bool { return h.move.count > 0 && h.board.phase != Second }

func (h hand) At(place pieces.Place) pieces.Piece { return Position{h.board}.At(place) }

func (h hand) Actions() []pieces.Action { return h.move.Actions() }

func (h hand) Next() []pieces.Action {
	if h.complete() || h.board.Result().Over() {
		return nil
	}
	var actions []pieces.Action
	for _, action := range h.board.AppendActions(nil) {
		actions = append(actions, action.named())
	}
	return actions
}

func (h hand) Routes(from pieces.Place) [][]pieces.Action {
	var routes [][]pieces.Action
	for _, action := range h.Next() {
		if action.From == from && from != "" {
			routes = append(routes, []pieces.Action{action})
		}
	}
	return routes
}

func (h hand) Move() (game.Move, error) {
	switch {
	case h.complete():
		return h.move, nil
	case h.board.Result().Over():
		return nil, errOver
	case h.board.phase == Second:
		return nil, pieces.RuleTurnOpen.Errorf("after its capture a turn needs a second capture, a stacking move or a pass, as in c5xc4,pass")
	}
	return nil, pieces.RuleTurnOpen.Errorf("the turn has no action yet")
}

func (h hand) Do(action pieces.Action) (pieces.Hand, error) {
	if err := h.do(action); err != nil {
		return nil, err
	}
	return h, nil
}

func (h *hand) do(named pieces.Action) error {
	if err := h.allows(named.Verb); err != nil {
		return err
	}
	action := Action{Verb: named.Verb}
	var err error
	switch named.Verb {
	case pieces.Put:
		action, err = h.board.resolvePut(named)
	case pieces.Capture, pieces.Stack:
		action, err = h.board.resolveMove(named)
	}
	if err == nil {
		h.board.Apply(action)
		h.move = h.move.with(action)
	}
	return err
}

// allows checks that the turn has room for such an action now.
func (h *hand) allows(verb pieces.Verb) error {
	switch phase := h.board.phase; {
	case h.move.count == 2:
		return pieces.RuleTurnOver.Errorf("a turn has at most two actions")
	case h.complete() && h.move.steps[0].Verb == pieces.Put:
		return pieces.RuleTurnOver.Errorf("placing one piece is the whole turn")
	case h.complete() && h.opening:
		return pieces.RuleTurnOver.Errorf("the first turn of the game is one capture alone")
	case h.complete():
		return pieces.RuleTurnOver.Errorf("a first capture that wins is the whole turn")
	case h.board.Result().Over():
		return errOver
	case phase == Placing && verb != pieces.Put:
		return pieces.RulePlacement.Errorf("until the board is full, a turn places a piece, as in Z@c3")
	case phase != Placing && verb == pieces.Put:
		return pieces.RulePlacement.Errorf("pieces are placed only in the placement phase")
	case (phase == First || phase == Opening) && verb != pieces.Capture:
		return pieces.RuleCaptureFirst.Errorf("a turn must begin with a capture, as in c5xc4")
	case verb < pieces.Put || verb > pieces.Pass:
		return pieces.RuleNotation.Errorf("the second action is a capture (d3xd4), a stacking move (d3-e3) or a pass")
	}
	return nil
}

func (b *Board) resolvePut(named pieces.Action) (Action, error) {
	to, err := find(named.To)
	switch {
	case err != nil:
	case b.At(to) != 0:
		err = pieces.RuleOccupied.Errorf("a piece is placed on an empty point, and %s is not empty", to)
	case named.Kind > pieces.Tzaar:
		err = pieces.RuleNotation.Errorf("there are only three types of piece")
	case b.Count(b.turn, named.Kind) == supply[named.Kind]:
		err = pieces.RuleSupply.Errorf("%s has placed all %d %ss", pieces.Colour(b.turn), supply[named.Kind], named.Kind)
	}
	return Action{Verb: pieces.Put, To: to, Kind: named.Kind}, err
}

func (b *Board) resolveMove(named pieces.Action) (Action, error) {
	from, err := find(named.From)
	if err != nil {
		return Action{}, err
	}
	to, err := find(named.To)
	mover, target := b.At(from), b.At(to)
	switch {
	case err != nil:
	case b.Side(b.turn)&from.bit() == 0:
		err = pieces.RuleNoPiece.Errorf("%s has no stack on %s", pieces.Colour(b.turn), from)
	case target == 0:
		err = pieces.RuleTarget.Errorf("a stack must land on another, and %s is empty", to)
	case from.Sees(to.bit()) == 0:
		err = pieces.RuleNoLine.Errorf("no line leads from %s to %s: a stack moves straight, and never across the centre", from, to)
	case from.Sees(b.Occupied())&to.bit() == 0:
		err = pieces.RuleBlocked.Errorf("a stack stops at the first one that it meets, and one stands between %s and %s", from, to)
	case named.Verb == pieces.Stack && target.Side() != b.turn:
		err = pieces.RuleTarget.Errorf("a stacking move goes onto an own stack, and %s holds an enemy", to)
	case named.Verb == pieces.Capture && target.Side() == b.turn:
		err = pieces.RuleTarget.Errorf("a capture takes an enemy stack, and %s holds an own one", to)
	case named.Verb == pieces.Capture && target.Height() > mover.Height():
		err = pieces.RuleTaller.Errorf("a stack cannot capture a taller one: %s is %d high and %s is %d", from, mover.Height(), to, target.Height())
	}
	return Action{Verb: named.Verb, From: from, To: to}, err
}
