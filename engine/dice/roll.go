// Package dice holds a roll of two dice, and the stream of rolls that a seed gives.
package dice

import (
	"fmt"
	"strings"
)

// Roll is two dice, in the order in which they fell. The zero Roll stands for "not rolled".
type Roll struct{ first, second uint8 }

// New returns the roll of two dice, each from 1 to 6.
func New(first, second int) (Roll, error) {
	for _, die := range [...]int{first, second} {
		if die < 1 || die > 6 {
			return Roll{}, fmt.Errorf("a die shows 1 to 6, not %d", die)
		}
	}
	return Roll{uint8(first), uint8(second)}, nil
}

// Parse reads a roll written as "31", "3-1" or "3 1".
func Parse(text string) (Roll, error) {
	digits := strings.TrimSpace(text)
	if len(digits) == 3 && (digits[1] == '-' || digits[1] == ' ') {
		digits = digits[:1] + digits[2:]
	}
	if len(digits) == 2 {
		if roll, err := New(int(digits[0])-'0', int(digits[1])-'0'); err == nil {
			return roll, nil
		}
	}
	return Roll{}, fmt.Errorf("%.20q is not a roll: write two dice from 1 to 6, like 31", text)
}

// Nth returns one of the 36 equally likely rolls; n counts modulo 36.
func Nth(n uint) Roll { return Roll{uint8(n/6%6) + 1, uint8(n%6) + 1} }

// Distinct returns the 21 rolls that differ in play, each with the higher die first.
func Distinct() [21]Roll {
	var rolls [21]Roll
	n := 0
	for high := uint8(1); high <= 6; high++ {
		for low := uint8(1); low <= high; low++ {
			rolls[n] = Roll{high, low}
			n++
		}
	}
	return rolls
}

// IsZero reports whether the dice have not been rolled.
func (r Roll) IsZero() bool { return r.first == 0 }

// First is the die that fell first. In a throw for the start it is p1's.
func (r Roll) First() int { return int(r.first) }

// Second is the die that fell second.
func (r Roll) Second() int { return int(r.second) }

// High is the higher die.
func (r Roll) High() int { return int(max(r.first, r.second)) }

// Low is the lower die.
func (r Roll) Low() int { return int(min(r.first, r.second)) }

// Double reports whether both dice show the same number.
func (r Roll) Double() bool { return r.first == r.second && r.first != 0 }

// Sorted returns the roll with the higher die first. Rolls that play alike are equal once sorted.
func (r Roll) Sorted() Roll { return Roll{max(r.first, r.second), min(r.first, r.second)} }

// Ways is how many of the 36 rolls play like this one.
func (r Roll) Ways() int {
	if r.Double() {
		return 1
	}
	return 2
}

// String writes the higher die first, like "31". The zero Roll is "00".
func (r Roll) String() string {
	return string([]byte{'0' + byte(r.High()), '0' + byte(r.Low())})
}
