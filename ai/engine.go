package ai

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"strings"

	"zar/ai/internal/rooms"
	"zar/ai/search"
	"zar/engine/game"
)

// Options are what an engine is made with. The zero value gives full strength on one thread.
type Options struct {
	// Level is one of the game's [Levels], in any letter case. "" means [DefaultLevel].
	Level string
	Config
}

// Engine plays and judges one game. It serves one goroutine at a time, and may use more inside a call.
type Engine struct {
	game   game.Game
	level  string
	player search.Player
}

// New returns an engine for a game. It loads the files and takes the memory that the options ask for.
func New(g game.Game, options Options) (*Engine, error) {
	entry, ok := rooms.Of(g)
	if !ok {
		return nil, fmt.Errorf("%w: there is no engine for the game %T", ErrUnsupported, g)
	}
	if err := checkConfig(options.Config, entry.Parameters); err != nil {
		return nil, err
	}
	options.Parameters = maps.Clone(options.Parameters)
	for _, level := range entry.Levels {
		if strings.EqualFold(level.Name, cmp.Or(options.Level, DefaultLevel)) {
			player, err := level.New(options.Config)
			if err != nil {
				return nil, err
			}
			return &Engine{g, level.Name, player}, nil
		}
	}
	return nil, fmt.Errorf("%s has no level %.40q: its levels are %s", g.Name(), options.Level, strings.Join(Levels(g), ", "))
}

// Game returns the game that the engine plays.
func (e *Engine) Game() game.Game { return e.game }

// Reset forgets all that earlier calls learnt, in constant time.
func (e *Engine) Reset() { e.player.Reset() }

// Search finds the best moves of a position, whose dice must be rolled if it has
// any. However soon ctx ends, the report has a line with a legal move. If progress
// is not nil, it is called on the caller's goroutine at least once, and last with the answer.
func (e *Engine) Search(ctx context.Context, request Request, progress func(Report)) (Report, error) {
	if err := e.checkRequest(request); err != nil {
		return Report{}, err
	}
	return e.player.Search(ctx, request, progress), nil
}

// Evaluate scores a position for the side to move, before its roll. It looks
// depth turns ahead, or as far as it gets until ctx ends; depth 0 is the static evaluation.
func (e *Engine) Evaluate(ctx context.Context, history *game.History, depth int) (Score, error) {
	if err := cmp.Or(e.checkHistory(history), inRange("the depth", depth, search.MaxDepth)); err != nil {
		return Score{}, err
	}
	return e.player.Evaluate(ctx, history, depth), nil
}

// Rollout scores a position for the side to move, before its roll, by playing
// limits.Rollout games from it. It treats ctx and progress as [Engine.Search] does.
func (e *Engine) Rollout(ctx context.Context, history *game.History, limits Limits, progress func(Estimate)) (Estimate, error) {
	if err := cmp.Or(e.checkHistory(history), checkLimits(limits)); err != nil {
		return Estimate{}, err
	}
	roller, ok := e.player.(search.Roller)
	if !ok {
		return Estimate{}, e.lacks("rollouts")
	}
	if limits.Rollout == 0 {
		return Estimate{}, fmt.Errorf("%w: a rollout needs a number of games", ErrOutOfRange)
	}
	return roller.Rollout(ctx, history, limits, progress), nil
}

// Cube judges a position in which a double is possible or offered. It treats ctx and progress as [Engine.Search] does.
func (e *Engine) Cube(ctx context.Context, history *game.History, limits Limits, progress func(CubeReport)) (CubeReport, error) {
	player, err := e.cubePlayer(history, limits)
	if err != nil {
		return CubeReport{}, err
	}
	return player.Cube(ctx, history, limits, progress), nil
}

// Luck is the equity of a position's roll to the side to move, less the mean over
// all rolls. So its expectation is zero, however well the engine judges.
func (e *Engine) Luck(position game.Position) (Luck, error) {
	if err := cmp.Or(e.checkPosition(position), checkRolled(position)); err != nil {
		return Luck{}, err
	}
	meter, ok := e.player.(search.LuckMeter)
	if !ok {
		return Luck{}, e.lacks("measure of luck")
	}
	return meter.Luck(position), nil
}

func (e *Engine) cubePlayer(history *game.History, limits Limits) (search.CubePlayer, error) {
	if err := cmp.Or(e.checkHistory(history), checkLimits(limits)); err != nil {
		return nil, err
	}
	if len(game.Decisions(history.Position())) == 0 {
		return nil, ErrNoDecision
	}
	player, ok := e.player.(search.CubePlayer)
	if !ok {
		return nil, e.lacks("cube decisions")
	}
	return player, nil
}

func (e *Engine) lacks(what string) error {
	return fmt.Errorf("%w: %s at the level %s has no %s", ErrUnsupported, e.game.Name(), e.level, what)
}
