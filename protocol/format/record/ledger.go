package record

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"zar/ai/players"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/ledger"
)

// maxSeries is the most games for points that are joined into one series. It keeps the memory flat.
const maxSeries = 1000

// readLedger reads the record of "zar match". Tavla games for points that
// follow each other between the same two engines become one series.
func readLedger(input io.Reader, found func(*script) bool) error {
	lines := ledger.NewReader(input)
	var s script
	var run *ledger.Run
	for {
		g, err := lines.Next()
		if err == nil && (g.Run != run || !s.goesOnWith(g)) {
			if !found(&s) {
				return nil
			}
			s, err = ledgerScript(g)
			run = g.Run
		}
		if err == nil {
			err = s.addLedgerGame(g, lines.Line())
		}
		if err != nil {
			if found(&s); errors.Is(err, io.EOF) {
				return nil
			}
			return err
		}
	}
}

func ledgerScript(g *ledger.Game) (script, error) {
	entry, err := players.Find(g.Run.Game)
	if err != nil {
		return script{}, err
	}
	tags := []Tag{{"Zar", strconv.Itoa(Version)}, {"Rules", NameRules(entry.Game, g.Run.Rules())}}
	return script{players: g.Players, length: g.Run.MatchLength, tags: tags}, nil
}

func (s *script) goesOnWith(g *ledger.Game) bool {
	if g.Run.MatchLength > 0 {
		return g.Players == s.players && g.Round == len(s.games)+1
	}
	samePair := g.Players == s.players || g.Players == [2]string{s.players[1], s.players[0]}
	return samePair && g.Run.Game == tavla.Game{}.Name() && len(s.games) < maxSeries
}

func (s *script) addLedgerGame(g *ledger.Game, line int) error {
	var score [2]int
	if last := s.game(); last != nil {
		score = scoreAfter(last.score, last.result)
	}
	added, err := s.addGame(0, line)
	if err != nil {
		return err
	}
	added.start, added.result = g.Start, g.Outcome()
	side := game.P1
	if g.Run.Game == (tavla.Game{}).Name() {
		start, err := tavla.ParsePosition(g.Start, g.Run.Rules())
		if err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		}
		side, added.score = start.Turn(), start.Score()
		if s.length == 0 {
			added.score = score
		}
		if winner, won := added.result.Winner(); g.Players != s.players {
			if side = side.Other(); won {
				added.result = game.Win(winner.Other(), added.result.Points)
			}
		}
		added.entries = append(added.entries, entry{kind: setUp, board: new(seenBy(side, start.Board())), line: line})
	}
	for n, move := range g.Moves {
		e := entry{side: side, text: move, move: n + 1, line: line}
		if roll, steps, found := strings.Cut(move, ":"); found {
			e.roll, _ = dice.Parse(roll) // the replay refuses a move without its roll
			e.text = steps
		}
		if err := s.add(e); err != nil {
			return err
		}
		side = side.Other()
	}
	return nil
}

func scoreAfter(score [2]int, result game.Result) [2]int {
	if winner, won := result.Winner(); won {
		score[winner] += result.Points
	}
	return score
}
