// Package record reads and writes match files.
//
// [Read] tells the formats apart by their content: the .mat text of Jellyfish,
// Snowie, gnubg, eXtreme Gammon and the playing sites, gnubg's SGF, a Snowie
// position, and the record of "zar match". Each is first taken down as a script
// of what the file says. One replay then holds the script to the rules, so that
// all formats treat an illegal play alike, and gives a [Match].
//
// [WriteMAT] writes a match of any game so that Read gives it back, house rules
// and tags included. [WriteSGF] and [WritePositions] write the other formats.
package record

import (
	"slices"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
)

// Version is the version of our additions to .mat and SGF, which the tag "Zar" carries.
const Version = 1

// Limits of a file. The record of "zar match" may have any size.
const (
	maxFileBytes   = 128 << 20
	maxLines       = 5_000_000 // and as many nodes of SGF
	maxMatches     = 100_000
	maxGames       = 10_000
	maxGameTurns   = 10_000
	maxMatchTurns  = 500_000
	maxNesting     = 1000
	maxTags        = 1000
	maxComplaints  = 1000
	maxNameRunes   = 100
	maxTagValRunes = 1000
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
	// Cube tells that the doubling cube was in use.
	Cube bool
	// Notices say what reading passed over, and Faults what was wrong, such as an illegal play.
	Notices, Faults []string
}

// Tag is one named fact about a match. The name holds no quotes or brackets.
type Tag struct{ Name, Value string }

// Game is one game of a match.
type Game struct {
	// Number counts the games of a file from 1.
	Number int
	// Score is the match score before the game, by side.
	Score [2]int
	Turns []Turn
	// Result is the result as it was scored, also by resignation. It is zero for a game that was left.
	Result game.Result

	cube []cubeAction
}

// Turn is a position with what was played in it.
type Turn struct {
	// Position has the turn's roll, in a game with dice.
	Position game.Position
	// Move is nil if the play was illegal, or if the record ends before it.
	Move game.Move

	illegal bool
	steps   tavla.Play // of an illegal play, if they are known
}

// cubeAction is kept only to be written again.
type cubeAction struct {
	before int // the index of the next turn
	side   game.Side
	kind   kind
}

// GameOf returns the record of a history, as the game with that number. The
// caller sets the Result of a game that was resigned.
func GameOf(number int, history *game.History) Game {
	record := Game{Number: number, Result: history.Result()}
	if scored, ok := history.At(0).(game.Scored); ok {
		record.Score = scored.Score()
	}
	for n := range history.Len() {
		record.Turns = append(record.Turns, Turn{Position: history.At(n), Move: history.Move(n)})
	}
	return record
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

// JudgedRules are the rules of the match's positions. A match with the cube, or
// one that is longer than Tavla's longest, is judged as points play.
func (m *Match) JudgedRules() game.Rules {
	rules := m.Rules
	if m.Cube || rules.MatchLength > tavla.MaxMatchLength {
		rules.MatchLength = 0
	}
	return rules
}

// RulesName names the game and its house rules, as [NameRules] does.
func (m *Match) RulesName() string { return NameRules(m.Game, m.Rules) }

// Tag returns the value of a tag, whose name may have any letter case, or "".
func (m *Match) Tag(name string) string { return findTag(m.Tags, name) }

func findTag(tags []Tag, name string) string {
	if i := slices.IndexFunc(tags, func(tag Tag) bool { return strings.EqualFold(tag.Name, name) }); i >= 0 {
		return tags[i].Value
	}
	return ""
}

func isTavla(g game.Game) bool { return g == tavla.Game{} }
