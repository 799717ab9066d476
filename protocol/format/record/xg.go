package record

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record/internal/xgfile"
)

// xgReader takes down eXtreme Gammon's records. Its player 1 is p1.
type xgReader struct {
	script
	comment string // the match's, until its first game takes it
	// maxTurns is how often the cube may be turned, or 0. Automatic doubles come on top: autoDoubles is the most that a game had.
	maxTurns, autoDoubles int

	// The game in hand.
	stake int // what automatic doubles multiply the cube by
	rolls int
	board tavla.Board // as p1 sees it after the entries so far
	// waiting is a chance to double that was let go by, until its roll comes. A file that ends there asks about the cube.
	waiting *xgfile.State
}

func readXG(input io.Reader, encoding plaintext.Encoding, found func(*script) bool) error {
	data, err := io.ReadAll(input)
	if err != nil {
		return err
	}
	file, err := xgfile.Open(data, encoding)
	if err != nil {
		return fmt.Errorf("this eXtreme Gammon file cannot be read: %w", err)
	}
	var r xgReader
	for record := range file.Records() {
		if err = r.read(record); err != nil {
			err = fmt.Errorf("game %d, move %d: %w", len(r.games), r.rolls+1, err)
			break
		}
	}
	if err == nil && r.waiting != nil && r.rolls == 0 {
		err = r.add(entry{kind: unknown, side: xgSide(r.waiting.Player), move: 1, comment: r.waiting.Comment})
	}
	if r.maxTurns > 0 {
		r.tags = addTag(r.tags, "CubeLimit", strconv.Itoa(signedCube(r.maxTurns+r.autoDoubles, game.P1).Value))
	}
	if file.Garbled {
		r.notices = append(r.notices, plaintext.EncodingNotice("a name or a comment"))
	}
	r.cutOff = err != nil
	found(&r.script)
	return err
}

func xgSide(player int) game.Side {
	if player > 0 {
		return game.P1
	}
	return game.P2
}

func (r *xgReader) read(record xgfile.Record) error {
	switch record := record.(type) {
	case xgfile.Match:
		if r.tags != nil {
			return errors.New("the file starts a second match")
		}
		r.readMatch(record)
		return nil
	case xgfile.Game:
		return r.readGame(record)
	}
	if r.game() == nil {
		return errors.New("a record comes before the first game")
	}
	switch record := record.(type) {
	case xgfile.Cube:
		return r.readCube(record)
	case xgfile.Move:
		return r.readMove(record)
	case xgfile.GameEnd:
		r.readEnd(record)
	}
	return nil
}

func (r *xgReader) readMatch(m xgfile.Match) {
	variation := "Backgammon"
	if m.Variation != 0 {
		variation = map[int]string{1: "Nackgammon", 2: "Hypergammon"}[m.Variation]
	}
	r.tags = []Tag{{"Variation", cmp.Or(variation, "Longgammon")}, {"Cube", "On"}}
	r.length, r.comment = min(max(m.Length, 0), tavla.MaxScore), m.Comment
	for side := range game.P2 + 1 {
		if r.players[side] = clip(m.Players[side], maxNameRunes); m.Ratings[side] != 0 {
			r.tags = addTag(r.tags, ratingTag(side), strconv.FormatFloat(m.Ratings[side], 'f', 2, 64))
		}
	}
	state := map[bool]string{true: "On", false: "Off"}
	tags := []Tag{{"Site", m.Site}, {"Event", m.Event}, {"Round", m.Round}}
	if !m.Date.IsZero() {
		tags = append(tags, DateTags(m.Date)...)
	}
	if m.Length > 0 {
		tags = append(tags, Tag{"Crawford", state[m.Crawford]})
	}
	if m.Length == 0 || isGalaxyMoney(m.Site, m.Length, m.Crawford) {
		tags = append(tags, Tag{"Jacoby", state[m.Jacoby]}, Tag{"Beaver", state[m.Beaver]})
	}
	r.maxTurns = m.MaxTurns
	for _, tag := range tags {
		r.tags = addTag(r.tags, tag.Name, tag.Value)
	}
}

