package fair

import (
	"errors"
	"fmt"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/app/table/schema"
	"zar/protocol/format/record"
)

// verifyMatch holds the rolls that were played, and who started, to the secret.
func verifyMatch(match *record.Match) (schema.Receipt, error) {
	receipt := schema.Receipt{Hash: match.Tag(hashTag), Secret: match.Tag(secretTag), Words: match.Tag(wordsTag)}
	if aids := match.Tag(aidsTag); aids != "" {
		return receipt, aided(aids)
	}
	if receipt.Secret == "" {
		return receipt, errors.New("this match has no secret: only a Tavla match that was exported from the table after its end has one")
	}
	if err := checkSecret(receipt); err != nil {
		return receipt, err
	}
	stream := Stream(receipt.Secret, receipt.Words)
	draw := func() dice.Roll {
		roll := stream.Roll(len(receipt.Rolls))
		receipt.Rolls = append(receipt.Rolls, Fell(roll))
		return roll
	}
	start := Start(match.Tag(startTag))
	for number, played := range match.Games {
		turns, first := played.Turns, number == 0
		if len(turns) == 0 && number == len(match.Games)-1 {
			break // it may never have begun
		}
		if first && start == SetUpWithDice && len(turns) > 0 {
			turns = turns[1:]
		}
		throws := first && start == Thrown || !first && match.Rules.OpeningDice
		if err := verifyGame(turns, throws, match.Rules.OpeningDice, draw); err != nil {
			return receipt, fmt.Errorf("game %d, %w", number+1, err)
		}
	}
	if len(match.Faults) > 0 { // a turn that could not be read has not been checked
		return receipt, errors.New(match.Faults[0])
	}
	return receipt, nil
}

func verifyGame(turns []record.Turn, throws, openingDice bool, draw func() dice.Roll) error {
	var thrown dice.Roll
	for throws && (thrown.IsZero() || thrown.Double()) {
		thrown = draw()
	}
	if starter := ThrowWinner(thrown); throws && len(turns) > 0 && starter != turns[0].Position.Turn() {
		return fmt.Errorf("the start: the throw %s gives it to %v", Fell(thrown), starter)
	}
	for n, turn := range turns {
		diced, ok := turn.Position.(game.Diced)
		if !ok {
			return errors.New("turn 1: this game has no dice")
		}
		if diced.Roll().IsZero() { // a cube action
			continue
		}
		want := thrown
		if n > 0 || !throws || !openingDice {
			want = draw()
		}
		if diced.Roll().Sorted() != want.Sorted() {
			return fmt.Errorf("turn %d: the roll was %s, but the secret gives %s", n+1, Fell(diced.Roll()), Fell(want.Sorted()))
		}
	}
	return nil
}
