package arena

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"zar/ai/tzaar/book"
	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/format/ledger"
)

// A run is nearly all draws once it has so many games, and this share of them are drawn.
const drawnGames, drawnShare = 20, 0.9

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
	c.Openings, err = ReadOpenings(text, c.Game, c.Rules)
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

// drawWatch points to the book, once, when a run without one is nearly all draws.
type drawWatch struct {
	games, draws int
	told         bool
}

func (w *drawWatch) add(config *Config, played *ledger.Game) {
	if w.games++; played.Points == 0 {
		w.draws++
	}
	if w.told || w.games < drawnGames || float64(w.draws) < drawnShare*float64(w.games) || config.book != "" {
		return
	}
	w.told = true
	if names := book.Names(config.Game); len(names) > 0 {
		config.Notice(fmt.Sprintf("%d of %d games are drawn, which tells no engines apart: play from the book, with --openings %s",
			w.draws, w.games, strings.Join(names, " or ")))
	}
}
