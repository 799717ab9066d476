package record

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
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
			s.cutOff = !errors.Is(err, io.EOF)
			found(&s)
			if !s.cutOff {
				return nil
			}
			return err
		}
	}
}

func ledgerScript(g *ledger.Game) (script, error) {
	rules, err := games.Find(g.Run.Game)
	if err != nil {
		return script{}, err
	}
	tags := []Tag{{"Zar", strconv.Itoa(Version)}, {"Rules", games.RulesName(rules, g.Run.Rules())}}
	return script{players: g.Players, length: g.Run.MatchLength, tags: tags}, nil
}

func isDiced(g *ledger.Game) bool {
	played, _ := games.Find(g.Run.Game) // ledgerScript refuses an unknown one
	return onBoard(played)
}

func (s *script) goesOnWith(g *ledger.Game) bool {
	if g.Run.MatchLength > 0 {
		return g.Players == s.players && g.Round == len(s.games)+1
	}
	samePair := g.Players == s.players || g.Players == [2]string{s.players[1], s.players[0]}
	return samePair && isDiced(g) && len(s.games) < maxSeries && s.entries+maxGameTurns <= maxMatchTurns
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
	added.start, added.result, added.pair, added.leg = g.Start, g.Outcome(), g.Pair, g.Leg
	side, diced := game.P1, isDiced(g)
	if diced {
		if side, err = s.startLedgerGame(g, line); err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		}
		if s.length == 0 {
			added.score = score
		}
	}
	for n, move := range g.Moves {
		e := entry{text: move}
		if diced {
			e = ledgerEntry(move)
		}
		e.side, e.move, e.line = side, n+1, line
		if n < len(g.Thoughts) && g.Thoughts[n].String() != "" {
			e.thought = &g.Thoughts[n]
		}
		if err := s.add(e); err != nil {
			return err
		}
		side = side.Other()
	}
	return nil
}

// startLedgerGame sets up a Tavla game, with the sides as the series has them. It returns the side that acts first.
func (s *script) startLedgerGame(g *ledger.Game, line int) (game.Side, error) {
	played, _ := games.Find(g.Run.Game)
	start, err := played.(tavla.Game).Variant.ParsePosition(g.Start, g.Run.Rules())
	if err != nil {
		return 0, err
	}
	added, side, cube := s.game(), start.Turn(), start.Cube()
	if added.score = start.Score(); g.Players != s.players {
		if winner, won := added.result.Winner(); won {
			added.result = game.Win(winner.Other(), added.result.Points)
		}
		if side = side.Other(); cube.Owned {
			cube.Owner = cube.Owner.Other()
		}
	}
	added.entries = append(added.entries, entry{kind: setUp, board: new(seenBy(side, start.Board())), line: line})
	if start.Rules().Cube {
		added.crawford = &cube.Crawford
		added.entries = append(added.entries, cubeAt(cube, line))
	}
	if cube.Offered {
		added.entries = append(added.entries, entry{kind: double, side: side.Other(), line: line})
	}
	return side, nil
}

func ledgerEntry(move string) entry {
	if cube, ok := cubeKind(move); ok {
		return entry{kind: cube}
	}
	roll, steps, found := strings.Cut(move, ":")
	if !found {
		return entry{text: move}
	}
	e := entry{text: steps}
	e.roll, _ = dice.Parse(roll) // the replay refuses a move without its roll
	return e
}

func scoreAfter(score [2]int, result game.Result) [2]int {
	if winner, won := result.Winner(); won {
		score[winner] += result.Points
	}
	return score
}
