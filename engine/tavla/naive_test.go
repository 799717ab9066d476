package tavla

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"zar/engine/dice"
	"zar/engine/game"
)

// naiveTurn is a series of steps, found by trying every checker with every die.
// It shares no code with the generator, the parser or the Draft.
type naiveTurn struct {
	board   Board
	steps   []Step
	firstBy int       // the die of the first step
	hitter  [Bar]bool // the points that hold a checker that hit there
	ran     bool      // a checker that hit at home had to move on
}

func (n naiveTurn) step(from, die int) (naiveTurn, bool) {
	own, enemy, to := &n.board.Mover, &n.board.Opponent, max(from-die, 0)
	rearmost := 25
	for rearmost > 0 && own[rearmost] == 0 {
		rearmost--
	}
	switch {
	case own[from] == 0, own[25] > 0 && from != 25, to > 0 && enemy[25-to] >= 2:
		return n, false
	case to == 0 && (rearmost > 6 || die > from && rearmost > from):
		return n, false
	}
	own[from]--
	own[to]++
	if from <= 6 && n.hitter[from] && own[from] == 0 && to > 0 {
		n.ran = true
	}
	if to > 0 && enemy[25-to] == 1 {
		enemy[25-to], enemy[25], n.hitter[to] = 0, enemy[25]+1, true
	}
	if len(n.steps) == 0 {
		n.firstBy = die
	}
	n.steps = append(slices.Clone(n.steps), Step{uint8(from), uint8(to)})
	return n, true
}

func (n naiveTurn) extend(dice []int) []naiveTurn {
	var turns []naiveTurn
	for from := 1; from <= 25 && len(dice) > 0; from++ {
		if next, ok := n.step(from, dice[0]); ok {
			turns = append(turns, next.extend(dice[1:])...)
		}
	}
	if turns == nil {
		return []naiveTurn{n}
	}
	return turns
}

// naiveTurns returns every legal order of steps.
func naiveTurns(position Position) []naiveTurn {
	start, high, low := naiveTurn{board: position.Board()}, position.Roll().High(), position.Roll().Low()
	turns := start.extend([]int{high, high, high, high})
	if high != low {
		turns = append(start.extend([]int{high, low}), start.extend([]int{low, high})...)
	}
	prefer := func(wanted func(naiveTurn) bool) {
		if slices.ContainsFunc(turns, wanted) {
			turns = slices.DeleteFunc(turns, func(n naiveTurn) bool { return !wanted(n) })
		}
	}
	for steps := 1; steps <= 4; steps++ {
		prefer(func(n naiveTurn) bool { return len(n.steps) >= steps })
	}
	prefer(func(n naiveTurn) bool { return len(n.steps) > 1 || n.firstBy == high })
	prefer(func(n naiveTurn) bool { return !position.Rules().NoHitAndRun || !n.ran })
	return turns
}

func naiveResults(position Position) map[Board]bool {
	results := map[Board]bool{}
	for _, turn := range naiveTurns(position) {
		results[turn.board.Flipped()] = true
	}
	return results
}

// randomPositions returns rolled positions of every kind: crowded and sparse,
// on the bar, and bearing off with contact. Half of them ban hit and run.
func randomPositions(t testing.TB, seed uint64, count int) []Position {
	random := rand.New(rand.NewPCG(seed, 0))
	positions := make([]Position, count)
	for n := range positions {
		board := Board{Mover: Checkers{Off: CheckersPerSide}, Opponent: Checkers{Off: CheckersPerSide}}
		reach := []int{3, 6, 8, 12, 24, 25}[random.IntN(6)]
		scatter(random, &board.Mover, &board.Opponent, 1, reach)
		scatter(random, &board.Opponent, &board.Mover, max(Bar-reach-6, 1), Bar)
		rules := game.Rules{MatchLength: random.IntN(MaxMatchLength + 1), NoHitAndRun: n%2 == 0}
		score := [2]int{random.IntN(max(rules.MatchLength, 1)), random.IntN(max(rules.MatchLength, 1))}
		position, err := NewPosition(board, game.Side(random.IntN(2)), score, rules)
		if err != nil {
			t.Fatal(err)
		}
		positions[n] = position.Rolled(dice.Nth(random.UintN(36)))
	}
	return positions
}

func scatter(random *rand.Rand, side, other *Checkers, lowest, highest int) {
	for left := 1 + random.IntN(CheckersPerSide); left > 0; {
		if place := lowest + random.IntN(highest-lowest+1); place == Bar || other[Bar-place] == 0 {
			count := min(1+random.IntN(3), left)
			side[place] += uint8(count)
			side[Off] -= uint8(count)
			left -= count
		}
	}
}

func TestTheGeneratorAgreesWithTheNaiveOne(t *testing.T) {
	restricted := 0
	for _, position := range randomPositions(t, 1, 20_000) {
		plays, results := position.Plays(), map[Board]bool{}
		for _, play := range plays {
			results[position.board.After(play)] = true
		}
		if want := naiveResults(position); len(plays) != len(want) || !maps.Equal(results, want) {
			t.Fatalf("%v with %+v has the plays %v, want %d others", position, position.Rules(), plays, len(want))
		}
		if len(plays) < len(position.board.AppendPlays(nil, position.Roll())) {
			restricted++
		}
	}
	if restricted < 100 {
		t.Errorf("the ban on hit and run mattered in only %d positions", restricted)
	}
}

func TestEveryOrderOfStepsIsTheSameMove(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for _, position := range randomPositions(t, 2, 4000) {
		turns := naiveTurns(position)
		turn := turns[random.IntN(len(turns))]
		var play Play
		copy(play[:], turn.steps)
		want := position.MoveOf(play)
		if !slices.Contains(slices.Collect(position.Moves()), game.Move(want)) || position.After(want).Board() != turn.board.Flipped() {
			t.Fatalf("%v: %v makes the move %v", position, play, want)
		}
		random.Shuffle(len(turn.steps), func(i, j int) { play[i], play[j] = play[j], play[i] })
		for _, text := range []string{play.String(), want.String(), want.Notation()} {
			if got, err := position.Resolve(text); got != want {
				t.Fatalf("%v: %q is read as %v (%v), want %v", position, text, got, err, want)
			}
		}
	}
}

func TestAnyStepsAreRefusedOrGiveALegalBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for _, position := range randomPositions(t, 3, 2000) {
		legal := naiveResults(position)
		for range 20 {
			var play Play
			board := position.Board()
			for n := range 1 + random.IntN(4) {
				places := board.Mover.AtLeast(1)
				for skip := random.IntN(max(places.Count(), 1)); skip > 0; skip-- {
					places &= places - 1
				}
				if places != 0 {
					play[n] = stepBy(places.Lowest(), []int{position.roll.High(), position.roll.Low()}[random.IntN(2)])
					board.Step(play[n])
				}
			}
			move, err := position.Resolve(play.String())
			if after := position.After(move).Board(); err == nil && (!legal[after] || after.Opponent != board.Mover) {
				t.Fatalf("%v: %v is taken as %v", position, play, move)
			}
		}
	}
}
