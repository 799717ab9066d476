package arena

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"

	"zar/ai/tzaar/book"
	"zar/engine/game"
)

// BookName stands for the game's shipped book, in place of a file of openings.
const BookName = book.Name

// UseBook makes the game's shipped book the run's openings, of which there are none if it has no book.
func (c *Config) UseBook() error {
	positions, err := book.Positions(c.Game)
	for _, position := range positions {
		c.Openings = append(c.Openings, game.NewHistory(position))
	}
	c.fromBook = len(positions) > 0
	return err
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
