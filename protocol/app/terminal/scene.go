package terminal

import (
	"slices"

	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

// sceneOf is the board of a state, with its dice and any move of the master's.
func sceneOf(state schema.State) paint.Scene {
	scene := paint.Scene{Board: *state.Board, Bottom: schema.P1, Marks: map[string]paint.Mark{}}
	scene.Board.Places = slices.Clone(scene.Board.Places)
	if state.Match != nil {
		scene.Bottom, scene.Cube = state.Match.Bottom, state.Match.Cube
	}
	if turn := state.Turn; turn != nil {
		scene.Dice, scene.DiceLeft, scene.DiceSide, scene.RollName = turn.Dice, turn.DiceLeft, turn.Side, turn.RollName
		if turn.Hint != nil {
			markShown(scene.Marks, unplayed(turn.Hint.Steps, turn.Steps))
		}
	}
	if daily := state.Daily; daily != nil && daily.Result != nil {
		scene.Dice, scene.DiceLeft, scene.DiceSide, scene.RollName = daily.Dice, slices.Repeat(daily.Dice, 2), schema.P1, daily.RollName
		markShown(scene.Marks, daily.Result.Best.Steps)
	}
	if drill := state.Drill; drill != nil {
		if scene.Bottom, scene.Cube = drill.Bottom, drill.Cube; drill.Result != nil {
			scene.Dice, scene.DiceLeft, scene.DiceSide, scene.RollName = drill.Dice, slices.Repeat(drill.Dice, 2), drill.Bottom, drill.RollName
			markShown(scene.Marks, drill.Result.Best.Steps)
		}
	}
	return scene
}

// unplayed is what remains of a move after some of its steps. It is nothing once another step has been played.
func unplayed(move, played []schema.Step) []schema.Step {
	move = slices.Clone(move)
	for _, step := range played {
		at := slices.IndexFunc(move, func(other schema.Step) bool { return other.Text == step.Text })
		if at < 0 {
			return nil
		}
		move = slices.Delete(move, at, at+1)
	}
	return move
}

// markSteps marks where a move's pieces come from, where they end and what they take, and not the places that they pass.
func markSteps(marks map[string]paint.Mark, steps []schema.Step, from, to, taken paint.Mark) {
	arrived := map[string]int{}
	for _, step := range steps {
		if arrived[step.From] > 0 {
			arrived[step.From]--
		} else {
			marks[step.From] |= from
		}
		arrived[step.To]++
	}
	for id, count := range arrived {
		if count > 0 {
			marks[id] |= to
		}
	}
	for _, step := range steps {
		for _, id := range step.Takes {
			marks[id] |= taken
		}
	}
}

// markPlayed marks the trail of steps that have been played.
func markPlayed(marks map[string]paint.Mark, steps []schema.Step) {
	markSteps(marks, steps, paint.Left, paint.Landed, paint.Taken)
}

// markShown marks steps that could be played.
func markShown(marks map[string]paint.Mark, steps []schema.Step) {
	markSteps(marks, steps, paint.ShownFrom, paint.ShownTo, paint.ShownTo)
}
