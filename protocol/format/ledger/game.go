// Package ledger reads and writes the record of a tournament.
//
// The record is JSON Lines, one [Game] to a line. Each line stands alone: it
// holds the format's version, the terms of its [Run] and every move. So records
// can be joined with cat and filtered with grep or jq.
//
// Games come in pairs of two legs, on the same dice or opening with the sides
// swapped. A leg is one game, or in match play the games of one match.
package ledger

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/engine/games"
)

// The name that every line starts with, and the newest version.
const (
	Format  = "zar-match"
	Version = 2
)

// Limits of a record.
const (
	MaxLineBytes = 4 << 20
	MaxTurns     = 10_000
	MaxPairs     = 500_000_000
	MaxEngines   = 100
)

// Game is one line of a record. Arrays of two are by side: p1, then p2.
type Game struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	// Players are the names of two of the run's engines.
	Players [2]string `json:"players"`
	// Pair counts, from 1, the pairs that these two engines play.
	Pair int `json:"pair"`
	// Leg is 1 if the engine that the run lists first is p1, and else 2.
	Leg int `json:"leg"`
	// Round counts the games of a match from 1. It is 1 for a single game.
	Round int `json:"round"`
	// Last tells that the game ends its leg, so that its winner wins the leg.
	Last bool `json:"last"`
	// Result is "p1win", "p2win" or "draw", and Points is what the winner scores.
	Result  string   `json:"result"`
	Points  int      `json:"points"`
	Forfeit *Forfeit `json:"forfeit,omitempty"`
	// Adjudicated tells that the result is the one that the engines' scores agreed on.
	Adjudicated bool `json:"adjudicated,omitempty"`
	// Cube is the value of the cube at the end, if it was turned. A double that was dropped does not count.
	Cube int `json:"cube,omitempty"`
	// Luck is what the dice were worth to p1 in points, and MatchLuck in chances of winning the match.
	Luck      float64 `json:"luck,omitempty"`
	MatchLuck float64 `json:"match_luck,omitempty"`
	// UnitLuck, with the cube, is Luck with each roll counted as if the cube were on 1.
	UnitLuck float64 `json:"unit_luck,omitempty"`
	// Asked counts the moves that each engine was asked for, AskedCube its cube decisions, and CPU the microseconds that it used.
	Asked     [2]int   `json:"asked"`
	AskedCube [2]int   `json:"asked_cube,omitzero"`
	CPU       [2]int64 `json:"cpu_us"`
	// Start is the first position, with the match score.
	Start string `json:"start"`
	// Opening is the number of Moves that the manager chose.
	Opening int `json:"opening,omitempty"`
	// Moves are the turns: moves with their dice, and "double", "take", "drop" or "beaver".
	Moves []string `json:"moves"`
	// Thoughts, if there are any, has one entry for each of the Moves. Those of the opening are zero.
	Thoughts []Thought `json:"thoughts,omitempty"`
	Run      *Run      `json:"run"`
}

// Thought is what an engine said of the search for one turn, and how long that took. What it did not say is zero.
type Thought struct {
	// CP is the score for the side that moves, in the game's small unit: in Tavla, a thousandth of a point.
	CP *int `json:"cp,omitempty"`
	// Mate takes the place of CP: a proven end in so many turns of the side that moves, negative for a loss.
	Mate  int   `json:"mate,omitempty"`
	Depth int   `json:"depth,omitempty"`
	Nodes int64 `json:"nodes,omitempty"`
	// Time is the manager's wait for the answer, in microseconds.
	Time int64 `json:"time_us,omitempty"`
}

// String writes what is known, like "score +31, depth 3, 5120 nodes, 1.2 ms". It is "" for the zero Thought.
func (t Thought) String() string {
	var parts []string
	if t.Mate != 0 {
		parts = append(parts, fmt.Sprintf("mate %+d", t.Mate))
	} else if t.CP != nil {
		parts = append(parts, fmt.Sprintf("score %+d", *t.CP))
	}
	if t.Depth > 0 {
		parts = append(parts, fmt.Sprintf("depth %d", t.Depth))
	}
	if t.Nodes > 0 {
		parts = append(parts, fmt.Sprintf("%d nodes", t.Nodes))
	}
	if t.Time > 0 {
		parts = append(parts, fmt.Sprintf("%.1f ms", float64(t.Time)/1000))
	}
	return strings.Join(parts, ", ")
}

