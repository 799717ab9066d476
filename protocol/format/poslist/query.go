package poslist

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
)

// Query is the text of a position, with what may come with it.
type Query struct {
	Position, Dice, Move string
	// Rules is the name of the rules that stand beside the position.
	Rules string
	// Backgammon tells that a backgammon program wrote the position.
	Backgammon bool

	// words are those from which the position, the dice and the move were guessed, or nil.
	words []string
}

// Words reads "POSITION [DICE] [MOVE]".
func Words(terms games.Terms, text string) Entry {
	var query Query
	query.splitWords(text, game.PositionsAre[game.Diced](terms.Game))
	entry := query.Read(terms)
	entry.Input = text
	return entry
}

// Read settles the rules, and reads the position with its dice and the move.
func (q Query) Read(terms games.Terms) Entry {
	entry := Entry{Game: terms.Game}
	position, undecided := q.parsePosition(terms)
	if position == nil {
		entry.Err = undecided
		return entry
	}
	if !game.Belongs(position, entry.Game) {
		entry.Game, _ = games.Of(position)
	}
	if noticed, ok := position.(game.Noticed); ok {
		entry.Notice = noticed.Notice()
	}
	entry.Position, entry.Played, entry.Err = q.Complete(entry.Game, position)
	if entry.Err == nil && undecided != nil {
		entry.Err = fmt.Errorf("%w: add --game tavla, or --rules backgammon+Cube", undecided)
	}
	return entry
}

// splitWords finds where the position ends by the words' looks alone.
func (q *Query) splitWords(text string, diced bool) {
	words := strings.Fields(text)
	end := min(1, len(words))
	for end < len(words) && inPosition(words[end], diced) {
		end++
	}
	rest, diceWords := words[end:], 0
	switch {
	case !diced:
	case len(rest) > 1 && isDie(rest[0]) && isDie(rest[1]):
		diceWords = 2
	case len(rest) > 0 && !strings.ContainsAny(rest[0], "/:") && !isMoveWord(rest[0]):
		diceWords = 1
	}
	q.words = words
	q.Position = strings.Join(words[:end], " ")
	q.Dice = strings.Join(rest[:diceWords], " ")
	q.Move = strings.Join(rest[diceWords:], " ")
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
func isMoveWord(word string) bool { return strings.EqualFold(word, "pass") || IsCubeAction(word) }

// IsCubeAction reports whether a word is one like "double" or "take".
func IsCubeAction(word string) bool {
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
func (q *Query) parsePosition(terms games.Terms) (game.Position, error) {
	source := games.Source{Rules: q.Rules, Backgammon: q.Backgammon || IsCubeAction(q.Move)}
	position, err := terms.Parse(q.Position, source)
	if position != nil {
		return position, err
	}
	for end := len(q.words); end >= max(len(q.words)-1, 1); end-- {
		text, move := strings.Join(q.words[:end], " "), strings.Join(q.words[end:], "")
		position, err := terms.Parse(text, source)
		if err == nil && move != "" {
			_, err = position.ParseMove(move)
		}
		if err == nil {
			q.Position, q.Dice, q.Move = text, "", move
			return position, nil
		}
	}
	if q.Rules != "" {
		return nil, err
	}
	return nil, cmp.Or(q.otherGame(terms.Game), err)
}

// Complete gives a position of a game the query's dice, and reads the move.
func (q *Query) Complete(g game.Game, position game.Position) (game.Position, game.Move, error) {
	diced, hasDice := position.(game.Diced)
	if q.Dice != "" && q.Dice != "00" && q.Dice != "-" {
		roll, err := parseRoll(q.Dice)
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
	if q.Move == "" {
		return position, nil, nil
	}
	if strings.EqualFold(q.Move, game.NoDouble.String()) {
		if _, err := position.ParseMove(game.Double.String()); err != nil {
			return nil, nil, fmt.Errorf("there is no choice whether to double: %w", err)
		}
		return position, game.NoDouble, nil
	}
	move, err := position.ParseMove(q.Move)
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
func (q *Query) otherGame(g game.Game) error {
	for _, other := range games.All() {
		// The variants share their IDs, so a board that one refuses may fit another by chance.
		if other == g || game.PositionsAre[tavla.Position](other) && game.PositionsAre[tavla.Position](g) {
			continue
		}
		var guess Query
		guess.splitWords(q.Position+" "+q.Dice, game.PositionsAre[game.Diced](other))
		position, _ := games.Terms{Game: other}.Parse(guess.Position, games.Source{})
		if position != nil && guess.Position != "startpos" && game.Belongs(position, other) {
			return fmt.Errorf("this is a position of %s: add --game %[1]s", other.Name())
		}
	}
	return nil
}
