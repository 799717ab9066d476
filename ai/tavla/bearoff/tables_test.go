package bearoff

import (
	"cmp"
	"encoding/binary"
	"flag"
	"os"
	"slices"
	"testing"

	"zar/ai/tavla/internal/eval"
	"zar/engine/dice"
	"zar/engine/tavla"
)

var update = flag.Bool("update", false, "write the tables anew")

// sure is a chance of 1 while solving. Integers make the tables the same on every CPU.
const sure = 1 << 40

func rounded(chance int64) uint16 { return uint16((chance*eval.Certain + sure/2) / sure) }

// allHomeBoards returns every home board at its index.
func allHomeBoards() []tavla.Checkers {
	boards := make([]tavla.Checkers, homeBoards)
	var fill func(c tavla.Checkers, point int)
	fill = func(c tavla.Checkers, point int) {
		boards[Index(&c)] = c
		for next := point; next <= tavla.HomePoints && c[tavla.Off] > 0; next++ {
			more := c
			more[tavla.Off]--
			more[next]++
			fill(more, next)
		}
	}
	fill(tavla.Checkers{tavla.Off: tavla.CheckersPerSide}, 1)
	return boards
}

// successors lists the indexes that each roll can lead to.
func successors(c tavla.Checkers) (next [21][]int) {
	board := tavla.Board{Mover: c}
	for i, roll := range dice.Distinct() {
		for _, play := range board.AppendPlays(make([]tavla.Play, 0, 32), roll) {
			after := board.After(play)
			next[i] = append(next[i], Index(&after.Opponent))
		}
	}
	return next
}

// solveOneSided returns the records of the boards from an index on, for the rolls until the index is lower.
func solveOneSided(t *testing.T, boards []tavla.Checkers, first int) (table []byte) {
	const mostRolls = 32
	beyond, mean := make([][mostRolls]int64, homeBoards), make([]int64, homeBoards)
	for at := first; at < homeBoards; at++ {
		for i, choices := range successors(boards[at]) {
			best := slices.MinFunc(choices, func(a, b int) int { return cmp.Compare(mean[a], mean[b]) })
			ways := int64(dice.Distinct()[i].Ways())
			for n := 1; n < mostRolls; n++ {
				beyond[at][n] += ways * beyond[best][n-1]
			}
		}
		beyond[at][0] = 36 * sure
		least := 0
		for n := range mostRolls {
			beyond[at][n] /= 36
			if mean[at] += beyond[at][n]; rounded(beyond[at][n]) == eval.Certain {
				least++
			}
		}
		if rounded(beyond[at][least+tailLength]) != 0 {
			t.Fatalf("the tail of board %d does not fit its record", at)
		}
		table = append(table, byte(least))
		for _, chance := range beyond[at][least:][:tailLength] {
			table = binary.LittleEndian.AppendUint16(table, rounded(chance))
		}
	}
	return table
}

func solveTwoSided(boards []tavla.Checkers) []byte {
	var next [smallBoards][21][]int
	for at := range next {
		next[at] = successors(boards[at])
	}
	// win[m][0] stays 0: the opponent is off.
	win, rolls := make([][smallBoards]int64, smallBoards), dice.Distinct()
	for sum := 2; sum < 2*smallBoards; sum++ {
		for mover := max(1, sum-smallBoards+1); mover < min(sum, smallBoards); mover++ {
			opponent, total := sum-mover, int64(0)
			for i, choices := range &next[mover] {
				least := int64(sure)
				for _, choice := range choices {
					least = min(least, win[opponent][choice])
				}
				total += int64(rolls[i].Ways()) * (sure - least)
			}
			win[mover][opponent] = total / 36
		}
	}
	var low, high []byte
	for mover := range win {
		for _, chance := range &win[mover] {
			low, high = append(low, byte(rounded(chance))), append(high, byte(rounded(chance)>>8))
		}
	}
	return append(low, high...)
}

func TestEmbeddedTablesAreWhatTheSolverBuilds(t *testing.T) {
	if testing.Short() {
		t.Skip("solves every bear-off")
	}
	boards := allHomeBoards()
	check := func(name, embedded string, solved []byte) {
		if *update {
			if err := os.WriteFile(name, solved, 0o644); err != nil {
				t.Fatal(err)
			}
		} else if embedded != string(solved) {
			t.Errorf("%s is out of date: run go generate", name)
		}
	}
	check("onesided.bin", oneSided, slices.Concat(make([]byte, recordBytes), solveOneSided(t, boards, 1), solveOneSided(t, boards, firstFull)))
	check("twosided.bin", twoSided, solveTwoSided(boards))
}
