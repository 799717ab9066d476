package record

import (
	"fmt"
	"slices"

	"zar/engine/game"
	"zar/engine/tavla"
)

// remarksFor returns the match's notices, and what it loses in a format: by itself, or on its way into gnubg.
func (m *Match) remarksFor(format string) []string {
	remarks := slices.Clone(m.Notices)
	if format == "positions" {
		remarks = m.Remarks() // the other formats keep the cube
	}
	if m.Analysed {
		remarks = append(remarks, "the file's analysis is dropped")
	}
	if count := m.comments(); count > 0 && format != "sgf" {
		dropped := fmt.Sprintf("%d comments are dropped", count)
		if count == 1 {
			dropped = "1 comment is dropped"
		}
		if isTavla(m.Game) {
			dropped += ": SGF keeps comments"
		}
		remarks = append(remarks, dropped)
	}
	if format == "mat" && isTavla(m.Game) {
		remarks = append(remarks, m.misreadByGNUBG()...)
	}
	return remarks
}

func (m *Match) comments() (count int) {
	for _, g := range m.Games {
		count += min(len(g.Comment), 1)
		for _, turn := range g.Turns {
			count += min(len(turn.Comment), 1)
		}
	}
	return count
}

// misreadByGNUBG tells where gnubg would score the match's .mat otherwise, since it follows none of the tags.
func (m *Match) misreadByGNUBG() []string {
	var remarks []string
	report := func(format string, misread func(g Game) bool, games []Game) {
		if n := slices.IndexFunc(games, misread); n >= 0 {
			remarks = append(remarks, fmt.Sprintf(format, games[n].Number))
		}
	}
	report("gnubg counts the mars of game %d as 3 points and reads no further: from SGF it reads every game", func(g Game) bool {
		winner, _ := g.Result.Winner()
		return !m.Rules.TripleMars && g.loss() == tavla.TripleLoss && !g.doubled() && g.Score[winner]+int(tavla.TripleLoss) == m.Rules.MatchLength
	}, m.Games[:len(m.Games)-1])
	report(`gnubg counts the mars of game %d as 1 point unless "set jacoby off" comes before the import: from SGF it counts it rightly`, func(g Game) bool {
		return m.Rules.MatchLength == 0 && g.Result.Points > 1 && !g.doubled() && !m.stakes().Jacoby
	}, m.Games)
	report("gnubg does not see the cube that game %d sets: from SGF it does", func(g Game) bool { return g.hasCubeSet() }, m.Games)
	report("gnubg takes game %d for the Crawford game: from SGF it does not", func(g Game) bool {
		return m.stakes().NoCrawford && slices.Max(g.Score[:]) == m.Rules.MatchLength-1 && slices.Min(g.Score[:]) < m.Rules.MatchLength-1
	}, m.Games)
	return remarks
}

// doubled reports whether anybody doubled.
func (g *Game) doubled() bool {
	return slices.ContainsFunc(g.cube, func(e cubeEvent) bool { return e.kind == double || e.cube.Owned }) ||
		slices.ContainsFunc(g.Turns, func(turn Turn) bool { return turn.Move == game.Double })
}

// loss returns how badly a game was lost on the board, or 0 if it did not end there.
func (g *Game) loss() tavla.Loss {
	winner, won := g.Result.Winner()
	if !won || len(g.Turns) == 0 {
		return 0
	}
	last := g.Turns[len(g.Turns)-1]
	move, ok := last.Move.(tavla.Move)
	if !ok {
		return 0
	}
	end := last.Position.(tavla.Position).After(move)
	if loser := end.Checkers(winner.Other()); end.Result().Over() {
		return loser.Loss()
	}
	return 0
}
