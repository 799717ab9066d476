// Package hand is a turn that a person plays one step at a time. It is the only
// part of the table that knows the games: it turns each one's boards, steps
// and broken rules into the schema's.
package hand

import (
	"slices"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/table/schema"
)

// stage is a turn of one game after some of its steps. It is immutable.
type stage interface {
	// board labels the places for the viewer.
	board(viewer game.Side) schema.Board
	// targets are the steps that can still complete a legal turn.
	targets() []schema.Step
	// play makes the step that the text names, or refuses with the rule that it breaks.
	play(text string) (stage, schema.Step, error)
	// routes are the lists of steps that the piece on a place can make.
	routes(id string) [][]string
	// move returns the whole turn, or refuses if it may not end here.
	move() (game.Move, error)
	// spell returns the steps of a legal move, from the first stage.
	spell(move game.Move) []string
	diceLeft() []int
}

// Turn is a turn in hand.
type Turn struct {
	position game.Position
	stages   []stage // one more than steps
	steps    []schema.Step
}

// Begin starts the turn of the side to move. Before the roll and after the game's end it has no targets.
func Begin(position game.Position) *Turn {
	return &Turn{position: position, stages: []stage{firstStage(position)}}
}

// Resume starts a turn and plays the steps.
func Resume(position game.Position, steps []string) (*Turn, error) {
	turn := Begin(position)
	for _, text := range steps {
		if _, err := turn.Step(text); err != nil {
			return nil, err
		}
	}
	return turn, nil
}

func (t *Turn) now() stage { return t.stages[len(t.steps)] }

// Position is the position before the first step.
func (t *Turn) Position() game.Position { return t.position }

// Board is the board after the steps so far, labelled for the viewer.
func (t *Turn) Board(viewer game.Side) schema.Board { return t.now().board(viewer) }

// Texts are the steps so far, as [Resume] takes them.
func (t *Turn) Texts() []string {
	var texts []string
	for _, step := range t.steps {
		texts = append(texts, step.Text)
	}
	return texts
}

// Move returns the whole turn, or refuses if it may not end here.
func (t *Turn) Move() (game.Move, error) { return t.now().move() }

// View describes the turn. Only a person's turn lists its targets.
func (t *Turn) View(person bool) *schema.Turn {
	view := &schema.Turn{
		Side:    schema.SideOf(t.position.Turn()),
		Steps:   append([]schema.Step{}, t.steps...),
		Targets: []schema.Step{},
	}
	if diced, ok := t.position.(game.Diced); ok && !diced.Roll().IsZero() {
		view.Dice, view.RollName, view.DiceLeft = Faces(diced.Roll()), tavla.SpokenRoll(diced), t.now().diceLeft()
	}
	if person {
		view.Targets = append(view.Targets, t.now().targets()...)
	}
	return view
}

// CanStep reports whether another step may follow.
func (t *Turn) CanStep() bool { return len(t.now().targets()) > 0 }

// CanUndo reports whether a step has been played.
func (t *Turn) CanUndo() bool { return len(t.steps) > 0 }

// Step plays one step, and returns what happened.
func (t *Turn) Step(text string) ([]schema.Event, error) {
	before := t.now()
	after, step, err := before.play(text)
	if err != nil {
		return nil, err
	}
	t.stages, t.steps = append(t.stages, after), append(t.steps, step)
	side := schema.SideOf(t.position.Turn())
	events := []schema.Event{{Kind: schema.StepEvent, Side: side, Step: &step, Changes: changes(before, after)}}
	if len(step.Takes) > 0 {
		kind := schema.CaptureEvent
		if step.Die != 0 {
			kind = schema.HitEvent
		}
		events = append(events, schema.Event{Kind: kind, Side: side, Step: &step})
	}
	return events, nil
}

// Undo takes the last step back. There must be one.
func (t *Turn) Undo() schema.Event {
	last := len(t.steps) - 1
	before, step := t.now(), t.steps[last]
	t.stages, t.steps = t.stages[:last+1], t.steps[:last]
	return schema.Event{Kind: schema.UndoEvent, Side: schema.SideOf(t.position.Turn()), Step: &step, Changes: changes(before, t.now())}
}

// UndoAll takes every step back.
func (t *Turn) UndoAll() []schema.Event {
	var events []schema.Event
	for t.CanUndo() {
		events = append(events, t.Undo())
	}
	return events
}

// Replace undoes the steps so far, and plays those of a legal move.
func (t *Turn) Replace(move game.Move) ([]schema.Event, error) {
	events := t.UndoAll()
	for _, text := range t.now().spell(move) {
		happened, err := t.Step(text)
		if err != nil {
			return nil, err
		}
		events = append(events, happened...)
	}
	return events, nil
}

// SetAnew is the event that puts the board on the table as it now stands.
func (t *Turn) SetAnew() schema.Event {
	return schema.Event{Kind: schema.BoardEvent, Changes: contents(t.now())}
}

func contents(s stage) []schema.Content {
	var all []schema.Content
	for _, place := range s.board(game.P1).Places {
		all = append(all, place.Content)
	}
	return all
}

func changes(before, after stage) []schema.Content {
	old := contents(before)
	return slices.DeleteFunc(contents(after), func(content schema.Content) bool { return slices.Contains(old, content) })
}
