package net

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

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

func TestTheVectorSurveyAgreesWithThePlainOne(t *testing.T) { compareSurvey(t, surveyStacks) }

func compareSurvey(t *testing.T, vector func(*tzaarhex.Board, *survey, *[256]Feature)) {
	t.Helper()
	for _, board := range hexBoards(200) {
		plain := survey{worths: [8]Feature{100, 200, 300, 0, 400, 500, 600}, rivals: 0x0003030300080802, posts: &hex.posts[1][board.Turn()]}
		fast := plain
		var want, got [256]Feature
		surveyGo(&board, &plain, &want)
		vector(&board, &fast, &got)
		if n := 2 * bits.OnesCount64(board.Occupied()); fast != plain || !slices.Equal(got[:n], want[:n]) {
			t.Fatalf("%v:\n got %v %v\nwant %v %v", board.Cells(), fast, got[:n], plain, want[:n])
		}
	}
}

func TestTheVectorNetworkAgreesWithThePlainOneEvenWhereSumsWrap(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	network := Blank(Header{})
	for _, size := range []int{40, 400, 65536} {
		for i := range Width {
			network.Output[i] = int16(random.IntN(size*8) - size*4)
			for r := range network.rows {
				network.rows[r][i] = int16(random.IntN(size) - size/2)
			}
		}
		for length := range 200 {
			features := make([]Feature, length)
			for i := range features {
				features[i] = Feature(random.Uint32())
			}
			squares, linear := forward(network.rows, features, &network.Output)
			if wantSquares, wantLinear := forwardGo(network.rows, features, &network.Output); squares != wantSquares || linear != wantLinear {
				t.Fatalf("got %d and %d, want %d and %d", squares, linear, wantSquares, wantLinear)
			}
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
