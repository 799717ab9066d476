package tavla

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
)

// The fields of an XGID, between its colons. Its bottom player is p2.
const (
	xgBoard = iota
	xgCube
	xgCubeOwner
	xgTurn
	xgDice
	xgBottomScore
	xgTopScore
	xgCrawford
	xgLength
	xgMaxCube
	xgFields
)

// In points play the field xgCrawford is a sum of these.
const (
	xgJacoby = 1
	xgBeaver = 2
)

// xgUsualLimit is the cube's limit that programs write when the players have set none.
const xgUsualLimit = 1024

// XGID writes the position as eXtreme Gammon's ID, with "XGID=" in front. The bottom
// player is p2. It has no way to say that a double was dropped, and shows the offer.
// Nor can it hold a board of long nardy, for which it is "".
func (p Position) XGID() string {
	if p.Variant() != Tavla {
		return ""
	}
	top, bottom := p.Checkers(game.P1), p.Checkers(game.P2)
	board := []byte(strings.Repeat("-", Bar+1))
	for place := 1; place <= Bar; place++ {
		if bottom[place] > 0 {
			board[place] = 'A' + bottom[place] - 1
		}
		if top[place] > 0 {
			board[Bar-place] = 'a' + top[place] - 1
		}
	}
	rules, roll, owner := p.rules.InForce(), p.roll.String(), 0
	if p.OnRoll() != p.turn {
		roll = "D"
	}
	if p.cube.owned {
		owner = xgSide(p.cube.owner)
	}
	limit := rules.HighestCube()
	if rules.CubeLimit == 0 && p.cube.value() < xgUsualLimit {
		limit = xgUsualLimit
	}
	flags := oneIf(p.cube.crawford) + xgJacoby*oneIf(rules.Jacoby) + xgBeaver*oneIf(rules.Beaver)
	return fmt.Sprintf("XGID=%s:%d:%d:%d:%s:%d:%d:%d:%d:%d", board, p.cube.turns, owner, xgSide(p.OnRoll()),
		roll, p.score[game.P2], p.score[game.P1], flags, rules.MatchLength, bits.TrailingZeros(uint(limit)))
}

func xgSide(side game.Side) int { return 2*int(side) - 1 }

// cutXGID returns the text without its label, and whether it is meant as an XGID.
func cutXGID(text string) (string, bool) {
	if id, labelled := cutLabel(text, "XGID"); labelled {
		return id, true
	}
	board, _, _ := strings.Cut(text, ":")
	board, _, _ = strings.Cut(board, " ")
	return text, strings.Count(text, ":") > xgDice || strings.Contains(board, "-") && len(board) > positionIDLength
}

func parseXGID(id string, rules game.Rules) (Position, error) {
	position, err := decodeXGID(id, rules)
	if err != nil {
		return Position{}, fmt.Errorf("%.70q is not a valid XGID: %w", id, err)
	}
	return position, nil
}

func decodeXGID(id string, rules game.Rules) (Position, error) {
	// Early versions of the format lack the last field.
	if count := strings.Count(id, ":") + 1; count != xgFields && count != xgFields-1 {
		return Position{}, fmt.Errorf("it has %d fields, not %d", count, xgFields)
	}
	fields := strings.Split(id, ":")
	board, err := decodeXGBoard(fields[xgBoard])
	if err != nil {
		return Position{}, err
	}
	state, err := decodeXGState(fields)
	if err != nil {
		return Position{}, err
	}
	if state.turn == game.P1 {
		board = board.Flipped()
	}
	return state.position(board, rules)
}

// decodeXGBoard returns the board as the bottom player sees it.
func decodeXGBoard(text string) (Board, error) {
	if len(text) != Bar+1 {
		return Board{}, fmt.Errorf("its board has %d characters, not %d", len(text), Bar+1)
	}
	board := Board{Mover: Checkers{Off: CheckersPerSide}, Opponent: Checkers{Off: CheckersPerSide}}
	for at, letter := range text {
		side, place, count := &board.Mover, at, letter-'A'+1
		switch {
		case letter == '-':
			continue
		case letter >= 'a' && letter <= 'z':
			side, place, count = &board.Opponent, Bar-at, letter-'a'+1
		case letter < 'A' || letter > 'Z':
			return Board{}, fmt.Errorf("its board has the character %q", letter)
		}
		if place == Off {
			return Board{}, fmt.Errorf("%q stands on the other side's bar", letter)
		}
		if uint8(count) > side[Off] {
			return Board{}, fmt.Errorf("a side has over %d checkers", CheckersPerSide)
		}
		side[Off] -= uint8(count)
		side[place] = uint8(count)
	}
	return board, nil
}

func decodeXGState(fields []string) (matchState, error) {
	numbers := [xgFields]int{xgMaxCube: bits.TrailingZeros(xgUsualLimit)}
	for n, field := range fields {
		if n == xgBoard || n == xgDice || n == xgMaxCube && field == "" {
			continue
		}
		var err error
		if numbers[n], err = strconv.Atoi(field); err != nil {
			return matchState{}, fmt.Errorf("its field %d is %.20q, not a number", n+1, field)
		}
	}
	state := matchState{
		score:  [2]int{game.P1: numbers[xgTopScore], game.P2: numbers[xgBottomScore]},
		length: numbers[xgLength],
	}
	state.cubeFault = decodeXGCube(&numbers, &state)
	switch numbers[xgTurn] {
	case 1:
		state.turn = game.P2
	case -1:
		state.turn = game.P1
	default:
		return matchState{}, fmt.Errorf("its turn is %d, not 1 or -1", numbers[xgTurn])
	}
	var err error
	switch fields[xgDice] {
	case "00":
	case "D":
		state.cube.Offered = true
	case "B": // doubled and beavered
		state.accept(2)
	case "R": // and then raccooned
		state.accept(3)
	default:
		state.roll, err = dice.Parse(fields[xgDice])
	}
	return state, err
}

// decodeXGCube sets the cube and its rules, and returns why no game has such a cube.
func decodeXGCube(numbers *[xgFields]int, state *matchState) error {
	most := bits.TrailingZeros(game.MaxCube)
	turns, owner, flags := numbers[xgCube], numbers[xgCubeOwner], numbers[xgCrawford]
	switch {
	case turns < 0 || turns > most:
		return breaks(RuleCubeLimit, "its cube field is %d, and the cube is from 1 to %d: 0 to %d", turns, game.MaxCube, most)
	case owner < -1 || owner > 1:
		return breaks(RuleCubeOwner, "its cube's owner is %d, not 1, 0 or -1", owner)
	}
	state.cube = game.Cube{Value: 1 << turns, Owned: owner != 0, Owner: game.Side(oneIf(owner > 0))}
	if state.length > 0 {
		// Some programs leave the flag on in games that cannot be the Crawford game.
		possible := max(state.score[game.P1], state.score[game.P2]) == state.length-1 && turns == 0 && owner == 0
		state.cube.Crawford = flags&1 != 0 && possible
	} else {
		state.jacoby, state.beaver = flags&xgJacoby != 0, flags&xgBeaver != 0
	}
	// Some programs write 0 for no limit.
	if limit := 1 << min(max(numbers[xgMaxCube], 0), most); limit > 1 && (limit != xgUsualLimit || state.cube.Value == limit) {
		state.limit = limit
	}
	return nil
}
