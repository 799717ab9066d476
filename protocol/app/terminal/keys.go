package terminal

import (
	"slices"

	"zar/protocol/app/lang"
	"zar/protocol/app/table/schema"
	"zar/protocol/app/terminal/internal/paint"
)

// key is a key's name and what it does, for the last row.
type key struct {
	name string
	does lang.Key
}

// decision is a key that answers a question about the cube or an offer.
type decision struct {
	letter rune
	action schema.Action
	does   lang.Key
}

// decisionsOf returns the decisions that are open now.
func decisionsOf(state schema.State) []decision {
	return slices.DeleteFunc([]decision{
		{'d', schema.DoDouble, "double"}, {'n', schema.DoNoDouble, "no double"},
		{'y', schema.DoTake, "take"}, {'n', schema.DoDrop, "drop"}, {'b', schema.DoBeaver, "beaver"},
		{'y', schema.DoAccept, "accept"}, {'n', schema.DoDecline, "decline"},
	}, func(d decision) bool { return !state.Allows(d.action) })
}

// keysOf lists the keys that are of use now, the most urgent first.
func keysOf(state schema.State) []key {
	var keys []key
	for _, d := range decisionsOf(state) {
		keys = append(keys, key{string(d.letter), d.does})
	}
	add := func(useful bool, name string, does lang.Key) {
		if useful {
			keys = append(keys, key{name, does})
		}
	}
	over := state.Phase == schema.Over
	add(state.Allows(schema.DoUndo), "Ctrl+Z", "undo")
	add(state.Allows(schema.DoHint), "m", "master's move")
	add(state.Allows(schema.DoBearoff), "o", "bear off")
	add(state.Allows(schema.DoWords), "w", "add words to the dice")
	add(state.Allows(schema.DoReview), "r", "review")
	add(over && state.Allows(schema.DoExport), "s", "save to a file")
	add(over && state.Match != nil && state.Match.Dice != nil, "v", "check the dice")
	add(state.Allows(schema.DoResign), "r", "resign")
	add(state.Allows(schema.DoTakeback) && !over, "k", "take back")
	return keys
}

// drawBoardKeys leaves out the least urgent keys if the row is too short for all.
func (v voice) drawBoardKeys(canvas *paint.Canvas, state schema.State) {
	keys, always := keysOf(state), []key{{"l", "more"}, {"q", "menu"}, {"?", "help"}}
	if state.Daily != nil {
		always = always[1:]
	}
	for len(keys) > 0 && v.drawKeys(paint.NewCanvas(false), slices.Concat(keys, always)...) > paint.Width {
		keys = keys[:len(keys)-1]
	}
	v.drawKeys(canvas, append(keys, always...)...)
}

// drawKeys fills the last row with keys, and returns the column after them.
func (v voice) drawKeys(canvas *paint.Canvas, keys ...key) int {
	const gap = 3
	x := 0
	for _, key := range keys {
		x = canvas.Text(x, keysRow, paint.Accent(), key.name)
		x = canvas.Text(x+1, keysRow, paint.Faint(), v.say(key.does)) + gap
	}
	return x - gap
}
