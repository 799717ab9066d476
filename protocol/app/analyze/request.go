package analyze

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/poslist"
	"zar/protocol/options"
)

// The limits of a request.
const (
	// MaxTop is the most moves that an answer may list.
	MaxTop = 10_000
	// MaxNodes is the highest limit on a search's positions.
	MaxNodes = 1 << 50
	maxTurns = 10_000
	maxTime  = 24 * time.Hour
)

// Request asks about one position. All that it sets holds for this request alone.
type Request struct {
	// Position is a position in any notation of the game, by default "startpos".
	Position string `json:"position,omitempty"`
	// Game is "tavla", the default, "tzaar", "tzaar-9x9" or "tzaar-hex".
	Game string `json:"game,omitempty"`
	// Rules names the game and its house rules, like "backgammon+Cube". By default the position tells.
	Rules string `json:"rules,omitempty"`
	// Moves are turns to play from the position first, each as one word.
	Moves []string `json:"moves,omitempty"`
	// Dice replace those of the position. Without any, it is evaluated and its cube is decided.
	Dice *[2]int `json:"dice,omitempty"`
	// Move is a move or a cube action whose loss is wanted.
	Move string `json:"move,omitempty"`

	// Depth is the turns to look ahead. The first limit that is reached counts. With none it is depth 3 with dice, and else a million nodes.
	Depth *int `json:"depth,omitempty"`
	// Nodes is the most positions to visit.
	Nodes *int64 `json:"nodes,omitempty"`
	// MoveTime is the time to think, in milliseconds.
	MoveTime *int64 `json:"movetime,omitempty"`
	// Rollout is the games to play out after each of the best moves.
	Rollout *int `json:"rollout,omitempty"`
	// Infinite searches until it is stopped.
	Infinite bool `json:"infinite,omitempty"`
	// Top is the number of moves to give, by default 1.
	Top *int `json:"top,omitempty"`

	// Options are options of the engine, such as MatchLength or Level.
	Options map[string]string `json:"options,omitempty"`
}

// ParseRequest reads a request from JSON. A field that it does not know is an error.
func ParseRequest(data []byte) (Request, error) {
	var request Request
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&request); err != nil {
		return Request{}, fmt.Errorf("the request: %w", err)
	}
	return request, nil
}

// Solver answers requests one at a time. It keeps its engine for as long as they need no other.
type Solver struct{ engine options.Engine }

// Solve answers a request under some settings, which it may amend. If ctx ends, the answer is what was found so far.
func (s *Solver) Solve(ctx context.Context, settings options.Settings, request Request, progress Progress) (Answer, error) {
	if err := request.amend(&settings); err != nil {
		return Answer{}, err
	}
	q, err := request.question(settings)
	if err != nil {
		return Answer{}, err
	}
	if err := settings.Set(options.Game, q.Game.Name()); err != nil {
		return Answer{}, err
	}
	s.engine.Use(settings)
	engine, err := s.engine.AI()
	if err != nil {
		return Answer{}, err
	}
	q.progress = progress
	return q.solve(ctx, engine)
}

func (r *Request) amend(settings *options.Settings) error {
	if r.Game != "" {
		if err := settings.Set(options.Game, r.Game); err != nil {
			return err
		}
	}
	if r.Rules != "" {
		if err := settings.SetRules(r.Rules); err != nil {
			return err
		}
	}
	if r.Game != "" && !strings.EqualFold(r.Game, settings.Game.Name()) {
		return fmt.Errorf("the rules %.40q are not those of the game %.40q", r.Rules, r.Game)
	}
	for _, name := range slices.Sorted(maps.Keys(r.Options)) {
		if err := settings.Set(name, r.Options[name]); err != nil {
			return err
		}
	}
	return nil
}

func (r *Request) question(settings options.Settings) (*question, error) {
	q := &question{top: settings.MultiPV}
	var moveTime int64
	err := cmp.Or(
		take("depth", r.Depth, 1, search.MaxDepth, &q.limits.Depth),
		take("nodes", r.Nodes, 1, MaxNodes, &q.limits.Nodes),
		take("movetime", r.MoveTime, 0, maxTime.Milliseconds(), &moveTime),
		take("rollout", r.Rollout, 1, search.MaxRollout, &q.limits.Rollout),
		take("top", r.Top, 1, MaxTop, &q.top),
	)
	if err != nil {
		return nil, err
	}
	if r.MoveTime != nil {
		q.limits.MoveTime = new(time.Duration(moveTime) * time.Millisecond)
	}
	q.limits.Infinite = r.Infinite
	q.Entry, q.history, err = r.read(settings)
	return q, err
}

// take copies a number that was given, if it is within its limits.
func take[N int | int64](name string, given *N, least, most N, to *N) error {
	switch {
	case given == nil:
	case *given < least || *given > most:
		return fmt.Errorf("%s is from %d to %d, not %d", name, least, most, *given)
	default:
		*to = *given
	}
	return nil
}

// read returns the position that is asked about, and the turns that led to it.
func (r *Request) read(settings options.Settings) (*poslist.Entry, *game.History, error) {
	asked := poslist.Query{Position: cmp.Or(r.Position, "startpos"), Move: r.Move}
	if r.Dice != nil {
		asked.Dice = fmt.Sprint(r.Dice[0], r.Dice[1])
	}
	first := asked
	if len(r.Moves) > 0 {
		first.Dice, first.Move = "", "" // they come after the turns
	}
	entry := first.Read(settings.Terms())
	entry.Input = asked.Position
	if entry.Undecided() {
		return nil, nil, fmt.Errorf(`%w: give the rules "tavla" or "backgammon+Cube"`, tavla.ErrEitherGame)
	}
	if entry.Err != nil {
		return nil, nil, entry.Err
	}
	history, err := play(entry.Position, r.Moves)
	if err != nil {
		return nil, nil, err
	}
	entry.Position, entry.Played, err = asked.Complete(entry.Game, history.Position())
	if diced, ok := entry.Position.(game.Diced); ok {
		history.SetRoll(diced.Roll())
	}
	return &entry, history, err
}

func play(start game.Position, turns []string) (*game.History, error) {
	if len(turns) > maxTurns {
		return nil, fmt.Errorf("the limit is %d turns in a game", maxTurns)
	}
	history := game.NewHistory(start)
	for n, turn := range turns {
		move, err := history.Position().ParseMove(turn)
		if err == nil && history.Result().Over() {
			err = errors.New("the game is over")
		}
		if err != nil {
			return nil, fmt.Errorf("turn %d, %.60q: %w", n+1, turn, err)
		}
		history.Play(move)
	}
	return history, nil
}
