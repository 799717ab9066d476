package analyze

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/options"
)

// query is the text of a position, with its dice and the move that was played if they are given.
type query struct {
	position, dice, move string
	// words are those from which the three were guessed, or nil if columns gave them.
	words []string
}

// ParseWords reads "POSITION [DICE] [MOVE]". The position comes with its roll; the move may be nil.
func ParseWords(settings options.Settings, text string) (game.Position, game.Move, error) {
	q := splitWords(text, game.PositionsAre[game.Diced](settings.Game))
	position, err := q.parsePosition(settings.Game, settings.Rules)
	if err != nil {
		return nil, nil, err
	}
	position, move, err := q.complete(settings.Game, position)
	if move == game.NoDouble {
		move = nil // it is never played
	}
	return position, move, err
}

// splitWords finds where the position ends by the words' looks alone.
func splitWords(text string, diced bool) query {
	words := strings.Fields(text)
	end := min(1, len(words))
	for end < len(words) && inPosition(words[end], diced) {
		end++
	}
	q := query{position: strings.Join(words[:end], " "), words: words}
	rest, count := words[end:], 0
	switch {
	case !diced:
	case len(rest) > 1 && isDie(rest[0]) && isDie(rest[1]):
		count = 2
	case len(rest) > 0 && !strings.ContainsAny(rest[0], "/:") && !isMoveWord(rest[0]):
		count = 1
	}
	q.dice, q.move = strings.Join(rest[:count], " "), strings.Join(rest[count:], " ")
	return q
}

// inPosition tells the later words of a position from dice and moves.
func inPosition(word string, diced bool) bool {
	const shortestID = 12
	if !diced {
		return len(word) == 1 || isNumber(word)
	}
	if strings.ContainsAny(word, ",*(") || len(word) > 2 && word[2] == ':' && isNumber(word[:2]) {
		return false
	}
	return len(word) >= shortestID || !strings.ContainsAny(word, "0123456789") && !isMoveWord(word)
}

// isMoveWord reports whether a word without digits is a move or a cube action.
func isMoveWord(word string) bool { return strings.EqualFold(word, "pass") || isCubeAction(word) }

func isCubeAction(word string) bool {
	for action := range game.Beaver + 1 {
		if strings.EqualFold(word, action.String()) {
			return true
		}
	}
	return false
}

func isNumber(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

func isDie(word string) bool { return len(word) == 1 && isNumber(word) }

// parsePosition reads the position. If the words' looks have misled, the game itself
// says whether they are all a position, or a position and a move.
func (q *query) parsePosition(g game.Game, rules game.Rules) (game.Position, error) {
	settings := options.Settings{Game: g, Rules: rules}
	position, err := settings.Parse(q.position)
	if err == nil {
		return position, nil
	}
	for end := len(q.words); end >= max(len(q.words)-1, 1); end-- {
		text, move := strings.Join(q.words[:end], " "), strings.Join(q.words[end:], "")
		position, err := settings.Parse(text)
		if err == nil && move != "" {
			_, err = position.ParseMove(move)
		}
		if err == nil {
			*q = query{position: text, move: move}
			return position, nil
		}
	}
	return nil, cmp.Or(q.otherGame(g), err)
}

// complete gives the parsed position its dice, and reads the move.
func (q *query) complete(g game.Game, position game.Position) (game.Position, game.Move, error) {
	diced, hasDice := position.(game.Diced)
	if q.dice != "" && q.dice != "00" && q.dice != "-" {
		roll, err := parseRoll(q.dice)
		if err != nil {
			return nil, nil, err
		}
		if !hasDice {
			return nil, nil, fmt.Errorf("%s has no dice", g.Name())
		}
		if game.MustDecide(position) {
			return nil, nil, errors.New("no dice can be rolled while a double waits for its reply")
		}
		position = diced.WithRoll(roll)
	}
	if q.move == "" {
		return position, nil, nil
	}
	if strings.EqualFold(q.move, game.NoDouble.String()) {
		if _, err := position.ParseMove(game.Double.String()); err != nil {
			return nil, nil, fmt.Errorf("there is no choice whether to double: %w", err)
		}
		return position, game.NoDouble, nil
	}
	move, err := position.ParseMove(q.move)
	if err != nil {
		return nil, nil, err
	}
	if rolled, ok := move.(game.DicedMove); ok {
		position = diced.WithRoll(rolled.Roll())
	}
	return position, move, nil
}

// parseRoll also takes the "31.0" of a table in which some rows have no dice.
func parseRoll(text string) (dice.Roll, error) {
	if len(text) > len("3 1") {
		if roll, err := dice.Parse(strings.ReplaceAll(strings.ReplaceAll(text, ".0", ""), " ", "")); err == nil {
			return roll, nil
		}
	}
	return dice.Parse(strings.Replace(text, ",", "-", 1))
}

// otherGame returns an error that names the game to which the position belongs, or nil.
func (q *query) otherGame(g game.Game) error {
	for _, other := range games.All() {
		if name := other.Name(); name != g.Name() {
			if _, err := other.Parse(splitWords(q.position+" "+q.dice, game.PositionsAre[game.Diced](other)).position, game.Rules{}); err == nil {
				return fmt.Errorf("this is a position of %s: add --game %[1]s", name)
			}
		}
	}
	return nil
}
