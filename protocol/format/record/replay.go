package record

import (
	"fmt"
	"slices"

	"zar/engine/game"
	"zar/engine/tavla"
)

// replay holds a script to the rules.
func replay(s *script, options Options) (*Match, error) {
	g, rules, err := s.rules(options)
	if err != nil {
		return nil, err
	}
	if rules.MatchLength > tavla.MaxMatchLength {
		return nil, fmt.Errorf("the match to %d is longer than the limit of %d points; a length of 0 means points play", rules.MatchLength, tavla.MaxMatchLength)
	}
	_, stated, _ := statedRules(s.tags)
	m := &Match{Game: g, Rules: rules, Cube: s.usesCube() || stated.Cube, Analysed: s.analysed, Notices: s.notices, Faults: s.faults, cutOff: s.cutOff}
	m.takeNames(s)
	for i := range s.games {
		script := &s.games[i]
		if i+1 < len(s.games) && scoresShowResult(script.score, s.games[i+1].score).Over() {
			script.ending = nil
		}
		var played Game
		if onBoard(g) {
			played = m.replayTavla(script)
		} else {
			played = m.replayWithoutDice(script)
		}
		played.Pair, played.Leg, played.Comment = script.pair, script.leg, script.comment
		m.Games = append(m.Games, played)
	}
	if m.trustScores(); !stated.Cube && findTag(s.tags, "Jacoby") == "" && m.showsJacoby() {
		s.tags = append(s.tags, Tag{"Jacoby", "On"})
		return replay(s, options)
	}
	return m, nil
}

// showsJacoby reports whether a mars scored 1 because nobody doubled. A .mat from gnubg has no other sign of that rule.
func (m *Match) showsJacoby() bool {
	return m.Cube && m.Rules.MatchLength == 0 && onBoard(m.Game) && slices.ContainsFunc(m.Games, func(g Game) bool {
		return g.Result.Points == 1 && g.loss() >= tavla.MarsLoss && !g.doubled()
	})
}

// trustScores takes a game's result from the score of the next, since which
// column "Wins" stands in is the first thing that an editor or a mailer spoils.
func (m *Match) trustScores() {
	for i := 1; i < len(m.Games); i++ {
		before, after := &m.Games[i-1], &m.Games[i]
		if result := scoresShowResult(before.Score, after.Score); result.Over() && after.Number == before.Number+1 {
			before.Result = result
		}
	}
}

// scoresShowResult returns the win that leads from one score to the next, or the zero Result.
func scoresShowResult(before, after [2]int) game.Result {
	for side := range game.P2 + 1 {
		if gain := after[side] - before[side]; gain > 0 && after[side.Other()] == before[side.Other()] {
			return game.Win(side, gain)
		}
	}
	return game.Result{}
}

func (m *Match) noticef(g *scriptGame, e entry, format string, args ...any) {
	if len(m.Notices) < maxComplaints {
		m.Notices = append(m.Notices, g.place(e)+fmt.Sprintf(format, args...))
	}
}

// place names an entry's place in the file. A binary file has no lines.
func (g *scriptGame) place(e entry) string {
	if e.line == 0 {
		return fmt.Sprintf("game %d, move %d: ", g.number, e.move)
	}
	return fmt.Sprintf("game %d, move %d, line %d: ", g.number, e.move, e.line)
}

func (m *Match) faultf(g *scriptGame, e entry, format string, args ...any) {
	switch place := g.place(e); {
	case len(m.Faults) < maxComplaints:
		m.Faults = append(m.Faults, place+fmt.Sprintf(format, args...))
	case len(m.Faults) == maxComplaints:
		m.Faults = append(m.Faults, place+fmt.Sprintf("only the first %d faults are listed", maxComplaints))
	}
}

const restSkipped = "; the rest of the game is skipped"

func (m *Match) replayWithoutDice(g *scriptGame) Game {
	start, err := m.Game.Start(game.Setup{})
	if g.start != "" {
		start, err = m.Game.Parse(g.start, m.Rules)
	}
	if err != nil {
		m.faultf(g, entry{line: g.line}, "%v"+restSkipped, err)
		return Game{Number: g.number, Score: g.score}
	}
	history := game.NewHistory(start)
	for _, e := range g.entries {
		if history.Result().Over() {
			m.faultf(g, e, "the game is already over")
			break
		}
		move, err := history.Position().ParseMove(e.text)
		if err != nil {
			m.faultf(g, e, "illegal move by %s: %v"+restSkipped, m.quoted(history.Position().Turn()), err)
			break
		}
		history.Play(move)
	}
	played := GameOf(g.number, history)
	for n := range played.Turns {
		played.Turns[n].Comment, played.Turns[n].Thought = g.entries[n].comment, g.entries[n].thought
	}
	if played.Score = g.score; !played.Result.Over() {
		if played.Result = g.result; g.ending != nil {
			played.Result = m.guessResult(g, history.Position().Turn().Other())
		}
	}
	return played
}

func (m *Match) quoted(side game.Side) string { return fmt.Sprintf("%.40q", m.Players[side]) }
