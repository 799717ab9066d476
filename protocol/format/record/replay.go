package record

import (
	"fmt"
	"slices"
	"strings"

	"zar/engine/game"
	"zar/engine/tavla"
)

// replay holds a script to the rules: those that the user named, else those that it states, else a guess.
func replay(s *script, named string) (*Match, error) {
	g, rules, err := statedRules(s.tags)
	if err != nil {
		return nil, err
	}
	if g == nil || isTavla(g) {
		if g == nil && s.looksLikeBackgammon() {
			rules = game.Rules{OpeningDice: true, TripleMars: true}
		}
		if named != "" {
			if _, rules, err = ParseRules(named); err != nil {
				return nil, err
			}
		}
		g, rules.MatchLength = tavla.Game{}, s.length
	}
	m := &Match{Game: g, Rules: rules, Players: s.players, Cube: s.usesCube(), Notices: s.notices, Faults: s.faults}
	m.Tags = slices.DeleteFunc(s.tags, isOwnTag)
	for side, name := range m.Players {
		if strings.TrimSpace(name) == "" {
			m.Players[side] = game.Side(side).String()
		}
	}
	for i := range s.games {
		if isTavla(g) {
			m.Games = append(m.Games, m.replayTavla(&s.games[i]))
		} else {
			m.Games = append(m.Games, m.replayWithoutDice(&s.games[i]))
		}
		s.games[i].entries = nil
	}
	m.trustScores()
	return m, nil
}

// isOwnTag tells the tags that a Match holds in its other fields, and that the writers make anew.
func isOwnTag(tag Tag) bool {
	name := strings.ToLower(tag.Name)
	return strings.HasPrefix(name, "player ") || slices.Contains([]string{"zar", "rules", "variation", "cube", "cubelimit"}, name)
}

// trustScores takes a game's result from the score of the next, since which
// column "Wins" stands in is the first thing that an editor or a mailer spoils.
func (m *Match) trustScores() {
	for i := 1; i < len(m.Games); i++ {
		before, after := m.Games[i-1].Score, m.Games[i].Score
		for side := range game.P2 + 1 {
			if gain := after[side] - before[side]; gain > 0 && after[side.Other()] == before[side.Other()] && m.Games[i].Number == m.Games[i-1].Number+1 {
				m.Games[i-1].Result = game.Win(side, gain)
			}
		}
	}
}

func (m *Match) faultf(g *scriptGame, e entry, format string, args ...any) {
	switch place := fmt.Sprintf("game %d, move %d, line %d: ", g.number, e.move, e.line); {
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
	if played.Score = g.score; !played.Result.Over() {
		played.Result = g.result
	}
	return played
}

func (m *Match) quoted(side game.Side) string { return fmt.Sprintf("%.40q", m.Players[side]) }
