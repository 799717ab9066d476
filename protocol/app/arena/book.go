package arena

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"

	"zar/ai/tzaar/book"
	"zar/engine/game"
	"zar/engine/games"
)

// Books returns the names of the opening books that any game ships with.
func Books() (names []string) {
	for _, g := range games.All() {
		names = append(names, book.Names(g)...)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// UseBook makes one of the game's shipped books the run's openings, for a name that is no file's.
func (c *Config) UseBook(name string) (err error) {
	text, ok := book.Open(c.Game, name)
	if !ok {
		return fmt.Errorf("%s has no book %.40q, and there is no such file", c.Game.Name(), name)
	}
	c.book = name
	c.Openings, err = ReadOpenings(text, nil, c.Game, c.Rules)
	return err
}

// useDefaultBook opens from the game's book, if it has one and no other start was asked for.
// From random turns, strong engines would draw nearly every game.
func (c *Config) useDefaultBook() error {
	names := book.Names(c.Game)
	if len(names) == 0 || len(c.Openings) > 0 || c.RandomTurns != AutoTurns {
		return nil
	}
	c.bookByDefault = true
	return c.UseBook(names[0])
}

// shuffled returns a book in the order that a seed gives it, so that a new seed brings new games.
func shuffled(openings []*game.History, seed string) []*game.History {
	random := rand.NewChaCha8(sha256.Sum256([]byte(seed + "/book")))
	openings = slices.Clone(openings)
	for n := len(openings); n > 1; n-- {
		other := random.Uint64() % uint64(n)
		openings[n-1], openings[other] = openings[other], openings[n-1]
	}
	return openings
}
