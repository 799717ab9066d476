package comply

import (
	"fmt"
	"strconv"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/internal/peer"
)

func ubgiChecks() []check {
	return []check{
		{name: "a legal move at each turn of a game", needed: true, run: playsWholeGame(askMove)},
		{name: "a legal move from the bar, in the bear-off and when blocked", needed: true, run: playsHardPositions(askMove)},
		{name: "one bestmove for one go", needed: true, run: answersOnce},
		{name: "id name", run: hasName},
		{name: "moves have one step for each die, with bar, off and pass", run: playsHardPositions(askStrictly)},
		{name: "an unknown command does no harm", run: survivesNonsense},
		{name: "quit", run: quits},
	}
}

// askStrictly asks for a move, which must be spelt in the only way that bgci reads.
func askStrictly(s *subject, history *game.History) (game.Move, error) {
	move, text, err := s.answer(history, peer.Clocks{}, s.config.Timeout)
	if err != nil || text == "pass" {
		return move, err
	}
	for step := range strings.FieldsSeq(text) {
		if !isOneDie(step, move.(game.DicedMove).Roll()) {
			return nil, fmt.Errorf("wrote %.80q, where %q is not one die's step", text, step)
		}
	}
	return move, nil
}

func isOneDie(step string, roll dice.Roll) bool {
	place := func(text, word string, wordPlace int) (int, bool) {
		if text == word {
			return wordPlace, true
		}
		point, err := strconv.Atoi(text)
		return point, err == nil && point > tavla.Off && point < tavla.Bar
	}
	fromText, toText, _ := strings.Cut(strings.TrimSuffix(step, "*"), "/")
	from, fromOK := place(fromText, "bar", tavla.Bar)
	to, toOK := place(toText, "off", tavla.Off)
	return fromOK && toOK && (from-to == roll.High() || from-to == roll.Low() || to == tavla.Off && from < roll.High())
}
