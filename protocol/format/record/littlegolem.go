package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"zar/engine/game"
	"zar/engine/pieces"
	"zar/engine/tzaarhex"
)

// golemBoard holds whose stack is on each point, which tells a capture from a stacking move.
type golemBoard map[pieces.Place]game.Side

// startGolemGame reads the first node of a Tzaar game from Little Golem. Each game is a match of its own.
func (r *sgfReader) startGolemGame(root *node) error {
	if !r.found(&r.script) {
		return errStopped
	}
	rules := tzaarhex.Game{}
	r.script = script{
		players: [2]string{clip(root.first("PW"), maxNameRunes), clip(root.first("PB"), maxNameRunes)},
		tags:    append([]Tag{{"Zar", strconv.Itoa(Version)}, {"Rules", rules.Name()}}, sharedTags(root)...),
	}
	start, err := golemStart(strings.Join(strings.Fields(root.first("POS")), ""), root.first("VA"))
	if err != nil {
		return fmt.Errorf("line %d: %w", root.line, err)
	}
	g, err := r.addGame(1, root.line)
	if err != nil {
		return err
	}
	g.start, g.result, r.turns, r.golem = start.String(), sgfResult(root.first("RE")), 0, golemBoard{}
	for _, place := range start.Places() {
		r.golem[place] = start.At(place).Side
	}
	return nil
}

// golemStart reads the 60 letters of a set-up: a, b and c are White's Tzaar, Tzarra and Tott, and capitals are Black's.
func golemStart(letters, variant string) (pieces.Position, error) {
	start, err := tzaarhex.Game{}.Start(game.Setup{})
	switch {
	case letters == "" && strings.EqualFold(variant, "random"):
		return nil, errors.New("the game has a random set-up, and lacks its POS")
	case letters == "":
	case len(letters) != tzaarhex.Points || strings.Trim(letters, "abcABC") != "":
		return nil, fmt.Errorf("the set-up %.70q is not %d letters from abcABC", letters, tzaarhex.Points)
	default:
		letters = strings.NewReplacer("a", "Z", "b", "A", "c", "T", "A", "z", "B", "a", "C", "t").Replace(letters)
		var columns []string
		for _, size := range [...]int{5, 6, 7, 8, 8, 8, 7, 6, 5} {
			columns, letters = append(columns, letters[:size]), letters[size:]
		}
		start, err = tzaarhex.Game{}.Parse(strings.Join(columns, "/")+" w x", game.Rules{})
	}
	if err != nil {
		return nil, err
	}
	return start.(pieces.Position), nil
}

func (r *sgfReader) readGolemMove(n *node) error {
	for side := range game.P2 + 1 {
		text := strings.TrimSpace(n.first(sgfColours[side : side+1]))
		switch {
		case text == "":
		case strings.EqualFold(text, "resign"):
			r.game().result = game.Win(side.Other(), 1)
		default:
			r.turns++
			return r.add(entry{side: side, text: r.golem.play(side, clip(text, maxNameRunes)), move: r.turns, line: n.line})
		}
	}
	return nil
}

// play turns "krks-pnqm" into "a4xa5,f4-g3". What it cannot read it leaves for the replay to refuse.
func (b golemBoard) play(side game.Side, text string) string {
	actions := strings.Split(text, "-")
	for n, letters := range actions {
		if len(letters) != len("krks") {
			continue
		}
		from, fromOK := golemPlace(letters[0], letters[1])
		to, toOK := golemPlace(letters[2], letters[3])
		if !fromOK || !toOK {
			continue
		}
		action := pieces.Action{Verb: pieces.Capture, From: from, To: to}
		if b[to] == side {
			action.Verb = pieces.Stack
		}
		b[to], actions[n] = side, action.String()
	}
	return strings.Join(actions, ",")
}

// golemPlace reads x and y, each from k for 0. Column x starts at y = max(0, 4-x), and the hole is at (4, 4).
func golemPlace(xLetter, yLetter byte) (pieces.Place, bool) {
	const middle, last = 4, 8
	x, y := int(xLetter)-'k', int(yLetter)-'k'
	number := y - max(0, middle-x)
	if x == middle && y > middle {
		number--
	}
	ok := min(x, y, number) >= 0 && max(x, y) <= last && x+y <= last+middle && (x != middle || y != middle)
	return pieces.Place([]byte{'a' + byte(x), '1' + byte(number)}), ok
}
