// Mcts is a yardstick for Tzaar: plain Monte Carlo tree search (UCT) with
// uniformly random playouts, on the same move generators as zar's own search.
// It speaks UGI, and takes movetime, a clock, or nodes as a number of playouts.
//
//	go build -o mcts ./scripts/mcts
//	zar match --game tzaar --engine cmd=zar --engine cmd=./mcts --each movetime=20
package main

import (
	"fmt"
	"log"
	"os"
	"time"

	"zar/ai/search"
	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
	"zar/scripts/internal/peer"
)

func main() {
	if err := peer.Serve(os.Stdin, os.Stdout, "mcts", tzaar.Small, choose); err != nil {
		log.Fatal(err)
	}
}

func choose(position game.Position, limits search.Limits) (game.Move, error) {
	const turnsLeft = 24
	start := time.Now()
	budget, timed := limits.Budget(turnsLeft)
	if !timed && limits.Nodes <= 0 {
		budget.Soft = time.Second
	}
	enough := func(playouts int) bool {
		return limits.Nodes > 0 && int64(playouts) >= limits.Nodes || time.Since(start) >= budget.Soft
	}
	switch position := position.(type) {
	case tzaar.Position:
		move, _ := position.MoveFor(bestTurn(new(squareRules), position.Board(), enough)[0])
		return move, nil
	case tzaarhex.Position:
		move, _ := position.MoveFor(bestTurn(new(hexRules), position.Board(), enough))
		return move, nil
	}
	return nil, fmt.Errorf("%s is not a Tzaar position", position)
}

type squareRules struct{ generator tzaar.Generator }

func (r *squareRules) steps(b *tzaar.Board) []tzaar.Change {
	const chains = 1024
	return r.generator.Generate(b, chains)
}
func (*squareRules) apply(b *tzaar.Board, change tzaar.Change) { b.Apply(change) }
func (*squareRules) result(b *tzaar.Board) game.Result         { return b.Result() }
func (*squareRules) turn(b *tzaar.Board) game.Side             { return b.Turn() }

type hexRules struct{ actions []tzaarhex.Action }

func (r *hexRules) steps(b *tzaarhex.Board) []tzaarhex.Action {
	r.actions = b.AppendActions(r.actions[:0])
	return r.actions
}
func (*hexRules) apply(b *tzaarhex.Board, action tzaarhex.Action) { b.Apply(action) }
func (*hexRules) result(b *tzaarhex.Board) game.Result            { return b.Result() }
func (*hexRules) turn(b *tzaarhex.Board) game.Side                { return b.Turn() }
