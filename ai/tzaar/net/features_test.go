package net

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"zar/ai/internal/kernel"
	"zar/engine/game"
	"zar/engine/tzaar"
	"zar/engine/tzaarhex"
)

// hexBoards returns every board of some random games, rich in tall stacks.
func hexBoards(games int) (boards []tzaarhex.Board) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range games {
		start, _ := tzaarhex.Game{}.Start(game.Setup{Seed: strconv.Itoa(seed)})
		for board := start.(tzaarhex.Position).Board(); !board.Result().Over(); {
			boards = append(boards, board)
			actions := board.AppendActions(nil)
			action := actions[random.IntN(len(actions))]
			for range seed % 20 {
				if other := actions[random.IntN(len(actions))]; board.At(other.From) > board.At(action.From) {
					action = other
				}
			}
			board.Apply(action)
		}
	}
	return boards
}

func squareBoards(rules tzaar.Game, games int) (boards []tzaar.Board) {
	random := rand.New(rand.NewPCG(1, 2))
	var generator tzaar.Generator
	for range games {
		start, _ := rules.Start(game.Setup{})
		for board := start.(tzaar.Position).Board(); !board.Result().Over(); {
			boards = append(boards, board)
			changes := generator.Generate(&board, 1000)
			board.Apply(changes[random.IntN(len(changes))])
		}
	}
	return boards
}

func TestTheVectorCensusAgreesWithThePlainOne(t *testing.T) {
	boards := hexBoards(200)
	for _, text := range []string{
		"T2t2T2t2T2/t2T2t2T2t2T2/t2T2t2T2t2T2t2/T2t2T2t2T2t2T2t2/ZzAaZzAa/......../......./....../..... w -", // 34 key stacks
		"T16t15Z.z/AaT12t13../......./......../......../......../......./....../..... b -",                   // taller than keyHeights
	} {
		position, err := tzaarhex.Game{}.Parse(text, game.Rules{})
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, position.(tzaarhex.Position).Board())
	}
	for i, board := range boards {
		var plain, fast census
		var want, got [256]Feature
		bases, n := &hex.bases[i&1][board.Turn()], 2*bits.OnesCount64(board.Occupied())
		wantKeys := want[n+sideFeatures:][:takeCensusGo(&board, bases, &plain, &want)]
		gotKeys := got[n+sideFeatures:][:takeCensus(&board, bases, &fast, &got)]
		if fast != plain || !slices.Equal(got[:n], want[:n]) || !slices.Equal(gotKeys, wantKeys) {
			t.Fatalf("%v:\n got %v %v %v\nwant %v %v %v", board.Cells(), fast, got[:n], gotKeys, plain, want[:n], wantKeys)
		}
	}
}

func compareSurvey(t *testing.T, vector func(*tzaarhex.Board, *survey, *[256]Feature)) {
	t.Helper()
	for _, board := range hexBoards(200) {
		plain := survey{worths: [8]Feature{100, 200, 300, 0, 400, 500, 600}, rivals: 0x0003030300080802, posts: &hex.bases[1][board.Turn()].posts}
		fast := plain
		var want, got [256]Feature
		surveyGo(&board, &plain, &want)
		vector(&board, &fast, &got)
		if n := 2 * bits.OnesCount64(board.Occupied()); fast != plain || !slices.Equal(got[:n], want[:n]) {
			t.Fatalf("%v:\n got %v %v\nwant %v %v", board.Cells(), fast, got[:n], plain, want[:n])
		}
	}
}

// patterned returns a network whose weights never change: weight i of row r is 8 × ((7r + 3i) mod 41 - 19).
func patterned(game string) *Network {
	network := Blank(Header{Game: game, Seed: 1<<63 + 9, Round: 2, Rounds: 5})
	for r := range network.Rows {
		for i := range Width {
			network.Rows[r][i] = int16(8 * ((7*r+3*i)%41 - 19))
		}
	}
	for h := range Heads {
		for i := range Gates {
			network.Heads[h][i] = int16(100 * ((5*h+i)%13 - 6))
		}
	}
	return network
}

func TestIncrementalUpdatesGiveTheScoreOfAFreshSumWithEveryKernel(t *testing.T) {
	for _, rules := range []tzaar.Game{tzaar.Small, tzaar.Large} {
		network, boards := patterned(rules.Name()), squareBoards(rules, 2)
		for _, kernels := range kernel.Available() {
			incremental, fresh := NewSquareEvaluator(network), newEvaluator(network)
			incremental.kernels = kernels
			for i := range 2 * len(boards) {
				board := &boards[i/2*(1+i/len(boards)*6)%len(boards)] // each twice: first in order, then jumping about
				var want Evaluation
				fresh.features, want = SquareFeatures(fresh.features[:0], board)
				want.Score = fresh.score(&emptyAccumulator, want.Head)
				if got := incremental.Evaluate(board); got != want {
					t.Fatalf("%s, %s: got %v, want %v", kernels.Name, board.Position(), got, want)
				}
			}
		}
	}
}

func TestAKeyStackKnowsItsDangerPreyAndGrowth(t *testing.T) {
	// On column a, t3 can take T and then the Z2 behind it. Z2 sees a friend, and can reach the height of t3 but not pass it.
	position, err := tzaarhex.Game{}.Parse("t3TZ2../....../......./......../......../......../aaa..../zzzAAA/ZZTTt w", game.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	board := position.(tzaarhex.Position).Board()
	features, _ := HexFeatures(nil, &board)
	key := func(whose, height, plenty, danger, prey, growth Feature) Feature {
		return hexNarrowRows + hexKey + ((((whose*4+height-1)*3+plenty-1)*3+danger)*3+prey)*3 + growth
	}
	for name, want := range map[string]Feature{"Z2": key(0, 2, 3, 1, 1, 1), "t3": key(1, 3, 2, 0, 1, 0)} {
		if !slices.Contains(features, want) {
			t.Errorf("%s is not feature %d among %v", name, want, features[len(features)-6:])
		}
	}
}

func BenchmarkHexFeatures(b *testing.B) {
	boards := hexBoards(20)
	var list []Feature
	for i := 0; b.Loop(); i++ {
		list, _ = HexFeatures(list[:0], &boards[i/16%len(boards)])
	}
}

func BenchmarkSquareFeatures(b *testing.B) {
	for _, rules := range []tzaar.Game{tzaar.Small, tzaar.Large} {
		b.Run(rules.Name(), func(b *testing.B) {
			boards := squareBoards(rules, 10)
			var list []Feature
			for i := 0; b.Loop(); i++ {
				list, _ = SquareFeatures(list[:0], &boards[i/16%len(boards)])
			}
		})
	}
}
