// Package poll is how a search asks whether it has been stopped.
//
// WebAssembly has one thread and no preemption, so nothing could end a context
// while a search runs. There [Err] also gives JavaScript's event loop, and the
// other goroutines, a turn now and then. Elsewhere it costs nothing.
package poll
