package record

import (
	"fmt"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
)

// readComment reads what follows a line's semicolon: a tag, a set-up, one of our notes, or a person's words.
func (r *matReader) readComment(text string) error {
	g := r.game()
	if tag, ok := parseTag(text); ok {
		if tag.Name == "Start" && g != nil && !r.diced {
			g.start = tag.Value
		} else {
			r.header = addTag(r.header, tag.Name, tag.Value)
		}
		return nil
	}
	if strings.HasPrefix(text, "XGID=") { // some editors list the position of each turn
		return nil
	}
	if g == nil {
		r.remarks = joinComments(r.remarks, text)
		return nil
	}
	if setting, ok := strings.CutPrefix(squeeze(text), "Set Pos="); ok {
		return r.readSetPos(setting)
	}
	if cube, ok := parseCubeNote(text); ok && r.diced {
		return r.add(cubeAt(cube, r.line))
	}
	if values, ok := parseNote(text, boardNote); ok && r.diced && len(values) == 2 && tavla.IsRulesName(values[0]) {
		return r.readBoardNote(values[0], values[1])
	}
	if answer, ok := parseNote(text, crawfordNote); ok {
		g.crawford = new(answer[0] == "yes")
		return nil
	}
	if side, thought, ok := parseThoughtNote(text); ok && g.lastAction(&side) != nil {
		g.lastAction(&side).thought = thought
		return nil
	}
	switch last := g.lastAction(nil); {
	case g.result.Over():
		r.remarks = joinComments(r.remarks, text)
	case last != nil:
		last.comment = joinComments(last.comment, text)
	default:
		g.comment = joinComments(g.comment, text)
	}
	return nil
}

func (r *matReader) readBoardNote(name, id string) error {
	variant, _, err := tavla.ParseRules(name)
	if err != nil {
		return fmt.Errorf("line %d: %w", r.line, err)
	}
	board, err := variant.ParsePositionID(id)
	if err != nil {
		return fmt.Errorf("line %d: %w", r.line, err)
	}
	return r.add(entry{kind: setUp, board: new(seenBy(r.left, board)), line: r.line})
}

// readSetPos is the reverse of setPos. Older files have 0 for any cube, so that leaves it as it is.
func (r *matReader) readSetPos(setting string) error {
	board, cube, _ := strings.Cut(setting, "/")
	position, err := tavla.ParsePosition("XGID="+board+":0:0:1:00:0:0:0:0:10", game.Rules{})
	if err != nil {
		return fmt.Errorf("line %d: Set Pos: %w", r.line, err)
	}
	if turns, err := strconv.Atoi(cube); err == nil && turns != 0 {
		if err := r.add(cubeAt(signedCube(turns, r.left.Other()), r.line)); err != nil {
			return err
		}
	}
	return r.add(entry{kind: setUp, board: new(seenBy(r.left, position.Board())), line: r.line})
}
