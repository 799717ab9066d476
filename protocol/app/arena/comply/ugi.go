package comply

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/ledger"
	"zar/protocol/internal/peer"
	"zar/protocol/ugi/client"
)

func ugiChecks(g game.Game) []check {
	shallow := ledger.Limit{Depth: 1}
	checks := []check{{"a legal move at each turn of a game", true, shallow, playsWholeGame(askMove)}}
	if game.PositionsAre[tavla.Position](g) {
		checks = append(checks, check{"a legal move from the bar, in the bear-off and when blocked", true, shallow, playsHardPositions(askMove)})
	}
	return append(checks, []check{
		{"one bestmove for one go", true, shallow, answersOnce},
		{"go nodes", true, ledger.Limit{Nodes: 1000}, answersOnce},
		{"go movetime, in time", true, ledger.Limit{MoveTime: 100}, answersWithin(100 * time.Millisecond)},
		{"go on a clock, in time", true, ledger.Limit{Clock: 500}, answersWithin(500 * time.Millisecond)},
		{"id name", false, shallow, hasName},
		{"query p1turn, gameover and result", false, shallow, answersQueries},
		{"isready and stop during go infinite", false, shallow, stops},
		{"an unknown command does no harm", false, shallow, survivesNonsense},
		{"quit", false, shallow, quits},
	}...)
}

func answersWithin(allowance time.Duration) func(*subject) error {
	return func(s *subject) error {
		history, err := s.start()
		if err == nil {
			clocks := peer.Clocks{Left: [2]time.Duration{allowance, allowance}}
			_, _, err = s.answer(history, clocks, allowance+s.config.TimeMargin)
		}
		return err
	}
}

// answersQueries goes through a game as cutegames does, and looks at its first turns and its end.
func answersQueries(s *subject) error {
	history, err := s.start()
	if err != nil {
		return err
	}
	position := "position startpos"
	for {
		result := history.Result()
		expected := [][2]string{{"gameover", strconv.FormatBool(result.Over())}, {"result", result.Outcome.String()}}
		if !result.Over() {
			expected = append(expected, [2]string{"p1turn", strconv.FormatBool(history.Position().Turn() == game.P1)})
		}
		for _, query := range expected {
			if history.Len() > 2 && !result.Over() {
				break
			}
			answer, err := s.ask("response", position, "query "+query[0])
			if err != nil {
				return err
			}
			if answer != query[1] {
				return fmt.Errorf("answered %.40q to query %s, not %q", answer, query[0], query[1])
			}
		}
		if result.Over() || history.Len() == longestGame {
			return nil
		}
		if history.Len() == 0 {
			position += " moves"
		}
		history.SetRoll(stream.Roll(history.Len()))
		moves := slices.Collect(history.Position().Moves())
		move := moves[history.Len()*7%len(moves)]
		history.Play(move)
		position += " " + move.String()
	}
}

func stops(s *subject) error {
	history, err := s.start()
	if err != nil {
		return err
	}
	if _, err := s.ask("readyok", append(client.Position(history), "go infinite", "isready")...); err != nil {
		return err
	}
	answer, err := s.ask("bestmove", "stop")
	if err == nil {
		_, err = peer.Judge(history.Position(), client.WithoutPonder(answer))
	}
	return err
}
