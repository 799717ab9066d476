package tavla

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/refdata"
)

// naiveNardy is a series of steps of long nardy. It shares no code with the generator, the parser or the Draft.
type naiveNardy struct {
	board    Board
	steps    []Step
	firstBy  int
	fromHead int
}

func (n naiveNardy) blocksAll() bool {
	run := 0
	for point := 1; point <= 24 && n.board.Opponent[0] == 0 && n.board.Opponent[point] == 0; point++ {
		run++
		if n.board.Mover[(point+11)%24+1] == 0 {
			run = 0
		}
		if run == 6 {
			return true
		}
	}
	return false
}

func (n naiveNardy) step(from, die int) (naiveNardy, bool) {
	own, to := &n.board.Mover, max(from-die, 0)
	rearmost := 24
	for rearmost > 0 && own[rearmost] == 0 {
		rearmost--
	}
	switch {
	case own[from] == 0, from == 24 && n.fromHead == 0, to > 0 && n.board.Opponent[(to+11)%24+1] > 0:
		return n, false
	case to == 0 && (rearmost > 6 || die > from && rearmost > from):
		return n, false
	}
	own[from]--
	own[to]++
	if from == 24 {
		n.fromHead--
	}
	if len(n.steps) == 0 {
		n.firstBy = die
	}
	n.steps = append(slices.Clone(n.steps), Step{uint8(from), uint8(to)})
	return n, !n.blocksAll()
}

func (n naiveNardy) extend(dice []int) []naiveNardy {
	var turns []naiveNardy
	for from := 1; from <= 24 && len(dice) > 0; from++ {
		if next, ok := n.step(from, dice[0]); ok {
			turns = append(turns, next.extend(dice[1:])...)
		}
	}
	if turns == nil {
		return []naiveNardy{n}
	}
	return turns
}

// naiveNardyTurns returns every legal order of steps.
func naiveNardyTurns(position Position) []naiveNardy {
	start, high, low := naiveNardy{board: position.Board(), fromHead: 1}, position.Roll().High(), position.Roll().Low()
	turns := append(start.extend([]int{high, low}), start.extend([]int{low, high})...)
	if high == low {
		if start.board.Mover[24] == 15 && slices.Contains([]int{3, 4, 6}, high) {
			start.fromHead = 2
		}
		turns = start.extend([]int{high, high, high, high})
	}
	prefer := func(wanted func(naiveNardy) bool) {
		if slices.ContainsFunc(turns, wanted) {
			turns = slices.DeleteFunc(turns, func(n naiveNardy) bool { return !wanted(n) })
		}
	}
	for steps := 1; steps <= 4; steps++ {
		prefer(func(n naiveNardy) bool { return len(n.steps) >= steps })
	}
	prefer(func(n naiveNardy) bool { return len(n.steps) > 1 || n.firstBy == high })
	return turns
}

// randomNardy returns rolled positions of every kind, many of them a step or two from a banned block.
func randomNardy(seed uint64, count int) []Position {
	random := rand.New(rand.NewPCG(seed, 0))
	var positions []Position
	for len(positions) < count {
		board := Board{Mover: Checkers{Off: CheckersPerSide}, Opponent: Checkers{Off: CheckersPerSide}, Variant: Nardy}
		spread := func(own, other *Checkers, lowest, highest int) {
			for tries := []int{4, 40, 40, 40}[random.IntN(4)]; tries > 0 && own[Off] > 0; tries-- {
				point := min(lowest+random.IntN(highest-lowest+1), Head)
				if other[Nardy.Across(point)] == 0 {
					own[point]++
					own[Off]--
				}
			}
		}
		lowest := []int{1, 1, 5, 10, 16}[random.IntN(5)]
		spread(&board.Mover, &board.Opponent, lowest, lowest+[]int{3, 5, 7, 9, 11, 23}[random.IntN(6)])
		spread(&board.Opponent, &board.Mover, []int{1, 9, 14, 21}[random.IntN(4)], 26)
		position, err := NewPosition(board, game.Side(random.IntN(2)), [2]int{}, game.Rules{})
		if err == nil && !position.Result().Over() {
			positions = append(positions, position.Rolled(dice.Nth(random.UintN(36))))
		}
	}
	return positions
}

func TestNardysGeneratorAgreesWithTheNaiveOne(t *testing.T) {
	restricted := 0
	for _, position := range randomNardy(1, 6000) {
		plays, results, want := position.Plays(), map[Board]bool{}, map[Board]bool{}
		for _, play := range plays {
			results[position.board.After(play)] = true
		}
		turns := naiveNardyTurns(position)
		for _, turn := range turns {
			want[turn.board.Flipped()] = true
		}
		if len(plays) != len(want) || !maps.Equal(results, want) {
			t.Fatalf("%v has the %d plays %v, want %d others", position, len(plays), plays, len(want))
		}
		for _, play := range plays[:min(len(plays), 20)] {
			if !slices.ContainsFunc(turns, func(n naiveNardy) bool { return slices.Equal(n.steps, play[:play.Len()]) }) {
				t.Fatalf("%v: %v cannot be played in that order", position, play)
			}
		}
		lapsed := position.board
		lapsed.Opponent[Off]++
		if len(plays) < len(lapsed.AppendPlays(nil, position.roll)) {
			restricted++
		}
	}
	if restricted < 150 {
		t.Errorf("the ban on blocks mattered in only %d positions", restricted)
	}
}

