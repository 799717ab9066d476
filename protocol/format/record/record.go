// Package record reads and writes match files.
//
// [Read] tells the formats apart by their content: the .mat text of Jellyfish,
// Snowie, gnubg, eXtreme Gammon and the playing sites, gnubg's SGF and .gam,
// eXtreme Gammon's .xg and .xgp, a Snowie position, Little Golem's Tzaar games,
// and the record of "zar match". Each is first taken down as a script of what the
// file says. One replay then holds the script to the rules, so that all formats
// treat an illegal play alike, and gives a [Match].
//
// [WriteMAT] writes a match of any game so that Read gives it back, house rules
// and tags included. [WriteSGF] writes SGF, and a [Conversion] also lists positions.
package record

import (
	"zar/engine/game"
	"zar/engine/games"
	"zar/engine/tavla"
	"zar/protocol/format/ledger"
)

// Version is the version of our additions to .mat and SGF, which the tag "Zar"
// carries. Version 2 added the cube's rules and stakes.
const Version = 2

// Limits of a file. The record of "zar match" may have any size.
const (
	maxFileBytes    = 128 << 20
	maxNodes        = 5_000_000
	maxMatches      = 100_000
	maxGames        = 10_000
	maxGameTurns    = 2 * ledger.MaxTurns // a game's set-ups and cube actions count too
	maxMatchTurns   = 500_000
	maxNesting      = 1000
	maxTags         = 1000
	maxComplaints   = 1000
	maxNameRunes    = 100
	maxTagValRunes  = 1000
	maxCommentBytes = 16 << 10
)

// Match is a match, or a series of games for points, between two players.
type Match struct {
	Game game.Game
	// Rules are the terms as they were played. See [Match.JudgedRules].
	Rules game.Rules
	// Players are the names of p1 and p2.
	Players [2]string
	// Tags are the file's other facts, such as Event and EventDate.
	Tags  []Tag
	Games []Game
	// Cube tells that the file had the doubling cube. Rules.Cube tells whether it
	// is judged with it, which it is unless the reader was given rules without the cube.
	Cube bool
	// Analysed tells that the file held a program's analysis, which is not kept.
	Analysed bool
	// Notices say what reading passed over, and Faults what was wrong, such as an illegal play.
	Notices, Faults []string

	cutOff bool // an error ended the file's reading within the match
}

// Game is one game of a match.
type Game struct {
	// Number counts the games of a file from 1.
	Number int
	// Score is the match score before the game, by side.
	Score [2]int
	Turns []Turn
	// Result is the result as it was scored, also by resignation. It is zero for a game that was left.
	Result game.Result
	// Pair and Leg are those of a tournament's game, and else 0.
	Pair, Leg int
	// Comment is what the file says of the game as a whole. It may have several lines.
	Comment string

	// broken tells that the turns end at a fault of the file, and not where the game did.
	broken   bool
	crawford bool
	cube     []cubeEvent
}

// Turn is a position with what was played in it.
type Turn struct {
	// Position has the turn's roll, in a game with dice.
	Position game.Position
	// Move is nil if the play was illegal, or if the record ends before it. Under
	// the rule Cube it may be a [game.CubeAction]; a chance to double that was let go by is no turn.
	Move game.Move
	// Number counts a game's turns from 1, but for cube actions: they have the number of the roll that follows.
	Number int
	// Comment is what the file says of the turn. It may have several lines.
	Comment string
	// Thought is what the engine that made the move said of its search, or nil.
	Thought *ledger.Thought
	// Analysis is a review's verdict for [WriteSGF], or nil. No reader sets it.
	Analysis *Analysis

	illegal bool
	steps   tavla.Play // of an illegal play, if they are known
}

// cubeEvent is what happened to the cube without being a turn: any action under rules
// without the cube, an illegal one, a raccoon, or a setCube. It is kept to be written again.
type cubeEvent struct {
	before int // the index of the next turn
	side   game.Side
	kind   kind
	cube   game.Cube // of a setCube
}

