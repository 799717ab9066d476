// Package analyst gives one worker an engine for whichever game it meets.
package analyst

import (
	"zar/ai"
	"zar/engine/game"
	"zar/protocol/options"
)

// DefaultDepth is how deeply a game with dice is searched if no limit is given.
const DefaultDepth = 3

// Analyst builds each engine when it is first needed. It serves one goroutine.
type Analyst struct {
	settings options.Settings
	engines  map[string]*ai.Engine
}

// New returns an analyst that has no engine yet.
func New(settings options.Settings) *Analyst {
	return &Analyst{settings, map[string]*ai.Engine{}}
}

// Engine returns the engine for a game.
func (a *Analyst) Engine(g game.Game) (*ai.Engine, error) {
	if engine, ok := a.engines[g.Name()]; ok {
		return engine, nil
	}
	settings := a.settings
	if err := settings.Set(options.Game, g.Name()); err != nil {
		return nil, err
	}
	engine, err := settings.NewEngine()
	if err == nil {
		a.engines[g.Name()] = engine
	}
	return engine, err
}

// Limits fills in limits that are not set. The default is never a time, so that
// answers do not depend on the machine or on the number of workers.
func Limits(limits ai.Limits, diced bool, nodes int64) ai.Limits {
	switch {
	case !limits.Unset():
		return limits
	case diced:
		return ai.Limits{Depth: DefaultDepth}
	default:
		return ai.Limits{Nodes: nodes}
	}
}