func TestEveryMoveOfNardyReadsBackAndCanBeDrafted(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for _, position := range randomNardy(2, 2500) {
		turns := naiveNardyTurns(position)
		turn := turns[random.IntN(len(turns))]
		draft, err := position.Draft()
		for _, step := range turn.steps {
			if err == nil {
				draft, err = draft.Step(int(step.From), int(step.To))
			}
		}
		want, unfinished := draft.Move()
		if err != nil || unfinished != nil || position.After(want).Board() != turn.board.Flipped() {
			t.Fatalf("%v: %v is drafted as %v (%v, %v)", position, turn.steps, want, err, unfinished)
		}
		for _, text := range []string{want.String(), want.Compact(), draft.Played().String()} {
			if got, err := position.Resolve(text); got != want {
				t.Fatalf("%v: %q is read as %v (%v), want %v", position, text, got, err, want)
			}
		}
	}
}

func TestEveryResultOfNardyAgreesWithTheReference(t *testing.T) {
	for _, row := range refdata.Rows(t, "nardy-moves.tsv") {
		position := rolled(t, nardyAt(t, row[1]), row[2])
		var results []string
		for move := range position.Moves() {
			results = append(results, resultID(position, move.(Move)))
		}
		slices.Sort(results)
		if want := slices.Sorted(strings.FieldsSeq(row[3])); !slices.Equal(results, want) {
			t.Errorf("%s %s gives %v, want %v", row[1], row[2], results, want)
		}
	}
}

func nardyAt(t testing.TB, id string) Position {
	t.Helper()
	board, err := Nardy.ParsePositionID(id)
	if err != nil {
		t.Fatal(err)
	}
	position, err := NewPosition(board, game.P1, [2]int{}, game.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	return position
}

func TestNardysFirstMoves(t *testing.T) {
	start := Nardy.Start(game.Rules{})
	if id := start.PositionID(); id != "AACA/z8AAID/Pw" {
		t.Errorf("the start is %s", id)
	}
	for roll, want := range map[string][]string{
		"66": {"24/18(2)"}, "44": {"24/16(2)"}, "33": {"24/18(2)", "24/21 24/15"}, "55": {"24/4"}, "65": {"24/13"},
	} {
		var got []string
		for move := range rolled(t, nardyAt(t, start.PositionID()), roll).Moves() {
			got = append(got, move.(Move).Compact())
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("%s is played %q, want %q", roll, got, want)
		}
	}
}

func TestAnIllegalMoveOfNardyNamesItsRule(t *testing.T) {
	board := Board{Mover: Checkers{24: 9, 23: 2, 22: 1, 21: 1, 20: 1, 15: 1}, Opponent: Checkers{24: 14, 21: 1}, Variant: Nardy}
	position := nardyAt(t, board.PositionID())
	for text, want := range map[string]Rule{
		"21:24/22,24/23": RuleHead,
		"42:23/19,15/13": RuleBlock,
		"41:23/19,19/18": RuleBlock, // in passing
		"41:23/18":       "",        // by way of 22
		"42:23/19,22/20": "",        // the other step first
		"61:15/9,24/23":  RuleClosed,
		"61:bar/19":      RuleNoChecker,
		"61:24/18":       RuleAllDice,
	} {
		if _, err := position.Resolve(text); ruleOf(err) != want {
			t.Errorf("%s breaks %q (%v), want %q", text, ruleOf(err), err, want)
		}
	}
}

func TestImpossibleBoardsOfNardyAreRefused(t *testing.T) {
	for want, board := range map[string]Board{
		"on the bar":                   {Mover: Checkers{24: 14, Bar: 1}, Opponent: Checkers{24: 15}},
		"on the mover's point 12":      {Mover: Checkers{24: 14, 12: 1}, Opponent: Checkers{24: 15}},
		"opponent holds six points in": {Mover: Checkers{24: 15}, Opponent: Checkers{24: 10, 23: 1, 22: 1, 21: 1, 20: 1, 19: 1}},
	} {
		if _, err := Nardy.ParsePositionID(board.PositionID()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gives %v, want %q", board, err, want)
		}
	}
}

func TestBothWaysAcrossAgree(t *testing.T) {
	for _, variant := range []Variant{Tavla, Nardy} {
		for point := 1; point <= 24; point++ {
			other := variant.Across(point)
			if variant.Across(other) != point || variant.AllAcross(1<<point|1<<Off|1<<Bar) != 1<<other {
				t.Errorf("%v: point %d is the other side's %d", variant, point, other)
			}
		}
	}
}
