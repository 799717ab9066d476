package poll

import (
	"context"
	"sync"
	"syscall/js"
	"time"
)

// slice is how long searches may keep the thread.
const slice = 15 * time.Millisecond

// The thread is the program's only one, so its state is global and needs no lock.
var (
	sliceStart time.Time
	// resumed is closed once the event loop has had its turn. It is nil while nobody waits.
	resumed chan struct{}
)

// Err is ctx.Err, for the loops of a search.
func Err(ctx context.Context) error {
	if time.Since(sliceStart) >= slice {
		if resumed == nil {
			resumed = make(chan struct{})
			scheduler()()
		}
		<-resumed
	}
	return ctx.Err()
}

// scheduler returns a function that has the event loop resume the searches. A timer would not do:
// browsers stretch it to 4 ms. Node drains one port before it looks at the next, so it has a way of its own.
var scheduler = sync.OnceValue(func() func() {
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		close(resumed)
		resumed, sliceStart = nil, time.Now()
		return nil
	})
	if setImmediate := js.Global().Get("setImmediate"); setImmediate.Truthy() {
		return func() { setImmediate.Invoke(resume) }
	}
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", resume)
	return func() { channel.Get("port2").Call("postMessage", nil) }
})
