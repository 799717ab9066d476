package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"zar/protocol/app/table"
	"zar/protocol/app/table/fair"
	"zar/protocol/app/table/schema"
	"zar/protocol/format/plaintext"
)

func diceCommand() command {
	return command{
		name:      "dice",
		arguments: "verify [FILE]",
		summary:   "check that a match's dice came from the secret that was promised",
		details: `Before a match the table shows the hash of a secret, and after it the secret.
verify recomputes the hash and every roll. FILE is an exported match, the
table's JSON from the end of a match, or - for standard input. Without a file
or a pipe, the last match that you finished is checked.

Give --hash the hash that you noted before the match, or its first digits.`,
		example: `printf 'table new\ntable roll\ntable resign\n' | zar | zar dice verify -`,
		choices: []string{"verify"},
		define:  defineDice,
	}
}

func defineDice(flags *pflag.FlagSet) action {
	promised := flags.String("hash", "", "the `HASH` that was shown before the match")
	asJSON := flags.Bool("json", false, "write one JSON object for each match")
	return func(ctx context.Context, con console, args []string) error {
		if len(args) == 0 || args[0] != "verify" || len(args) > 2 {
			return usagef("write: zar dice verify [FILE]")
		}
		receipts, err := verifiedReceipts(ctx, con, args[1:])
		if err != nil {
			return err
		}
		for _, receipt := range receipts {
			switch {
			case !strings.HasPrefix(strings.ToLower(receipt.Hash), strings.ToLower(*promised)):
				err = fmt.Errorf("the match has the hash %s, not the %.64s that you noted", receipt.Hash, *promised)
			case *asJSON:
				err = json.NewEncoder(con.out).Encode(receipt)
			default:
				err = con.print(fmt.Sprintf("hash    %s\nsecret  %s\nwords   %q\nrolls   %d, all as the secret gives them\n", receipt.Hash, receipt.Secret, receipt.Words, len(receipt.Rolls)))
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
}

// verifiedReceipts checks the matches in a file or a pipe or, without either, the last that was played.
func verifiedReceipts(ctx context.Context, con console, files []string) ([]schema.Receipt, error) {
	if len(files) > 0 {
		input := plaintext.Open(ctx, files[0], con.in)
		defer input.Close()
		receipts, err := fair.VerifyFile(input)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", plaintext.FileName(files[0]), err)
		}
		return receipts, nil
	}
	if piped, ok := pipedInput(ctx, con); ok {
		return fair.VerifyFile(piped.in)
	}
	receipt, err := table.New().LastReceipt()
	if err != nil {
		return nil, err
	}
	return []schema.Receipt{receipt}, fair.Verify(receipt)
}
