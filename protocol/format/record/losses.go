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
	if format != "positions" && isTavla(m.Game) {
		remarks = append(remarks, m.misreadByGNUBG(format == "mat")...)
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

// misreadByGNUBG tells where gnubg would score the match otherwise. It scores
// every game anew from its board, and in a .mat it follows none of the tags.
func (m *Match) misreadByGNUBG(mat bool) []string {
	var remarks []string
	report := func(format string, misread func(g Game) bool, games []Game) {
		if n := slices.IndexFunc(games, misread); n >= 0 {
			remarks = append(remarks, fmt.Sprintf(format, games[n].Number))
		}
	}
	length := m.Rules.MatchLength
	tripled := func(g Game) bool {
		return !m.Rules.TripleMars && g.loss() == tavla.TripleLoss && (g.doubled() || !m.stakes().Jacoby)
	}
	report("gnubg counts the mars of game %d three times and not twice, since the loser has a checker on the bar or in the winner's home", tripled, m.Games)
	if !mat {
		return remarks
	}
	report("gnubg ends the match at the mars of game %d and reads no further: from SGF it reads every game", func(g Game) bool {
		winner, _ := g.Result.Winner()
		return tripled(g) && length > 0 && g.Score[winner]+g.Result.Points*3/2 >= length
	}, m.Games[:len(m.Games)-1])
	mars := "mars"
	if m.Rules.OpeningDice && m.Rules.TripleMars {
		mars = "gammon"
	}
	report(`gnubg counts the `+mars+` of game %d as 1 point unless "set jacoby off" comes before the import: SGF needs no such step`, func(g Game) bool {
		return length == 0 && g.Result.Points > 1 && !g.doubled() && !g.hasAutomaticDouble() && !m.stakes().Jacoby
	}, m.Games)
	report("gnubg does not see the automatic double of game %d: from SGF it does", func(g Game) bool { return g.hasAutomaticDouble() }, m.Games)
	report("gnubg takes game %d for the Crawford game: from SGF it does not", func(g Game) bool {
		return !g.crawford && slices.Min(g.Score[:]) < length-1
	}, m.firstAtMatchPoint())
	return remarks
}

// firstAtMatchPoint returns the first game of a match with the cube in which a side is one point short, or none.
func (m *Match) firstAtMatchPoint() []Game {
	n := slices.IndexFunc(m.Games, func(g Game) bool { return slices.Max(g.Score[:]) == m.Rules.MatchLength-1 })
	if n < 0 || !m.hadCube() {
		return nil
	}
	return m.Games[n : n+1]
}

// hasAutomaticDouble reports whether the cube was set to more than 1 in the middle.
func (g *Game) hasAutomaticDouble() bool {
	return slices.ContainsFunc(g.cube, func(e cubeEvent) bool { return e.kind == setCube && !e.cube.Owned && e.cube.Value > 1 })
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
		return end.Variant().Loss(&loser)
	}
	return 0
}
