package dice

import (
	"crypto/sha256"
	"strconv"
)

// Stream is the endless sequence of rolls that a seed text gives. It never
// changes, so anyone who knows the seed can check the dice.
type Stream string

// fairBytes is the largest multiple of 6 that a byte holds; larger bytes would favour low dice.
const fairBytes = 252

// Roll returns roll number n, from 0. The dice are the first two bytes under
// 252 of SHA-256("SEED:n"), each modulo 6 plus 1. If the hash has fewer, it is hashed again.
func (s Stream) Roll(n int) Roll {
	found := make([]uint8, 0, 2)
	for hash := sha256.Sum256([]byte(string(s) + ":" + strconv.Itoa(n))); ; hash = sha256.Sum256(hash[:]) {
		for _, b := range hash {
			if b >= fairBytes {
				continue
			}
			if found = append(found, b%6+1); len(found) == 2 {
				return Roll{found[0], found[1]}
			}
		}
	}
}