// GameOf returns the record of a history, as the game with that number. The
// caller sets the Result of a game that was resigned.
func GameOf(number int, history *game.History) Game {
	record := gameFrom(history.At(0))
	record.Number, record.Result = number, history.Result()
	if start, ok := history.At(0).(tavla.Position); ok && start.MustDecide() {
		record.add(Turn{Position: start.BeforeDouble(), Move: game.Double})
	}
	for n := range history.Len() {
		record.add(Turn{Position: history.At(n), Move: history.Move(n)})
	}
	return record
}

// GameOfTurns returns the record of turns that have their numbers. The caller sets all that they do not tell.
func GameOfTurns(turns []Turn) Game {
	if len(turns) == 0 {
		return Game{}
	}
	record := gameFrom(turns[0].Position)
	record.Turns = turns
	return record
}

// gameFrom returns a game without turns that has a position's score and cube.
func gameFrom(start game.Position) (record Game) {
	if scored, ok := start.(game.Scored); ok {
		record.Score = scored.Score()
	}
	if start, ok := start.(tavla.Position); ok {
		cube := start.BeforeDouble().Cube()
		record.crawford = cube.Crawford
		if cube.Value > 1 || cube.Owned {
			record.cube = []cubeEvent{{kind: setCube, cube: cube}}
		}
	}
	return record
}

// add gives a turn its number, and appends it.
func (g *Game) add(turn Turn) {
	turn.Number = 1
	if n := len(g.Turns); n > 0 {
		if turn.Number = g.Turns[n-1].Number; !g.Turns[n-1].isDecision() {
			turn.Number++
		}
	}
	g.Turns = append(g.Turns, turn)
}

func (t *Turn) isDecision() bool {
	_, ok := t.Move.(game.Decision)
	return ok
}

// Resigned reports whether the game has a winner, but neither the board nor a drop ended it.
func (g *Game) Resigned() bool {
	if _, won := g.Result.Winner(); !won || len(g.cube) > 0 && g.cube[len(g.cube)-1].kind == drop {
		return false
	}
	n := len(g.Turns) - 1
	return n < 0 || g.Turns[n].Move == nil || !g.Turns[n].Position.Play(g.Turns[n].Move).Result().Over()
}

// ResignedAt returns the position in which a game on Tavla's board was given up. It reports false if it was not,
// if the file does not show where, or if its points count a cube that the rules leave out. A tournament's games are adjudicated, and never given up.
func (m *Match) ResignedAt(g *Game) (game.Position, bool) {
	if !onBoard(m.Game) || !g.Resigned() || len(g.Turns) == 0 || g.broken || g.Pair != 0 || !m.Rules.Cube && len(g.cube) > 0 {
		return nil, false
	}
	last := g.Turns[len(g.Turns)-1]
	if last.Move == nil {
		return last.Position, !last.illegal
	}
	return last.Position.Play(last.Move), true
}

// History returns what a search must know of the game before turn n, from 0:
// the turns since the last one that cannot be undone.
func (g *Game) History(n int) *game.History {
	first := n
	if position, ok := g.Turns[n].Position.(game.Repeatable); ok {
		first = max(n-position.Quiet(), 0)
	}
	history := game.NewHistory(g.Turns[first].Position)
	for _, turn := range g.Turns[first:n] {
		history.Play(turn.Move)
	}
	return history
}

// JudgedRules are the rules of the match's positions. A match whose cube is left out is judged as points play.
func (m *Match) JudgedRules() game.Rules {
	rules := m.Rules.InForce()
	if m.Cube && !rules.Cube {
		rules.MatchLength = 0
	}
	return rules.InForce()
}

// hadCube reports whether the players had the cube, or are judged as if they had.
func (m *Match) hadCube() bool { return m.Cube || m.Rules.Cube }

// RulesName names the game and its house rules, as [games.RulesName] does.
func (m *Match) RulesName() string { return games.RulesName(m.Game, m.Rules) }

// isTavla reports whether a game is the one that SGF can hold and gnubg can play.
func isTavla(g game.Game) bool { return g == tavla.Game{} }
