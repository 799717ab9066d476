package hand

import (
	"strings"

	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tzaarhex"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

type tzaarStage struct {
	position pieces.Position
	hand     pieces.Hand
	placing  bool
}

func firstTzaarStage(position pieces.Position) tzaarStage {
	s := tzaarStage{position: position, hand: position.Begin()}
	if position.Hexagonal() {
		next := s.hand.Next()
		s.placing = len(next) > 0 && next[0].Verb == pieces.Put
	}
	return s
}

func letter(kind pieces.Kind) string { return string(pieces.Piece{Kind: kind, Height: 1}.Letter()) }

func reserveID(side game.Side, kind pieces.Kind) string { return side.String() + "-" + letter(kind) }

func (s tzaarStage) board(game.Side) schema.Board {
	board := schema.Board{Shape: schema.SquareShape}
	var standing [2][3]int
	for _, name := range s.position.Places() {
		place := schema.Place{Content: schema.Content{ID: string(name)}, Label: string(name), Kind: schema.Point}
		place.X, place.Y, _ = s.position.Coordinates(name)
		if piece := s.hand.At(name); !piece.Empty() {
			place.Side, place.Piece, place.Count = schema.SideOf(piece.Side), letter(piece.Kind), piece.Height
			if !s.position.Hexagonal() {
				place.Count, place.Strong = 1, piece.Height > 1
			}
			standing[piece.Side][piece.Kind]++
		}
		if s.position.Hexagonal() {
			place.Y = 2*place.Y - place.X + 4 // from 0, in half steps
		}
		board.Places = append(board.Places, place)
	}
	if s.position.Hexagonal() {
		board.Shape, board.Places = schema.HexShape, append(board.Places, s.reserves(standing)...)
	}
	return board
}

// reserves are the pieces that each side has yet to place. They stand to the right of the hexagon.
func (s tzaarStage) reserves(standing [2][3]int) []schema.Place {
	const column, top = 10, 16
	var places []schema.Place
	for _, side := range []game.Side{game.P1, game.P2} {
		for _, kind := range []pieces.Kind{pieces.Tzaar, pieces.Tzarra, pieces.Tott} {
			place := schema.Place{Content: schema.Content{ID: reserveID(side, kind)}, Label: letter(kind), Kind: schema.Reserve, X: column, Y: 2 * int(kind)}
			if side == game.P2 {
				place.Y = top - place.Y
			}
			if left := tzaarhex.Supply(kind) - standing[side][kind]; s.placing && left > 0 {
				place.Side, place.Piece, place.Count = schema.SideOf(side), letter(kind), left
			}
			places = append(places, place)
		}
	}
	return places
}

func (s tzaarStage) targets() []schema.Step {
	var steps []schema.Step
	for _, action := range s.hand.Next() {
		if _, step, err := s.do(action); err == nil {
			steps = append(steps, step)
		}
	}
	return steps
}

func (s tzaarStage) play(text string) (stage, schema.Step, error) {
	action, err := pieces.ParseAction(s.notate(strings.ToLower(text)))
	if err != nil {
		return nil, schema.Step{}, words.Refuse(schema.Notation, "%.20q is not a step: write one place after the other, like c3 d4", text)
	}
	return s.do(action)
}

// notate turns the places that a person points at, like "c3 d4", into the action that they can mean.
func (s tzaarStage) notate(text string) string {
	from, to, pair := strings.Cut(text, " ")
	if !pair {
		if len(text) == len("d4") {
			return "x" + text
		}
		return text
	}
	target := s.hand.At(pieces.Place(to))
	own := !target.Empty() && target.Side == s.position.Turn()
	switch {
	case len(from) == 1:
		return from + "@" + to
	case s.position.Hexagonal() && own:
		return from + "-" + to
	case s.position.Hexagonal():
		return from + "x" + to
	case own:
		return from + "+" + to
	}
	return from + to
}

func (s tzaarStage) do(action pieces.Action) (stage, schema.Step, error) {
	after, err := s.hand.Do(action)
	if err != nil {
		return nil, schema.Step{}, refusal(err)
	}
	step := schema.Step{Text: action.String(), Kind: s.kindOf(action), From: string(action.From), To: string(action.To)}
	mover := s.position.Turn()
	if action.Verb == pieces.Put {
		step.From = reserveID(mover, action.Kind)
	}
	for _, name := range s.position.Places() {
		if was := s.hand.At(name); !was.Empty() && was.Side != mover && after.At(name) != was {
			step.Takes = append(step.Takes, string(name))
		}
	}
	s.hand = after
	return s, step, nil
}

func (s tzaarStage) kindOf(action pieces.Action) schema.StepKind {
	if action.Verb != pieces.Go {
		return map[pieces.Verb]schema.StepKind{
			pieces.Remove: schema.RemoveStep, pieces.Combine: schema.CombineStep, pieces.Put: schema.PlaceStep,
			pieces.Capture: schema.CaptureStep, pieces.Stack: schema.StackStep, pieces.Pass: schema.PassStep,
		}[action.Verb]
	}
	fromX, fromY, _ := s.position.Coordinates(action.From)
	toX, toY, _ := s.position.Coordinates(action.To)
	if max(fromX-toX, toX-fromX, fromY-toY, toY-fromY) > 1 {
		return schema.JumpStep
	}
	return schema.MoveStep
}

func (s tzaarStage) routes(from string) [][]string {
	var routes [][]string
	for _, actions := range s.hand.Routes(pieces.Place(from)) {
		routes = append(routes, texts(actions))
	}
	return routes
}

func (s tzaarStage) move() (game.Move, error) {
	move, err := s.hand.Move()
	if err != nil {
		return nil, unfinished(err)
	}
	return move, nil
}

func (tzaarStage) spell(move game.Move) []string { return texts(move.(pieces.Move).Actions()) }

func (tzaarStage) diceLeft() []int { return nil }

func texts(actions []pieces.Action) []string {
	var all []string
	for _, action := range actions {
		all = append(all, action.String())
	}
	return all
}
