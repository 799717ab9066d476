package record

import (
	"slices"
	"strconv"
	"strings"

	"zar/engine/tavla"
)

// skipUnknown takes a roll without its move. That is how a game ends in which the roll made a player resign.
func (r *tavlaReplay) skipUnknown(position tavla.Position, e entry, last bool) bool {
	switch {
	case e.board != nil:
		r.match.faultf(r.script, e, "the file marks the %s of %s as an illegal play", e.roll, r.match.quoted(e.side))
		r.addTurn(e, Turn{Position: position, illegal: true})
		// Programs differ on who sees the board that they give.
		if flipped := e.board.Flipped(); distance(flipped, r.board) < distance(*e.board, r.board) {
			e.board = &flipped
		}
		r.board = *e.board
		return true
	case !last:
		r.match.faultf(r.script, e, "the file does not say how %s played %s"+restSkipped, r.match.quoted(e.side), e.roll)
	case !e.roll.IsZero() || len(r.game.Turns) == 0:
		r.addTurn(e, Turn{Position: position})
	}
	return false
}

func distance(a, b tavla.Board) (sum int) {
	for place := range a.Mover {
		for _, difference := range [...]int{int(a.Mover[place]) - int(b.Mover[place]), int(a.Opponent[place]) - int(b.Opponent[place])} {
			sum += max(difference, -difference)
		}
	}
	return sum
}

// playIllegal moves the checkers as the players did, if that can be done at all, since the game went on from there.
func (r *tavlaReplay) playIllegal(position tavla.Position, e entry, cause error) bool {
	steps, ok := looseSteps(e.text)
	board := position.Board()
	for _, step := range steps[:steps.Len()] {
		if ok = ok && board.Mover[step.From] > 0 && (step.To == tavla.Off || board.Opponent[board.Variant.Across(int(step.To))] < 2); ok {
			board.Step(step)
		}
	}
	ending := "; the game goes on from the board that it left"
	if ok = ok && !e.roll.IsZero() && board.Check() == nil; ok {
		r.addTurn(e, Turn{Position: position, illegal: true, steps: steps})
		r.board = seenBy(e.side, board)
	} else {
		ending = restSkipped
	}
	r.match.faultf(r.script, e, "illegal play by %s: %v%s", r.match.quoted(e.side), cause, ending)
	return ok
}

// looseSteps reads steps like "24/18*/13" and "8/5(2)" without regard to the dice, the highest first.
func looseSteps(text string) (tavla.Play, bool) {
	var steps []tavla.Step
	text = strings.NewReplacer("*", "", ",", " ", "bar", "25", "off", "0", "pass", "").Replace(strings.ToLower(text))
	for word := range strings.FieldsSeq(text) {
		route, count, repeated := strings.Cut(strings.TrimSuffix(word, ")"), "(")
		times, err := strconv.ParseUint(count, 10, 3)
		if !repeated {
			times, err = 1, nil
		}
		places := strings.Split(route, "/")
		if err != nil || len(places) < 2 {
			return tavla.Play{}, false
		}
		for n := range places[1:] {
			from, errFrom := strconv.ParseUint(places[n], 10, 8)
			to, errTo := strconv.ParseUint(places[n+1], 10, 8)
			if errFrom != nil || errTo != nil || from == tavla.Off || from > tavla.Bar || to >= tavla.Bar {
				return tavla.Play{}, false
			}
			steps = append(steps, slices.Repeat([]tavla.Step{{From: uint8(from), To: uint8(to)}}, int(times))...)
		}
	}
	slices.SortStableFunc(steps, func(a, b tavla.Step) int { return int(b.From) - int(a.From) })
	var play tavla.Play
	return play, copy(play[:], steps) == len(steps)
}
