package dice

import (
	"strings"
	"testing"
)

func TestARollIsReadInThreeSpellings(t *testing.T) {
	for _, text := range []string{"13", "1-3", "1 3", " 13\r\n"} {
		roll, err := Parse(text)
		if err != nil || roll.First() != 1 || roll.Second() != 3 || roll.String() != "31" || roll.Sorted().First() != 3 {
			t.Errorf("%q is read as %+v (%v)", text, roll, err)
		}
	}
}

func TestADieShowsOneToSix(t *testing.T) {
	for _, text := range []string{"", "3", "00", "07", "17", "311", "3+1", "ab", "٣"} {
		if roll, err := Parse(text); err == nil || !roll.IsZero() {
			t.Errorf("%q is read as %v", text, roll)
		}
	}
	if roll, err := New(3, 257); err == nil {
		t.Errorf("3 and 257 make %v", roll)
	}
}

func TestTheDistinctRollsStandForAll36(t *testing.T) {
	ways := map[Roll]int{}
	for n := range uint(36) {
		ways[Nth(n).Sorted()]++
	}
	for _, roll := range Distinct() {
		if ways[roll] != roll.Ways() || roll.Double() != (roll.High() == roll.Low()) {
			t.Errorf("%v falls in %d ways, and claims %d", roll, ways[roll], roll.Ways())
		}
		delete(ways, roll)
	}
	if len(ways) > 0 {
		t.Errorf("%v are missing", ways)
	}
}

func TestTheStreamNeverChanges(t *testing.T) {
	for n, want := range []Roll{{6, 2}, {6, 5}, {4, 5}, {6, 5}} {
		if got := Stream("7").Roll(n); got != want {
			t.Errorf("roll %d of the seed 7 is %d-%d, want %d-%d", n, got.first, got.second, want.first, want.second)
		}
	}
	// This roll's hash starts with the byte 255, which is skipped.
	if got := Stream("7").Roll(37); got != (Roll{2, 6}) {
		t.Errorf("roll 37 of the seed 7 is %d-%d", got.first, got.second)
	}
}

func TestTheStreamIsFair(t *testing.T) {
	const each = 1000
	counts := map[Roll]int{}
	for n := range 36 * each {
		counts[Stream("fair").Roll(n)]++
	}
	chiSquared := 0.0
	for n := range uint(36) {
		excess := float64(counts[Nth(n)] - each)
		chiSquared += excess * excess / each
	}
	// Fair dice exceed this once in a thousand seeds, at 35 degrees of freedom.
	if chiSquared > 66.6 {
		t.Errorf("chi squared is %.1f for the counts %v", chiSquared, counts)
	}
}

func FuzzParseRoll(f *testing.F) {
	f.Add("3-1")
	f.Fuzz(func(t *testing.T, text string) {
		roll, err := Parse(text)
		if err != nil {
			return
		}
		if again, _ := Parse(roll.String()); again != roll.Sorted() || strings.Trim(roll.String(), "123456") != "" {
			t.Fatalf("%q is read as %+v", text, roll)
		}
	})
}
