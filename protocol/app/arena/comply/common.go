package comply

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/internal/child"
	"zar/protocol/internal/peer"
)

// longestGame bounds the turns of a check's game.
const longestGame = 400

// stream gives the dice of every check.
const stream = dice.Stream("zar check")

// asker gets one legal move from the engine.
type asker func(*subject, *game.History) (game.Move, error)

// hardPositions are positions and rolls that a careless engine gets wrong.
func hardPositions(g game.Game) [][2]string {
	if g == (tavla.Game{Variant: tavla.Nardy}) {
		return [][2]string{
			{"AACA/z8AAID/Pw", "66"}, // two checkers leave the head
			{"AACA/z8AAID/Pw", "55"}, // only one does
			{"AAAQ/z8AQFDtPw", "41"}, // one route passes through a banned block
			{"4P8HgAD8+QMBAA", "65"}, // the last checker comes home and bears off
		}
	}
	return [][2]string{
		{"Np7BQSCYZ/AAWA", "53"}, // these three are the ones that bgci asks
		{"/z0AADDeaxsAAA", "55"},
		{"t02oASACAAAAAA", "51"},
		{"4HPwATDgc/ABMA", "65"}, // one checker may take both dice
		{"4HPwATDgc/ABUA", "66"}, // the checker on the bar cannot enter
		{"4HPwATDgc/ABUA", "61"}, // it enters with the lower die only
	}
}

func newGame(s *subject) error {
	_, err := s.start()
	return err
}

func hasName(s *subject) error {
	if s.ID == "" {
		return errors.New("sent no id name")
	}
	return nil
}

func (s *subject) start() (*game.History, error) {
	start, err := s.config.Game.Start(game.Setup{Rules: s.Config.Rules})
	if err != nil {
		return nil, err
	}
	history := game.NewHistory(start)
	history.SetRoll(stream.Roll(0))
	return history, s.NewGame(start)
}

// answer asks for a move and judges it. It returns the engine's spelling too.
func (s *subject) answer(history *game.History, clocks peer.Clocks, wait time.Duration) (game.Move, string, error) {
	answer, err := s.Decide(peer.Question{History: history, Clocks: clocks}, wait, child.Hang)
	if err != nil {
		return nil, "", err
	}
	move, err := peer.Judge(history.Position(), answer.Text)
	return move, answer.Text, err
}

func askMove(s *subject, history *game.History) (game.Move, error) {
	move, _, err := s.answer(history, peer.Clocks{}, s.config.Timeout)
	return move, err
}

// ask is one exchange that ends with a line that starts with the keyword. A bestmove before that is a fault.
func (s *subject) ask(keyword string, lines ...string) (rest string, err error) {
	stray := false
	err = s.Exchange(s.config.Timeout, child.Hang, func() (err error) {
		rest, err = s.Ask(keyword, func(word, _ string) { stray = stray || word == "bestmove" }, lines...)
		return err
	})
	if stray {
		return "", errors.New("sent a bestmove that was not due")
	}
	return rest, err
}

func playsWholeGame(ask asker) func(*subject) error {
	return func(s *subject) error {
		history, err := s.start()
		for err == nil && !history.Result().Over() && history.Len() < longestGame {
			history.SetRoll(stream.Roll(history.Len()))
			var move game.Move
			if move, err = ask(s, history); err == nil {
				history.Play(move)
			}
		}
		return err
	}
}

func playsHardPositions(ask asker) func(*subject) error {
	return func(s *subject) error {
		for _, hard := range hardPositions(s.config.Game) {
			position, positionErr := s.config.Game.Parse(hard[0], s.Config.Rules)
			roll, rollErr := dice.Parse(hard[1])
			if err := errors.Join(positionErr, rollErr); err != nil {
				return err
			}
			if err := s.NewGame(position); err != nil {
				return err
			}
			history := game.NewHistory(position)
			history.SetRoll(roll)
			if _, err := ask(s, history); err != nil {
				return err
			}
		}
		return nil
	}
}

func decidesCube(s *subject) error {
	history, err := s.start()
	if err != nil {
		return err
	}
	history.Play(slices.Collect(history.Position().Moves())[0]) // nobody may double before the opening roll
	for range 2 {
		answer, err := s.Decide(peer.Question{History: history, Cube: true}, s.config.Timeout, child.Hang)
		if err != nil {
			return err
		}
		if _, err := peer.JudgeCube(history.Position(), answer.Text); err != nil || game.MustDecide(history.Position()) {
			return err
		}
		history.Play(game.Double)
	}
	return nil
}

func answersOnce(s *subject) error {
	history, err := s.start()
	if err == nil {
		_, err = askMove(s, history)
	}
	if err == nil {
		_, err = s.ask("readyok", "isready")
	}
	return err
}

func survivesNonsense(s *subject) error {
	_, err := s.ask("readyok", "zarcheck no such command", "", "isready")
	return err
}

func quits(s *subject) error {
	if err := s.Send("quit"); err != nil {
		return err
	}
	if !s.Ends(s.config.Timeout) {
		return fmt.Errorf("still ran %v after quit", s.config.Timeout)
	}
	return nil
}
