package train

import (
	"context"
	"fmt"
	"math/rand/v2"

	"zar/ai/search"
	"zar/ai/tzaar/alphabeta"
	"zar/ai/tzaar/net"
	"zar/engine/game"
	"zar/engine/tzaar"
)

// Book describes an opening book to make: positions of a square board in which one side is well ahead.
type Book struct {
	Game game.Game
	// Seed picks the positions. With the same network and numbers it gives the same book.
	Seed      uint64
	Positions int
	// A position is kept if a search of Nodes scores it from Least to Most cp, for either side.
	Nodes       int64
	Least, Most int
	// EvalFile is the path of a network to judge by, in place of the embedded one.
	EvalFile string
	// Threads is the number of positions that are judged at once. It changes no result. 0 means all cores.
	Threads int
}

// DefaultBook returns the numbers that the shipped books were made with.
func DefaultBook() Book { return Book{Seed: 1, Positions: 2000, Nodes: 2000, Least: 70, Most: 130} }

const (
	// MaxBookPositions bounds the size of a book.
	MaxBookPositions = 100_000
	// settlingTurns are played with a shallow search after the random ones, to take the pieces that those left hanging.
	settlingTurns = 4
	// maxMisses is the number of candidates in a row after which the scores are taken to be out of reach.
	maxMisses = 5000
)

// Check finds what is wrong with a book's numbers.
func (b Book) Check() error {
	_, square := b.Game.(tzaar.Game)
	switch {
	case !square:
		return fmt.Errorf("%s needs no book: only tzaar and tzaar-9x9 have them", b.Game.Name())
	case b.Positions < 1 || b.Positions > MaxBookPositions:
		return fmt.Errorf("a book has from 1 to %d positions, not %d", MaxBookPositions, b.Positions)
	case b.Nodes < 1:
		return fmt.Errorf("a search needs at least one node, not %d", b.Nodes)
	case b.Least < 0 || b.Least > b.Most || b.Most > net.MaxScore:
		return fmt.Errorf("the scores must rise within 0 to %d, and not from %d to %d", net.MaxScore, b.Least, b.Most)
	}
	return nil
}

// MakeBook finds the positions of a book, all different. It tells progress how many it has.
func MakeBook(ctx context.Context, b Book, progress func(found int)) ([]game.Position, error) {
	if err := b.Check(); err != nil {
		return nil, err
	}
	players, err := b.judges()
	if err != nil {
		return nil, err
	}
	var positions []game.Position
	seen := map[uint64]bool{}
	for tried, misses := 0, 0; len(positions) < b.Positions; tried += batchGames {
		batch := make([]game.Position, batchGames)
		share(ctx, players, len(batch), func(player *alphabeta.Player, i int) {
			batch[i] = b.candidate(ctx, player, rand.New(rand.NewPCG(b.Seed, uint64(tried+i))))
		})
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for _, position := range batch {
			if misses++; position == nil {
				continue
			}
			if board := position.(tzaar.Position).Board(); !seen[board.Key()] {
				positions, seen[board.Key()], misses = append(positions, position), true, 0
			}
		}
		if misses >= maxMisses {
			return nil, fmt.Errorf("none of %d positions in a row scored from %d to %d: widen that range", misses, b.Least, b.Most)
		}
		progress(min(len(positions), b.Positions))
	}
	return positions[:b.Positions], nil
}

func (b Book) judges() ([]*alphabeta.Player, error) {
	network, err := net.Load(b.Game, b.EvalFile)
	players := make([]*alphabeta.Player, crew(b.Threads))
	for i := 0; i < len(players) && err == nil; i++ {
		players[i], err = newPlayer(b.Game, network)
	}
	return players, err
}

// candidate returns a scrambled position if its score is in the range, and else nil.
func (b Book) candidate(ctx context.Context, player *alphabeta.Player, random *rand.Rand) game.Position {
	history := game.NewHistory(scramble(b.Game.(tzaar.Game), random))
	player.Reset()
	// within reports whether a search's score is in the range, or that many cp from it.
	within := func(limits search.Limits, slack int) (search.Line, bool) {
		line := player.Search(ctx, search.Request{History: history, Limits: limits}, nil).Lines[0]
		size := max(line.Score.CP, -line.Score.CP)
		return line, line.Score.Mate == 0 && size >= b.Least-slack && size <= b.Most+slack
	}
	for turn := range settlingTurns {
		line, near := within(search.Limits{Depth: 1}, 40*(settlingTurns-turn))
		if history.Play(line.Moves[0]); !near || history.Result().Over() {
			return nil
		}
	}
	if _, ok := within(search.Limits{Nodes: b.Nodes}, 0); !ok {
		return nil
	}
	return history.Position()
}
