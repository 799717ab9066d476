package analyze

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"zar/ai"
	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/games"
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

var errUndecided = Failf(BadValue, "rules", `%v: give the rules "tavla" or "backgammon+Cube"`, tavla.ErrEitherGame)

// Defaults are what holds for a request that does not say otherwise.
type Defaults struct {
	Settings options.Settings
	Limits   ai.Limits
	// Top is the number of moves to give.
	Top   int
	Grids Grids
}

// Question is a position that has been read, with all that its search needs.
type Question struct {
	*poslist.Entry
	// Defaults have been amended by the request.
	Defaults
	Progress Progress

	// history ends in the entry's position.
	history *game.History
	boards  bool
}

// Question reads and checks a request. Every error is a [*Failure].
func (r *Request) Question(defaults Defaults) (*Question, error) {
	q, err := r.question(defaults)
	if err == nil && q.Undecided() {
		return nil, errUndecided
	}
	return q, err
}

func (r *Request) question(defaults Defaults) (*Question, error) {
	q := &Question{Defaults: defaults, boards: r.Boards}
	if r.Rolls {
		q.Grids.Rolls, q.Top = true, UsualCompared
	}
	err := cmp.Or(r.amend(&q.Settings), r.Amend(&q.Limits), take("top", r.Top, 1, MaxTop, &q.Top), take("scores", r.Scores, 1, MaxAway, &q.Grids.Scores))
	if err != nil {
		return nil, err
	}
	if r.Infinite && r.Limits == (Limits{}) {
		q.Limits = ai.Limits{}
	}
	q.Limits.Infinite = r.Infinite
	if err := q.read(r); err != nil {
		return nil, err
	}
	if q.Game != q.Settings.Game {
		_ = q.Settings.Set(options.Game, q.Game.Name()) // it is on the list
	}
	if r.Level != "" {
		if err := q.Settings.Set("Level", r.Level); err != nil {
			return nil, Blame("level", err)
		}
	}
	_, diced := q.Position.(game.Diced)
	switch {
	case q.Limits.Rollout > 0 && !diced:
		return nil, Blame("rollout", errNoRollout)
	case r.Boards && boardOf(q.Position) == nil:
		return nil, Blame("boards", errNoArrays)
	}
	return q, q.checkGrids()
}

// CheckOptions refuses the options that only the engine's owner may set: those that name a file, or take memory or cores.
func (r *Request) CheckOptions() error {
	for _, name := range slices.Sorted(maps.Keys(r.Options)) {
		option, err := options.Find(name)
		if err == nil && !option.Rule && option.Name != "Level" && option.Name != "Seed" {
			return Failf(BadValue, "options", "a request may set the rules, Level and Seed, and not %s", option.Name)
		}
	}
	return nil
}

func (r *Request) amend(settings *options.Settings) error {
	if r.Game != "" {
		if err := settings.Set(options.Game, r.Game); err != nil {
			return Blame("game", err)
		}
	}
	if r.Rules != "" {
		if err := settings.ReplaceRules(r.Rules); err != nil {
			return Blame("rules", err)
		}
	}
	if r.Game != "" && !strings.EqualFold(r.Game, settings.Game.Name()) {
		return Failf(BadValue, "rules", "the rules %.40q are not those of the game %.40q", r.Rules, r.Game)
	}
	for _, name := range slices.Sorted(maps.Keys(r.Options)) {
		if err := settings.Set(name, string(r.Options[name])); err != nil {
			return Blame("options", err)
		}
	}
	return nil
}

// Amend replaces the default limits, if there is any here.
func (l Limits) Amend(limits *ai.Limits) error {
	if l == (Limits{}) {
		return nil
	}
	*limits = ai.Limits{}
	var moveTime int64
	err := cmp.Or(
		take("depth", l.Depth, 1, search.MaxDepth, &limits.Depth),
		take("nodes", l.Nodes, 1, MaxNodes, &limits.Nodes),
		take("movetime", l.MoveTime, 0, maxTime.Milliseconds(), &moveTime),
		take("rollout", l.Rollout, 1, search.MaxRollout, &limits.Rollout),
	)
	if l.MoveTime != nil {
		limits.MoveTime = new(time.Duration(moveTime) * time.Millisecond)
	}
	return err
}

// take copies a number that was given, if it is within its limits.
func take[N int | int64](field string, given *N, least, most N, to *N) error {
	switch {
	case given == nil:
	case *given < least || *given > most:
		return Failf(BadValue, field, "%s is from %d to %d, not %d", field, least, most, *given)
	default:
		*to = *given
	}
	return nil
}

// read sets the position that is asked about, and the turns that led to it.
func (q *Question) read(r *Request) error {
	start, err := r.start(q.Settings.Terms())
	if err != nil {
		return err
	}
	q.Entry = start
	q.history, err = play(start.Position, r.Moves)
	if err != nil {
		return Blame("moves", err)
	}
	q.Position, _, err = (&poslist.Query{Dice: string(r.Dice)}).Complete(q.Game, q.history.Position())
	if err != nil {
		return Blame("dice", err)
	}
	q.Position, q.Played, err = (&poslist.Query{Move: r.Move}).Complete(q.Game, q.Position)
	if diced, ok := q.Position.(game.Diced); ok {
		q.history.SetRoll(diced.Roll())
	}
	return Blame("move", err)
}

func (r *Request) start(terms games.Terms) (*poslist.Entry, error) {
	switch {
	case r.Board != nil && r.Position != "":
		return nil, Failf(BadValue, "board", "give a position or a board, not both")
	case r.Board != nil:
		position, err := r.Board.position(terms)
		return &poslist.Entry{Game: terms.Game, Position: position}, Blame("board", err)
	}
	query := poslist.Query{Position: cmp.Or(r.Position, "startpos"), Backgammon: poslist.IsCubeAction(r.Move)}
	entry := query.Read(terms)
	entry.Input = query.Position
	if entry.Undecided() {
		return &entry, nil
	}
	return &entry, Blame("position", entry.Err)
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