func (r *xgReader) readGame(start xgfile.Game) error {
	g, err := r.addGame(0, 0)
	if err != nil {
		return err
	}
	if start.Number > 0 && start.Number <= maxGames {
		g.number = start.Number
	}
	g.score, g.crawford = [2]int{max(start.Score[0], 0), max(start.Score[1], 0)}, &start.Crawford
	g.comment, r.comment = joinComments(joinComments("", r.comment), start.Comment), ""
	r.autoDoubles = max(r.autoDoubles, start.AutoDoubles)
	_, nackgammon, _ := readVariation(r.tags) // the replay refuses one that is not supported
	r.stake, r.rolls, r.board, r.waiting = signedCube(start.AutoDoubles, game.P1).Value, 0, tavla.Tavla.Start(game.Rules{Nackgammon: nackgammon}), nil
	return nil
}

// face sets the cube, and the board if it was edited.
func (r *xgReader) face(state xgfile.State) error {
	board, err := signedBoard(state.Board)
	if err != nil {
		return err
	}
	cube := signedCube(state.Turns, game.P1)
	cube.Value = min(cube.Value, 2*game.MaxCube) * r.stake
	if err := r.add(cubeAt(cube, 0)); err != nil || board == r.board {
		return err
	}
	r.board = board
	return r.add(entry{kind: setUp, board: &board})
}

func (r *xgReader) readCube(cube xgfile.Cube) error {
	if err := r.face(cube.State); err != nil {
		return err
	}
	if !cube.Doubled {
		r.waiting = &cube.State
		return nil
	}
	r.waiting = nil
	e := entry{kind: double, side: xgSide(cube.Player), move: r.rolls + 1, comment: joinComments("", cube.Comment)}
	for _, reply := range cube.Replies {
		if err := r.add(e); err != nil || reply < xgfile.Drop || reply > xgfile.Redouble {
			return err
		}
		e.kind, e.side, e.comment = [...]kind{xgfile.Drop: drop, xgfile.Take: take, xgfile.Redouble: double}[reply], e.side.Other(), ""
		if e.kind != double {
			break
		}
	}
	return r.add(e)
}

func (r *xgReader) readMove(move xgfile.Move) error {
	roll, err := dice.New(move.Dice[0], move.Dice[1])
	if err != nil {
		if !move.Played {
			return nil // the game ended before the roll
		}
		return err
	}
	if err := r.face(move.State); err != nil {
		return err
	}
	e := entry{kind: unknown, side: xgSide(move.Player), roll: roll, move: r.rolls + 1}
	if r.waiting != nil {
		e.comment = joinComments("", r.waiting.Comment)
	}
	e.comment, r.analysed, r.waiting = joinComments(e.comment, move.Comment), r.analysed || move.Analysed, nil
	if move.Played {
		after, err := signedBoard(move.After)
		if err != nil {
			return err
		}
		before := seenBy(e.side, r.board)
		plays := before.AppendPlays(nil, roll)
		r.board = seenBy(e.side, after)
		if n := slices.IndexFunc(plays, func(p tavla.Play) bool { return before.After(p) == after.Flipped() }); n >= 0 {
			e.kind, e.text = play, plays[n].String()
		} else {
			e.board = new(r.board)
		}
	}
	r.rolls++
	return r.add(e)
}

func (r *xgReader) readEnd(end xgfile.GameEnd) {
	g := r.game()
	if r.waiting != nil && r.rolls > 0 {
		g.comment = joinComments(g.comment, r.waiting.Comment)
	}
	if end.Winner == 0 || end.Points <= 0 {
		return
	}
	winner, points := xgSide(end.Winner), end.Points*r.stake
	if gain := end.Score[winner] - g.score[winner]; r.stake > 1 && gain > 0 {
		points = gain
	}
	g.result = game.Win(winner, points)
}
