// Package ai is zar's engine as a library. [New] makes an [Engine] for one of
// the games of package engine/games. It searches for moves, evaluates positions,
// decides the cube and reviews games.
//
// Every call takes a [game.History], since a draw by repetition depends on the
// turns before. A request that makes no sense is an error that wraps one of the
// Err values, and never a panic. When the context ends, a search answers at once
// with the best that it has, and a review returns the context's error.
//
// With one thread and a depth or node limit, a request gets the same answer on every CPU.
package ai
