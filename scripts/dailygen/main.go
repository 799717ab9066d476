// Dailygen writes a list of puzzles for the position of the day, from the
// engine's games against itself. It made ai/tavla/daily/puzzles.tsv.
//
//	go run ./scripts/dailygen > puzzles.tsv
//
// The list depends on the network. The embedded one is frozen: do not replace
// it, or every date would get another puzzle.
package main

import (
	"bufio"
	"context"
	"fmt"
	"log"
	"os"
	"strconv"

	"github.com/spf13/pflag"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

const (
	// fewestMoves keeps out positions in which a guess would often be right.
	fewestMoves = 8
	// firstTurn keeps out the openings, which players know by heart.
	firstTurn = 6
	// clearLead is the least by which the best move must beat the next, in points, at depth 3.
	clearLead = 0.16
	// openGame is the largest equity, for either side, at which the game is still in doubt.
	openGame = 0.9
)

func main() {
	count := pflag.Int("count", 4096, "the number of puzzles")
	seed := pflag.String("seed", "daily", "the seed of the dice")
	pflag.Parse()
	log.SetFlags(0)

	out := bufio.NewWriter(os.Stdout)
	fmt.Fprintln(out, "# Position ID\tbest move (model-labelled); list version 1")
	finder := finder{level("full"), []*ai.Engine{level("greedy"), level("nuri")}}
	seen := map[tavla.Board]bool{}
	for n := 0; len(seen) < *count; n++ {
		position, best, found := finder.inGame(dice.Stream(*seed + ":" + strconv.Itoa(n)))
		if board := position.Board(); found && !seen[board] {
			seen[board] = true
			fmt.Fprintf(out, "%s\t%s\n", board.PositionID(), best)
		}
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}

func level(name string) *ai.Engine {
	engine, err := ai.New(tavla.Game{}, ai.Options{Level: name})
	if err != nil {
		log.Fatal(err)
	}
	return engine
}

type finder struct {
	engine *ai.Engine
	// naive players take the obvious moves: the biggest hit, and the safest play.
	naive []*ai.Engine
}

// inGame plays one game until it meets a puzzle. One from each game keeps the puzzles unlike each other.
func (f finder) inGame(stream dice.Stream) (tavla.Position, game.Move, bool) {
	position, err := tavla.NewPosition(tavla.StartBoard(), game.P1, [2]int{}, game.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	// The look-out begins at a turn that the dice pick, so that late positions get their share.
	from := firstTurn + stream.Roll(-1).First()*stream.Roll(-1).Second() - 1
	for turn := 0; !position.Result().Over(); turn++ {
		position = position.Rolled(stream.Roll(turn))
		best := bestLines(f.engine, position, 1)[0].Moves[0]
		if turn >= from && f.isPuzzle(position, best) {
			return position, best, true
		}
		position = position.After(best.(tavla.Move))
	}
	return position, nil, false
}

func (f finder) isPuzzle(position tavla.Position, best game.Move) bool {
	if board := position.Board(); !board.Contact() || len(position.Plays()) < fewestMoves {
		return false
	}
	for _, player := range f.naive {
		if bestLines(player, position, 1)[0].Moves[0] == best {
			return false
		}
	}
	// Every depth must agree, so that a better network is unlikely to differ.
	for n, lead := range []float64{clearLead / 2, clearLead * 3 / 4, clearLead} {
		lines := bestLines(f.engine, position, n+1)
		first, second := lines[0].Score.Chances.Equity, lines[1].Score.Chances.Equity
		if lines[0].Moves[0] != best || first-second < lead || max(first, -first) > openGame {
			return false
		}
	}
	return true
}

func bestLines(player *ai.Engine, position tavla.Position, depth int) []ai.Line {
	request := ai.Request{History: game.NewHistory(position), Limits: ai.Limits{Depth: depth}, MultiPV: 2}
	report, err := player.Search(context.Background(), request, nil)
	if err != nil {
		log.Fatal(err)
	}
	return report.Lines
}
