package record

import (
	"slices"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
)

// tavlaReplay plays one game's entries on a board.
type tavlaReplay struct {
	match  *Match
	script *scriptGame
	game   Game
	rules  game.Rules
	score  [2]int
	board  tavla.Board // as p1 sees it
	cube   int
	edited int // the number of turns before the last set-up, after which either side may move
}

func (m *Match) replayTavla(g *scriptGame) Game {
	r := tavlaReplay{match: m, script: g, rules: m.JudgedRules(), score: g.score, board: tavla.StartBoard(), cube: 1}
	r.game = Game{Number: g.number, Score: g.score, Result: g.result}
	if _, err := tavla.NewPosition(r.board, game.P1, r.score, r.rules); err != nil {
		m.faultf(g, entry{line: g.line}, "%v; the game is judged as points play", err)
		r.score, r.rules.MatchLength = [2]int{}, 0
	}
	for n, e := range g.entries {
		if !r.apply(e, n == len(g.entries)-1) {
			break
		}
	}
	r.settle()
	return r.game
}

func (r *tavlaReplay) position(side game.Side) tavla.Position {
	position, _ := tavla.NewPosition(seenBy(side, r.board), side, r.score, r.rules) // each part has been checked
	return position
}

// apply plays an entry, and reports whether the board is still known.
func (r *tavlaReplay) apply(e entry, last bool) bool {
	switch e.kind {
	case setUp:
		r.board, r.edited = *e.board, len(r.game.Turns)
		return true
	case double, take, drop:
		r.turnCube(e)
		return true
	}
	position := r.position(e.side).Rolled(e.roll)
	if position.Result().Over() {
		if e.text != "" {
			r.match.faultf(r.script, e, "the game is already over")
		}
		return false
	}
	if n := len(r.game.Turns); n > r.edited && r.game.Turns[n-1].Position.Turn() == e.side && !closedOut(position.Board()) {
		r.match.faultf(r.script, e, "%s moves twice in a row", r.match.quoted(e.side))
	}
	text := e.text
	if text == "" {
		text = "pass"
	}
	move, err := position.Resolve(text)
	if plays := position.Plays(); e.kind == unknown && len(plays) == 1 && !last && e.board == nil {
		move, err = position.MoveOf(plays[0]), nil
	} else if e.kind == unknown || err != nil && e.text == "" && last {
		return r.skipUnknown(position, e, last)
	}
	if err != nil {
		return r.playIllegal(position, e, err)
	}
	r.game.Turns = append(r.game.Turns, Turn{Position: position, Move: move})
	r.board = seenBy(e.side.Other(), position.After(move).Board())
	return true
}

// closedOut reports whether the mover's opponent could not have entered, whatever it rolled. Some files leave such turns out.
func closedOut(board tavla.Board) bool {
	return board.Opponent[tavla.Bar] > 0 && board.Mover.AtLeast(2)&tavla.Home == tavla.Home
}

func (r *tavlaReplay) turnCube(e entry) {
	const highest = 1 << 12
	actions := r.game.cube
	beaver := e.kind == double && len(actions) > 0 && actions[len(actions)-1].kind == double
	if e.kind == take || beaver {
		r.cube = min(2*r.cube, highest)
	}
	if e.kind == drop {
		r.game.Result = game.Win(e.side.Other(), r.cube)
	}
	r.game.cube = append(actions, cubeAction{len(r.game.Turns), e.side, e.kind})
}

// skipUnknown takes a roll without its move. That is how a game ends in which the roll made a player resign.
func (r *tavlaReplay) skipUnknown(position tavla.Position, e entry, last bool) bool {
	switch {
	case e.board != nil:
		r.match.faultf(r.script, e, "the file marks the %s of %s as an illegal play", e.roll, r.match.quoted(e.side))
		r.game.Turns = append(r.game.Turns, Turn{Position: position, illegal: true})
		// Programs differ on who sees the board that they give.
		if flipped := e.board.Flipped(); distance(flipped, r.board) < distance(*e.board, r.board) {
			e.board = &flipped
		}
		r.board = *e.board
		return true
	case !last:
		r.match.faultf(r.script, e, "the file does not say how %s played %s"+restSkipped, r.match.quoted(e.side), e.roll)
	case !e.roll.IsZero() || len(r.game.Turns) == 0:
		r.game.Turns = append(r.game.Turns, Turn{Position: position})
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
		if ok = ok && board.Mover[step.From] > 0 && (step.To == tavla.Off || board.Opponent[tavla.Bar-step.To] < 2); ok {
			board.Step(step)
		}
	}
	ending := "; the game goes on from the board that it left"
	if ok = ok && !e.roll.IsZero(); ok {
		r.game.Turns = append(r.game.Turns, Turn{Position: position, illegal: true, steps: steps})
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

// settle lets the board decide the winner, and replaces points that cannot be right.
func (r *tavlaReplay) settle() {
	stated, worth := r.game.Result, 1
	winner, won := stated.Winner()
	if result := r.position(game.P1).Result(); result.Over() {
		winner, won = result.Winner()
		if worth = result.Points; !r.match.Cube {
			stated.Points = worth
		}
	}
	if !won {
		r.game.Result = game.Result{}
		return
	}
	// A player who gives up a match gives up all the points that are left.
	if stated.Points == 0 || stated.Points > max(int(tavla.TripleLoss)*r.cube, r.match.Rules.MatchLength) {
		stated.Points = worth * r.cube
	}
	r.game.Result = game.Win(winner, stated.Points)
}
