// Package handles is what the C library offers, without its cgo. So every system compiles and tests it.
package handles

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"runtime"
	"slices"
	"sync"

	"zar/protocol/app/analyze"
	"zar/protocol/app/service"
	"zar/protocol/format/plaintext/encodings"
	"zar/protocol/options"
)

// Table holds the open engines. A handle is never used twice, so a stale one finds nothing. The zero value is ready.
type Table struct {
	mutex   sync.Mutex
	engines map[uint64]*engine
	last    uint64
}

type engine struct {
	service *service.Service
	// ctx is that of the calls since the last cancel.
	ctx    context.Context
	cancel context.CancelFunc
}

// Open returns the handle of a new engine, or else 0 and a failure in JSON.
func (t *Table) Open(optionsJSON string) (handle uint64, failure string) {
	defer func() {
		if fault := recover(); fault != nil {
			failure = encode(analyze.Failf(analyze.Internal, "options", "zar has a bug, which these options show: %v", fault))
		}
	}()
	opened, err := newService(cmp.Or(optionsJSON, "{}"))
	if err != nil {
		return 0, encode(analyze.FailureOf(analyze.Blame("options", err)))
	}
	e := &engine{service: opened}
	e.ctx, e.cancel = context.WithCancel(context.Background())
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.engines == nil {
		t.engines = map[uint64]*engine{}
	}
	t.last++
	t.engines[t.last] = e
	return t.last, ""
}

func newService(optionsJSON string) (*service.Service, error) {
	given, err := analyze.Decode[map[string]analyze.OptionValue]([]byte(optionsJSON))
	if err != nil {
		return nil, err
	}
	settings := options.Default()
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if err := settings.Set(name, string(given[name])); err != nil {
			return nil, err
		}
	}
	if settings.Config.Threads > 1 {
		return nil, analyze.Failf(analyze.BadValue, "options", "a search here has one thread: call from several threads to use several cores")
	}
	defaults := analyze.Defaults{Settings: settings, Top: settings.MultiPV}
	return service.New(service.Config{Defaults: defaults, Jobs: runtime.GOMAXPROCS(0), FindEncoding: encodings.Find})
}

// Call returns the answer to a request, or a failure, in JSON.
func (t *Table) Call(handle uint64, method, request string) string {
	t.mutex.Lock()
	e, open := t.engines[handle]
	var ctx context.Context
	if open {
		ctx = e.ctx
	}
	t.mutex.Unlock()
	if !open {
		return encode(analyze.Failf(analyze.NotFound, "engine", "the engine is closed, or was never opened"))
	}
	answer, failure := e.service.Call(ctx, method, []byte(request))
	if failure != nil {
		return encode(failure)
	}
	return string(answer)
}

// Cancel cuts short an engine's calls that are under way.
func (t *Table) Cancel(handle uint64) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if e, open := t.engines[handle]; open {
		e.cancel()
		e.ctx, e.cancel = context.WithCancel(context.Background())
	}
}

// Close cancels an engine's calls, and forgets it.
func (t *Table) Close(handle uint64) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if e, open := t.engines[handle]; open {
		e.cancel()
		delete(t.engines, handle)
	}
}

func encode(failure *analyze.Failure) string {
	text, _ := json.Marshal(failure) // it holds only text
	return string(text)
}
