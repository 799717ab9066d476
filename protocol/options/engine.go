package options

import (
	"fmt"
	"reflect"
	"runtime"

	"zar/ai"
	"zar/ai/search"
)

// Engine is settings that may change, with the engine that they call for. That
// is built when it is first needed, and kept until an option concerns it.
type Engine struct {
	settings Settings
	built    *ai.Engine
}

// NewEngine returns an engine that has built nothing yet.
func NewEngine(settings Settings) *Engine { return &Engine{settings: settings} }

// Settings returns the current settings.
func (e *Engine) Settings() Settings { return e.settings }

// Set is [Settings.Set], and also refuses a file that cannot be loaded and memory that cannot be had.
func (e *Engine) Set(name, value string) error {
	changed := e.settings
	if err := changed.Set(name, value); err != nil {
		return err
	}
	option, _ := Find(name)
	isFile := option.Name == EvalFile || option.Name == MatchEquityFile // it may have changed under the same name
	if !isFile && sameEngine(changed, e.settings) {
		e.settings = changed
		return nil
	}
	e.release()
	if isFile || option.Name == Hash {
		built, err := changed.NewEngine()
		if err != nil && e.isToBlame(option, err) {
			return fmt.Errorf("%s: %w", option.Name, err)
		}
		e.built = built
	}
	e.settings = changed
	return nil
}

// Serves reports whether other settings call for the same engine.
func (e *Engine) Serves(settings Settings) bool { return sameEngine(settings, e.settings) }

// isToBlame tells whether a fault comes from the option's new value. It may come
// from another that is yet to be set right, such as the network of an earlier game.
func (e *Engine) isToBlame(option Option, fault error) bool {
	if option.Name == EvalFile {
		return true
	}
	_, before := e.AI()
	return before == nil || before.Error() != fault.Error()
}

func sameEngine(a, b Settings) bool {
	return a.Game == b.Game && a.Level == b.Level && reflect.DeepEqual(a.Config, b.Config) && reflect.DeepEqual(a.parameters(), b.parameters())
}

func (e *Engine) release() {
	large := e.built != nil && e.settings.Config.HashMB > search.DefaultHashMB
	if e.built = nil; large {
		runtime.GC() // or the old tables and the new would both be held for a while
	}
}

// AI returns the engine of the current settings, building it if need be.
func (e *Engine) AI() (*ai.Engine, error) {
	if e.built == nil {
		built, err := e.settings.NewEngine()
		if err != nil {
			return nil, err
		}
		e.built = built
	}
	return e.built, nil
}

// Reset makes the engine forget all that it has learnt.
func (e *Engine) Reset() {
	if e.built != nil {
		e.built.Reset()
	}
}
