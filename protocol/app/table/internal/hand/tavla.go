package hand

import (
	"slices"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/table/internal/words"
	"zar/protocol/app/table/schema"
)

// The columns beside the points.
const (
	barColumn  = 6
	trayColumn = 13
)

type tavlaStage struct {
	position tavla.Position
	draft    tavla.Draft
	// closed tells why there is no draft: the dice are not rolled, or the game is over.
	closed error
}

func firstTavlaStage(position tavla.Position) tavlaStage {
	draft, err := position.Draft()
	return tavlaStage{position, draft, err}
}

func (s tavlaStage) checkers(side game.Side) tavla.Checkers {
	if s.closed != nil {
		return s.position.Checkers(side)
	}
	return s.draft.Checkers(side)
}

func (s tavlaStage) board(viewer game.Side) schema.Board {
	sides := [2]tavla.Checkers{s.checkers(game.P1), s.checkers(game.P2)}
	variant := s.position.Variant()
	board := schema.Board{Shape: schema.TavlaShape, SameWay: variant.SameWay(), Pips: &[2]int{sides[0].Pips(), sides[1].Pips()}}
	content := func(side game.Side, place int) schema.Content {
		content := schema.Content{ID: s.placeID(side, place), Count: int(sides[side][place])}
		if content.Count > 0 {
			content.Side = schema.SideOf(side)
		}
		return content
	}
	for point := 1; point < tavla.Bar; point++ {
		place := schema.Place{Content: content(game.P1, point), Kind: schema.Point, Label: strconv.Itoa(s.renumber(viewer, point))}
		if place.Count == 0 {
			place.Content = content(game.P2, variant.Across(point))
		}
		place.X, place.Y = max(12-point, point-13), point/13
		if place.X >= barColumn {
			place.X++
		}
		board.Places = append(board.Places, place)
	}
	for _, side := range []game.Side{game.P1, game.P2} {
		if variant.Hits() {
			// A checker on the bar waits in the row where it enters.
			board.Places = append(board.Places, schema.Place{Content: content(side, tavla.Bar), Kind: schema.Bar, Label: "bar", X: barColumn, Y: int(side.Other())})
		}
		board.Places = append(board.Places, schema.Place{Content: content(side, tavla.Off), Kind: schema.Off, Label: "off", X: trayColumn, Y: int(side)})
	}
	return board
}

// renumber turns a point in p1's numbering into the side's, and back.
func (s tavlaStage) renumber(side game.Side, point int) int {
	if side == game.P1 {
		return point
	}
	return s.position.Variant().Across(point)
}

// placeID names a place that a side knows by its own number.
func (s tavlaStage) placeID(side game.Side, place int) string {
	switch place {
	case tavla.Bar:
		return side.String() + "-bar"
	case tavla.Off:
		return side.String() + "-off"
	}
	return strconv.Itoa(s.renumber(side, place))
}

func (s tavlaStage) targets() []schema.Step {
	if s.closed != nil {
		return nil
	}
	var steps []schema.Step
	for _, step := range s.draft.Steps() {
		if _, described, err := s.play(step.String()); err == nil {
			steps = append(steps, described)
		}
	}
	return steps
}

func (s tavlaStage) play(text string) (stage, schema.Step, error) {
	if s.closed != nil {
		return nil, schema.Step{}, refusal(s.closed)
	}
	from, to, ok := parseStep(text)
	if !ok {
		return nil, schema.Step{}, words.Refuse(schema.Notation, "%.20q is not a step: write one like 8/5, bar/22 or 2/off", text)
	}
	after, err := s.draft.Step(from, to)
	if err != nil {
		return nil, schema.Step{}, refusal(err)
	}
	mover, played := s.position.Turn(), after.Played()
	last := played.Len() - 1
	step := schema.Step{
		Text: played[last].String(), Kind: schema.MoveStep, From: s.placeID(mover, from), To: s.placeID(mover, to),
		Die: sum(s.draft.Dice()) - sum(after.Dice()),
	}
	if from == tavla.Bar {
		step.Kind = schema.EnterStep
	} else if to == tavla.Off {
		step.Kind = schema.BearOffStep
	}
	if after.Hit(last) {
		step.Takes = []string{step.To}
	}
	return tavlaStage{position: s.position, draft: after}, step, nil
}

func parseStep(text string) (from, to int, ok bool) {
	var places []int
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune("/ *", r) }) {
		place, err := strconv.Atoi(word)
		switch {
		case word == "bar" || word == "b":
			place = tavla.Bar
		case word == "off" || word == "o":
			place = tavla.Off
		case err != nil:
			return 0, 0, false
		}
		places = append(places, place)
	}
	if len(places) != 2 {
		return 0, 0, false
	}
	return places[0], places[1], true
}

func sum(dice []int) (total int) {
	for _, die := range dice {
		total += die
	}
	return total
}

// routes follows one checker for as many dice as it can play.
func (s tavlaStage) routes(from string) [][]string {
	type way struct {
		end   stage
		at    string
		steps []string
	}
	var routes [][]string
	var seen []tavla.Board
	for ways := []way{{end: s, at: from}}; len(ways) > 0; ways = ways[1:] {
		for _, target := range ways[0].end.targets() {
			end, _, err := ways[0].end.play(target.Text)
			if target.From != ways[0].at || err != nil || slices.Contains(seen, end.(tavlaStage).draft.Board()) {
				continue
			}
			steps := append(slices.Clone(ways[0].steps), target.Text)
			seen, routes, ways = append(seen, end.(tavlaStage).draft.Board()), append(routes, steps), append(ways, way{end, target.To, steps})
		}
	}
	return routes
}

func (s tavlaStage) move() (game.Move, error) {
	if s.closed != nil {
		return nil, refusal(s.closed)
	}
	move, err := s.draft.Move()
	if err != nil {
		return nil, unfinished(err)
	}
	return move, nil
}

func (tavlaStage) spell(move game.Move) []string {
	var texts []string
	for step := range move.(tavla.Move).Steps() {
		texts = append(texts, step.String())
	}
	return texts
}

func (s tavlaStage) diceLeft() []int {
	if s.closed != nil {
		return nil
	}
	return s.draft.Dice()
}
