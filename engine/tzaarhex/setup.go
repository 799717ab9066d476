package tzaarhex

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"strconv"

	"zar/engine/game"
	"zar/engine/pieces"
)

// Game is the hexagonal game.
type Game struct{}

// Name is the game's name on the wire.
func (Game) Name() string { return "tzaar-hex" }

// Start returns the rule book's fixed set-up, a random one if there is a seed,
// or the empty board of the tournament set-up. White always starts.
func (g Game) Start(setup game.Setup) (game.Position, error) {
	switch {
	case setup.Placement && setup.Seed != "":
		return nil, errors.New("a set-up is either placed by the players or drawn from a seed, not both")
	case setup.Placement:
		return Position{Board{phase: Placing}}, nil
	case setup.Seed != "":
		return shuffled(setup.Seed), nil
	}
	return g.Parse("ttttT/TaaaAT/TAzzZAT/TAZtTZAT/TAZTtzat/taztTzat/tazZZat/taAAAt/tTTTT w x", setup.Rules)
}

// shuffled lays White's Totts, Tzarras and Tzaars and then Black's on the
// points in order. Then, for i from 59 down to 1, it swaps points i and j, where
// j is the first eight bytes of SHA-256("SEED:i"), big-endian, modulo i + 1.
// This never changes.
func shuffled(seed string) Position {
	cells := make([]Cell, 0, Points)
	for side := game.P1; side <= game.P2; side++ {
		for kind, count := range supply {
			for range count {
				cells = append(cells, newCell(side, pieces.Kind(kind), 1))
			}
		}
	}
	for i := Points - 1; i > 0; i-- {
		hash := sha256.Sum256([]byte(seed + ":" + strconv.Itoa(i)))
		j := binary.BigEndian.Uint64(hash[:]) % uint64(i+1)
		cells[i], cells[j] = cells[j], cells[i]
	}
	board := Board{phase: Opening}
	for point, cell := range cells {
		board.toggle(Point(point), cell)
	}
	return Position{board}
}
