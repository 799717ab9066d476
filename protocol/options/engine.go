package options

import (
	"fmt"
	"reflect"
	"runtime"

	"zar/ai/search"
)

// Engine is settings that may change, with the player that they call for. The
// player is built when it is first needed, and kept until an option concerns it.
type Engine struct {
	settings Settings
	player   search.Player
}

// NewEngine returns an engine that has built nothing yet.
func NewEngine(settings Settings) *Engine { return &Engine{settings: settings} }

// Settings returns the current settings.
func (e *Engine) Settings() Settings { return e.settings }

// Set is [Settings.Set], and also refuses an EvalFile that the player cannot load.
func (e *Engine) Set(name, value string) error {
	old, changed := e.settings, e.settings
	if err := changed.Set(name, value); err != nil {
		return err
	}
	if option, _ := Find(name); option.Name == EvalFile {
		player, err := changed.Player()
		if err != nil {
			return fmt.Errorf("%s: %w", EvalFile, err)
		}
		e.player = player
	} else if e.player != nil && (!reflect.DeepEqual(changed.Config, old.Config) || changed.Level != old.Level || changed.Game.Name() != old.Game.Name()) {
		if e.player = nil; old.Config.HashMB > search.DefaultHashMB {
			runtime.GC() // or the old tables and the new would both be held for a while
		}
	}
	e.settings = changed
	return nil
}

// Player returns the player, building it if need be.
func (e *Engine) Player() (search.Player, error) {
	if e.player == nil {
		player, err := e.settings.Player()
		if err != nil {
			return nil, err
		}
		e.player = player
	}
	return e.player, nil
}

// Reset makes the player forget all that it has learnt.
func (e *Engine) Reset() {
	if e.player != nil {
		e.player.Reset()
	}
}