// Forfeit tells how the loser lost a game that was not played out.
type Forfeit struct {
	// Kind is "illegal", "crash", "hang", "time" or "flood".
	Kind   string `json:"kind"`
	Detail string `json:"detail"`
}

// Outcome returns the result as the manager gave it, which after a forfeit or an adjudication is not the board's.
func (g *Game) Outcome() game.Result {
	for _, outcome := range [...]game.Outcome{game.P1Win, game.P2Win, game.Draw} {
		if g.Result == outcome.String() {
			return game.Result{Outcome: outcome, Points: g.Points}
		}
	}
	return game.Result{}
}

// Replay plays the moves by the rules, and refuses an illegal one.
func (g *Game) Replay() (*game.History, error) {
	rules, err := games.Find(g.Run.Game)
	if err != nil {
		return nil, err
	}
	start, err := rules.Parse(g.Start, g.Run.Rules())
	if err != nil {
		return nil, err
	}
	history := game.NewHistory(start)
	for i, text := range g.Moves {
		if history.Result().Over() {
			return nil, fmt.Errorf("move %d comes after the end of the game", i+1)
		}
		move, err := history.Position().ParseMove(text)
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
		history.Play(move)
	}
	return history, nil
}

// check refuses a line whose fields cannot have come from a tournament.
func (g *Game) check() error {
	result := g.Outcome()
	_, won := result.Winner()
	p1, p2 := g.Run.Index(g.Players[0]), g.Run.Index(g.Players[1])
	switch {
	case p1 < 0 || p2 < 0 || p1 == p2:
		return fmt.Errorf("the players %.40q are not two of the run's engines", g.Players)
	case g.Pair < 1 || g.Pair > MaxPairs:
		return fmt.Errorf("pair %d is not from 1 to %d", g.Pair, MaxPairs)
	case g.Leg != 1 && g.Leg != 2 || (g.Leg == 1) != (p1 < p2):
		return fmt.Errorf("leg %d does not suit the order of the players", g.Leg)
	case g.Round < 1 || g.Run.MatchLength == 0 && (g.Round > 1 || !g.Last):
		return fmt.Errorf("round %d, with last %t, does not suit the match length", g.Round, g.Last)
	case !result.Over():
		return fmt.Errorf("the result %.40q is not p1win, p2win or draw", g.Result)
	case g.Cube < 0 || g.Cube > game.MaxCube || g.Cube&(g.Cube-1) != 0 || g.Cube > 0 && !g.Run.Cube:
		return fmt.Errorf("the cube cannot be on %d", g.Cube)
	case g.Points < 0 || g.Points > 3*max(g.Cube, 1) || won != (g.Points > 0):
		return fmt.Errorf("%s cannot be worth %d points", g.Result, g.Points)
	case g.Forfeit != nil && !won:
		return errors.New("a forfeit needs a winner")
	}
	return g.checkFigures()
}

func (g *Game) checkFigures() error {
	const most = 1e6 // far beyond any luck, and small enough for exact sums
	counts := []int{g.Asked[0], g.Asked[1], g.AskedCube[0], g.AskedCube[1]}
	switch {
	case len(g.Moves) > MaxTurns:
		return fmt.Errorf("the game has over %d moves", MaxTurns)
	case len(g.Thoughts) > 0 && len(g.Thoughts) != len(g.Moves):
		return fmt.Errorf("there are %d thoughts for %d moves", len(g.Thoughts), len(g.Moves))
	case g.Opening < 0 || g.Opening > len(g.Moves):
		return fmt.Errorf("the opening cannot have %d of %d moves", g.Opening, len(g.Moves))
	case max(math.Abs(g.Luck), math.Abs(g.MatchLuck), math.Abs(g.UnitLuck)) > most:
		return errors.New("the luck is out of range")
	case slices.Min(counts) < 0 || slices.Max(counts) > MaxTurns || min(g.CPU[0], g.CPU[1]) < 0:
		return errors.New("asked or cpu_us is out of range")
	}
	return nil
}
