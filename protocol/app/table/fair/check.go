package fair

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/app/table/schema"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// The tags that carry the dice in an exported match.
const (
	hashTag   = "DiceHash"
	secretTag = "DiceSecret"
	wordsTag  = "DiceWords"
)

// MaxFileBytes is the largest file that [VerifyFile] reads.
const MaxFileBytes = 32 << 20

// Tags are what an exported match needs for its dice to be checked.
func Tags(receipt schema.Receipt) []record.Tag {
	tags := []record.Tag{{Name: hashTag, Value: receipt.Hash}, {Name: secretTag, Value: receipt.Secret}}
	if receipt.Words != "" {
		tags = append(tags, record.Tag{Name: wordsTag, Value: receipt.Words})
	}
	return tags
}

// VerifyFile checks every match in a file, and returns their receipts. The file
// is an exported match, or JSON: receipts, or answers of the table that hold them.
func VerifyFile(input io.Reader) ([]schema.Receipt, error) {
	text, err := plaintext.Decode(input)
	if errors.Is(err, io.EOF) {
		return nil, errors.New("the file is empty")
	} else if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(text, MaxFileBytes+1))
	if err != nil {
		return nil, err
	} else if len(data) > MaxFileBytes {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileBytes>>20)
	}
	if trimmed := bytes.TrimLeft(data, "\uFEFF \t\r\n"); bytes.HasPrefix(trimmed, []byte("{")) {
		return verifyJSON(trimmed)
	}
	var receipts []schema.Receipt
	for match, err := range record.Read(bytes.NewReader(data), "") {
		if err != nil {
			return nil, err
		}
		receipt, err := verifyMatch(match)
		if err != nil {
			return nil, err
		}
		receipts = append(receipts, receipt)
	}
	return receipts, nil
}

func verifyJSON(data []byte) ([]schema.Receipt, error) {
	var receipts []schema.Receipt
	for decoder := json.NewDecoder(bytes.NewReader(data)); ; {
		var value struct {
			schema.Receipt
			State struct {
				Match struct{ Dice schema.Receipt }
			}
		}
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("the JSON cannot be read: %.200s", err.Error())
		}
		for _, receipt := range []schema.Receipt{value.Receipt, value.State.Match.Dice} {
			if receipt.Secret == "" || len(receipts) > 0 && reflect.DeepEqual(receipt, receipts[len(receipts)-1]) {
				continue
			}
			if err := Verify(receipt); err != nil {
				return nil, err
			}
			receipts = append(receipts, receipt)
		}
	}
	if len(receipts) == 0 {
		return nil, errNoSecret
	}
	return receipts, nil
}

// verifyMatch holds the rolls that were played, and who started, to the secret.
func verifyMatch(match *record.Match) (schema.Receipt, error) {
	receipt := schema.Receipt{Hash: match.Tag(hashTag), Secret: match.Tag(secretTag), Words: match.Tag(wordsTag)}
	if receipt.Secret == "" {
		return receipt, errors.New("this match has no secret: only a Tavla match exported from the table has one")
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
	for number, played := range match.Games {
		if err := verifyGame(played, number == 0, match.Rules.OpeningDice, draw); err != nil {
			return receipt, fmt.Errorf("game %d, %w", number+1, err)
		}
	}
	if len(match.Faults) > 0 { // a turn that could not be read has not been checked
		return receipt, errors.New(match.Faults[0])
	}
	return receipt, nil
}

func verifyGame(played record.Game, first, openingDice bool, draw func() dice.Roll) error {
	for n, turn := range played.Turns {
		want := draw()
		if n == 0 && (first || openingDice) {
			for want.Double() {
				want = draw()
			}
			if starter := ThrowWinner(want); starter != turn.Position.Turn() {
				return fmt.Errorf("the start: the throw %s gives it to %v", Fell(want), starter)
			}
			if !openingDice {
				want = draw()
			}
		}
		diced, ok := turn.Position.(game.Diced)
		if !ok {
			return errors.New("turn 1: this game has no dice")
		}
		if diced.Roll().Sorted() != want.Sorted() {
			return fmt.Errorf("turn %d: the roll was %s, but the secret gives %s", n+1, Fell(diced.Roll()), Fell(want.Sorted()))
		}
	}
	return nil
}
