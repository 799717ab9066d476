package tzaar

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/engine/pieces"
)

// Limits that only a crafted position or move can reach.
const (
	// MaxChains is the number of chains that [Position.Moves] extends by further
	// jumps. Past it, some long chains are not listed, and [Position.Notice] says
	// so. They are still legal, and [Position.ParseMove] takes them.
	MaxChains = 1 << 15
	// MaxActions is the number of actions that one turn may be written with.
	MaxActions = 1000
)

// Move is a whole turn, with its shortest spelling.
type Move struct {
	change Change
	text   string
}

// String returns the turn as one token.
func (m Move) String() string { return m.text }

// Change returns what the turn does to the board.
func (m Move) Change() Change { return m.change }

// Actions returns the removal, if any, and then the step, each jump or the combining.
func (m Move) Actions() []pieces.Action {
	actions, _ := parseActions(m.text) // a Move holds only text that parses
	return actions
}

func (m Move) before(other Move) bool {
	return len(m.text) < len(other.text) || len(m.text) == len(other.text) && m.text < other.text
}

// Moves yields each legal turn once, up to [MaxChains].
func (p Position) Moves() iter.Seq[game.Move] {
	return func(yield func(game.Move) bool) {
		for _, move := range p.MovesWithin(MaxChains) {
			if !yield(move) {
				return
			}
		}
	}
}

// MovesWithin lists the legal turns that are found by extending at most so many chains.
func (p Position) MovesWithin(chains int) []Move {
	if p.Result().Over() {
		return nil
	}
	var generator Generator
	changes := generator.Generate(&p.board, chains)
	moves := make([]Move, 0, len(changes))
	doubles := map[Change]int{}
	for i, change := range changes {
		move := generator.move(i, p.board.opening)
		if p.board.opening || change.From == change.To {
			if at, found := doubles[move.change]; found {
				if move.before(moves[at]) {
					moves[at] = move
				}
				continue
			}
			doubles[move.change] = len(moves)
		}
		moves = append(moves, move)
	}
	return moves
}

// Notice says so if the position has more chains than [Position.Moves] lists.
func (p Position) Notice() string {
	var generator Generator
	if generator.Generate(&p.board, MaxChains); generator.Cut() {
		return fmt.Sprintf("the position has over %d jump chains, so lists and counts of moves leave out some long ones", MaxChains)
	}
	return ""
}

// MoveFor returns the legal move that makes a change, if it is found within [MaxChains].
func (p Position) MoveFor(change Change) (Move, bool) {
	change = change.Normal()
	want := filter{movers: only(change.From), victims: change.Taken}
	if change.From == change.To {
		want.movers = p.board.squares
	}
	var generator Generator
	var best Move
	for i, found := range generator.generate(&p.board, MaxChains, want) {
		if found.Normal() != change {
			continue
		}
		if move := generator.move(i, p.board.opening); best.text == "" || move.before(best) {
			best = move
		}
	}
	return best, best.text != ""
}

// move spells change i of the last list.
func (g *Generator) move(i int, opening bool) Move {
	change := g.changes[i]
	text := make([]byte, 0, 32)
	if opening {
		text = append(append(append(text, 'x'), g.trails[i].removed.String()...), ',')
	}
	text = append(text, change.From.String()...)
	if change.Combine {
		text = append(text, '+')
	}
	route := make([]Square, 0, 16)
	for ; i >= 0; i = int(g.trails[i].parent) {
		route = append(route, g.changes[i].To)
	}
	for _, square := range slices.Backward(route) {
		text = append(text, square.String()...)
	}
	return Move{change.Normal(), string(text)}
}

// ParseMove resolves any spelling of a whole turn.
func (p Position) ParseMove(text string) (game.Move, error) {
	actions, err := parseActions(text)
	if err != nil {
		return nil, err
	}
	turn := p.Begin()
	for _, action := range actions {
		if turn, err = turn.Do(action); err != nil {
			return nil, err
		}
	}
	return turn.Move()
}

func parseActions(text string) ([]pieces.Action, error) {
	if len(text) > 2*MaxActions+4 {
		return nil, errTooLong
	}
	var words []string
	rest := text
	if strings.HasPrefix(text, "x") {
		var removal string
		var more bool
		removal, rest, more = strings.Cut(text, ",")
		if words = append(words, removal); !more {
			return parseWords(text, words)
		}
	}
	for ; len(rest) > 5 && !strings.Contains(rest[:5], "+"); rest = rest[2:] {
		words = append(words, rest[:4])
	}
	return parseWords(text, append(words, rest))
}

func parseWords(text string, words []string) ([]pieces.Action, error) {
	actions := make([]pieces.Action, len(words))
	for i, word := range words {
		var err error
		if actions[i], err = pieces.ParseAction(word); err != nil {
			return nil, pieces.RuleNotation.Errorf("%.40q is not written like a turn: c3d4, c3e5e3, c3+d3 or xd4,d3d4", text)
		}
	}
	return actions, nil
}
