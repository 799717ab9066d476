// Package fair makes dice that a player can check.
//
// Before a match the table draws a secret and shows its hash, which binds it
// to every roll. The player may then add words, so that the table cannot have
// picked a secret that suits it. After the match the secret is shown, and
// [Verify] recomputes the hash and the rolls.
package fair

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/app/table/schema"
	"zar/protocol/format/plaintext"
)

var errNoSecret = errors.New("the secret is missing: it is shown once the match is over")

// NewSecret returns 256 bits from the system's random source, in hexadecimal.
func NewSecret() string {
	var secret [32]byte
	rand.Read(secret[:]) // it never fails
	return hex.EncodeToString(secret[:])
}

// Hash is the SHA-256 of the secret's text, in hexadecimal.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// Stream returns the rolls of a match. Its seed is the secret, and then a plus sign and the words if there are any.
func Stream(secret, words string) dice.Stream {
	if words == "" {
		return dice.Stream(secret)
	}
	return dice.Stream(secret + "+" + words)
}

// Fell writes a roll in the order in which its dice fell, like "2-6".
func Fell(roll dice.Roll) string { return fmt.Sprintf("%d-%d", roll.First(), roll.Second()) }

// ThrowWinner returns the side that wins a throw for the start which is no tie. The first die is p1's.
func ThrowWinner(throw dice.Roll) game.Side {
	if throw.First() > throw.Second() {
		return game.P1
	}
	return game.P2
}

// Verify checks that the secret has the hash, and that it gives every roll.
func Verify(receipt schema.Receipt) error {
	if err := checkSecret(receipt); err != nil {
		return err
	}
	stream := Stream(receipt.Secret, receipt.Words)
	for n, text := range receipt.Rolls {
		roll, err := dice.Parse(text)
		if err != nil {
			return fmt.Errorf("roll %d: %w", n+1, err)
		}
		if want := stream.Roll(n); roll != want {
			return fmt.Errorf("roll %d was %s, but the secret gives %s", n+1, Fell(roll), Fell(want))
		}
	}
	return nil
}

func aided(aids string) error {
	return fmt.Errorf("this match was played with aids (%.80s), so its dice are never verified", plaintext.OneLine(aids))
}

func joined(aids []schema.Aid) string {
	names := make([]string, len(aids))
	for i, aid := range aids {
		names[i] = string(aid)
	}
	return strings.Join(names, " ")
}

func checkSecret(receipt schema.Receipt) error {
	if len(receipt.Aids) > 0 {
		return aided(joined(receipt.Aids))
	}
	if receipt.Secret == "" {
		return errNoSecret
	}
	if hash := Hash(receipt.Secret); !strings.EqualFold(hash, receipt.Hash) {
		return fmt.Errorf("the secret has the hash %s, not the %.64s that was promised", hash, receipt.Hash)
	}
	return nil
}
