package terminal

import (
	"slices"

	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

// maxLog is more lines than any page shows.
const maxLog = 8

// animate plays an answer's events, one frame each, on the board as it was before them.
func (a *app) animate(answer schema.Answer) {
	before, page := a.state, a.page
	defer func() { a.page = page }()
	if len(answer.Events) == 0 && !asksAnew(before, answer.State) {
		return
	}
	if before.Board == nil || answer.State.Board == nil || before.Board.Shape != answer.State.Board.Shape || asksAnew(before, answer.State) {
		a.log, a.last = nil, nil
		for _, event := range answer.Events {
			a.note(event)
		}
		return
	}
	scene := sceneOf(before)
	a.page = func(canvas *paint.Canvas) { a.drawPlay(canvas, before, scene, "") }
	byHand := answer.State.Turn != nil && len(answer.State.Turn.Steps) > 0 // the person's own step needs no pause
	for i, event := range answer.Events {
		a.note(event)
		applyEvent(&scene, event)
		if i < len(answer.Events)-1 && !byHand || event.Kind == schema.PassEvent {
			a.pause(pauseAfter(event.Kind))
		}
	}
}

// asksAnew reports whether the drill has gone on to a position that owes nothing to the one before.
func asksAnew(before, after schema.State) bool {
	return after.Drill != nil && (before.Drill == nil || before.Drill.Result != nil && after.Drill.Result == nil || before.Drill.Position != after.Drill.Position)
}

// note keeps what an event leaves behind: its line in the log, and the last turn's steps.
func (a *app) note(event schema.Event) {
	switch event.Kind {
	case schema.BoardEvent, schema.PassEvent:
		a.last = nil
	case schema.StepEvent:
		if a.state.Phase == schema.Computer {
			a.last = append(a.last, *event.Step)
		}
	case schema.GameEndEvent, schema.WarningEvent:
		a.pending = nil // a key meant for the game must not sweep its result away, nor overrule the tutor
	case schema.TurnEvent:
		if a.state.Phase != schema.Computer {
			a.last = nil
		}
	}
	if event.Text != "" {
		a.log = append(a.log, paint.Wrap(event.Text, paint.Width-1)...)
		a.log = a.log[max(len(a.log)-maxLog, 0):]
	}
}

func applyEvent(scene *paint.Scene, event schema.Event) {
	for _, content := range event.Changes {
		if at := slices.IndexFunc(scene.Board.Places, func(place schema.Place) bool { return place.ID == content.ID }); at >= 0 {
			scene.Board.Places[at].Content = content
		}
	}
	switch event.Kind {
	case schema.BoardEvent:
		clear(scene.Marks)
	case schema.ThrowEvent:
		scene.Dice, scene.Thrown = event.Dice, true
	case schema.RollEvent:
		scene.Dice = []int{slices.Max(event.Dice), slices.Min(event.Dice)}
		scene.DiceLeft, scene.DiceSide, scene.RollName, scene.Thrown = scene.Dice, event.Side, event.RollName, false
		if event.Dice[0] == event.Dice[1] {
			scene.DiceLeft = slices.Repeat(event.Dice, 2)
		}
	case schema.StepEvent:
		clear(scene.Marks)
		markPlayed(scene.Marks, []schema.Step{*event.Step})
		if at := slices.Index(scene.DiceLeft, event.Step.Die); at >= 0 {
			scene.DiceLeft = slices.Delete(slices.Clone(scene.DiceLeft), at, at+1)
		}
	}
}

// pauseAfter is how long an event stays in view, in hundredths of a second.
func pauseAfter(kind schema.EventKind) int {
	switch kind {
	case schema.ThrowEvent, schema.PassEvent:
		return 110
	case schema.RollEvent, schema.DropEvent:
		return 70
	case schema.StepEvent, schema.ForcedEvent:
		return 45
	}
	return 0
}
