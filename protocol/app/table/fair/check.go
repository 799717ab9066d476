package fair

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"

	"zar/protocol/app/table/schema"
	"zar/protocol/format/plaintext"
	"zar/protocol/format/record"
)

// The tags that carry the dice in an exported match.
const (
	hashTag   = "DiceHash"
	secretTag = "DiceSecret"
	wordsTag  = "DiceWords"
	startTag  = "DiceStart"
	aidsTag   = "Aids"
)

// MaxFileBytes is the largest file that [VerifyFile] reads.
const MaxFileBytes = 32 << 20

// Start is how a match's first game began, which tells what its first rolls were for.
type Start string

// The starts.
const (
	Thrown        Start = ""
	SetUp         Start = "position"
	SetUpWithDice Start = "position and dice"
)

// Tags are what an exported match needs for its dice to be checked, and the mark of its aids.
func Tags(receipt schema.Receipt, start Start) []record.Tag {
	return slices.DeleteFunc([]record.Tag{
		{Name: hashTag, Value: receipt.Hash}, {Name: secretTag, Value: receipt.Secret}, {Name: wordsTag, Value: receipt.Words},
		{Name: startTag, Value: string(start)}, {Name: aidsTag, Value: joined(receipt.Aids)},
	}, func(tag record.Tag) bool { return tag.Value == "" })
}

// VerifyFile checks every match in a file, and returns their receipts. The file
// is an exported match, or JSON: receipts, or answers of the table that hold them.
func VerifyFile(input io.Reader) ([]schema.Receipt, error) {
	data, err := io.ReadAll(io.LimitReader(plaintext.Decode(input, nil), MaxFileBytes+1))
	if err != nil {
		return nil, err
	} else if len(data) > MaxFileBytes {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileBytes>>20)
	}
	if trimmed := bytes.TrimSpace(data); bytes.HasPrefix(trimmed, []byte("{")) {
		return verifyJSON(trimmed)
	}
	var receipts []schema.Receipt
	for match, err := range record.Read(bytes.NewReader(data), record.Options{}) {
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
			if receipt.Secret == "" && receipt.Aids == nil || len(receipts) > 0 && reflect.DeepEqual(receipt, receipts[len(receipts)-1]) {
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
