package analyze

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// Request asks about one position. All that it sets holds for this request alone.
type Request struct {
	// Position is a position in any notation of the game. With neither it nor a board, it is the start.
	Position string `json:"position,omitempty"`
	// Board is a position as arrays, in a game on Tavla's board.
	Board *Board `json:"board,omitempty"`
	// Game is the name of the game, by default "tavla".
	Game string `json:"game,omitempty"`
	// Rules names the game and its house rules, like "backgammon+Cube". By default the position tells.
	Rules string `json:"rules,omitempty"`
	// Moves are turns to play from the position first, each as one word.
	Moves []string `json:"moves,omitempty"`
	// Dice replace those of the position. Without any, it is evaluated and its cube is decided.
	Dice Dice `json:"dice,omitempty"`
	// Move is a move or a cube action whose loss is wanted.
	Move string `json:"move,omitempty"`
	// Level is the strength or character to play at, such as "easy". By default it is the strongest.
	Level string `json:"level,omitempty"`
	Limits
	// Infinite searches until it is stopped.
	Infinite bool `json:"infinite,omitempty"`
	// Top is the number of moves to give, by default 1.
	Top *int `json:"top,omitempty"`
	// Rolls asks for the best play of each roll. With dice, those are the opponent's rolls after each of the best moves, by default 3.
	Rolls bool `json:"rolls,omitempty"`
	// Scores asks for the answer at every score at which neither side lacks more than so many points, and in points play.
	Scores *int `json:"scores,omitempty"`
	// Boards asks for the position, and the result of each move, as arrays too.
	Boards bool `json:"boards,omitempty"`
	// Options are options of the engine, such as MatchLength or Seed.
	Options map[string]OptionValue `json:"options,omitempty"`
}

// Limits end a search at the first that is reached. With none it is depth 3 in a game with dice, and else a count of nodes.
type Limits struct {
	// Depth is the turns to look ahead, the move itself included.
	Depth *int `json:"depth,omitempty"`
	// Nodes is the most positions to visit.
	Nodes *int64 `json:"nodes,omitempty"`
	// MoveTime is the time to think, in milliseconds.
	MoveTime *int64 `json:"movetime,omitempty"`
	// Rollout is the games to play out after each of the best moves.
	Rollout *int `json:"rollout,omitempty"`
}

// Dice is a roll. In JSON it is a pair like [3, 1], or a text like "31".
type Dice string

// UnmarshalJSON takes both forms. The roll is checked with its position.
func (d *Dice) UnmarshalJSON(data []byte) error {
	var pair []int
	if json.Unmarshal(data, &pair) == nil && len(pair) == 2 {
		*d = Dice(fmt.Sprint(pair[0], pair[1]))
		return nil
	}
	if json.Unmarshal(data, (*string)(d)) != nil {
		return Failf(BadValue, "dice", `the dice are a pair like [3, 1], or a text like "31"`)
	}
	return nil
}

// OptionValue is the value of an option. In JSON it is a text, a number, true or false.
type OptionValue string

// UnmarshalJSON leaves it to the option to refuse what is none of these.
func (v *OptionValue) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(v))
	}
	*v = OptionValue(data)
	return nil
}

// Decode reads one JSON object into a request of any kind. A field that the request lacks is an error. Every error is a [*Failure].
func Decode[R any](data []byte) (R, error) {
	var request R
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&request)
	if err == nil && (len(bytes.TrimSpace(data[decoder.InputOffset():])) > 0 || !bytes.HasPrefix(bytes.TrimSpace(data), []byte("{"))) {
		err = errors.New("there is more, or less, than one object")
	}
	if err != nil {
		return request, decodingFailure(err)
	}
	return request, nil
}

func decodingFailure(err error) *Failure {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		field := strings.TrimPrefix(wrong.Field, "Limits.")
		return Failf(BadValue, field, "%s cannot be a JSON %.40s", field, wrong.Value)
	}
	if quoted, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		field, _ := strconv.Unquote(quoted) // encoding/json has quoted it
		return Failf(UnknownField, fmt.Sprintf("%.40s", field), "a request has no field %.40q", field)
	}
	if errors.Is(err, io.EOF) {
		return Failf(BadJSON, "body", "the request is empty")
	}
	return Failf(BadJSON, "body", "the request is no JSON object: %v", err)
}
