package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"zar/ai"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// "mock-tunable" is a Tavla engine that plays a move by lot the more often, the further
// its options are from Alpha 30, Beta 700 and Gamma 0.25. It refuses a Secret, which it does not list, over 5.
var _ = addProgram("mock-tunable", func() {
	engine, err := ai.New(tavla.Game{}, ai.Options{})
	if err != nil {
		panic(err)
	}
	values := map[string]float64{"Alpha": 70, "Beta": 300, "Gamma": 0.6}
	var position game.Position
	for lines := bufio.NewScanner(os.Stdin); lines.Scan() && lines.Text() != "quit"; {
		switch words := strings.Fields(lines.Text()); words[0] {
		case "ugi":
			fmt.Print("option name Alpha type spin default 70 min 0 max 100\noption name Beta type spin default 300 min 0 max 1000\n",
				"option name Gamma type string default 0.6\nugiok\n")
		case "isready":
			fmt.Println("readyok")
		case "setoption":
			if values[words[2]], _ = strconv.ParseFloat(words[4], 64); words[2] == "Secret" && values["Secret"] > 5 {
				fmt.Println("error bad_value Secret is too large")
			}
		case "position":
			position, _ = tavla.Game{}.Parse(words[2], game.Rules{})
		case "dice":
			roll, _ := dice.Parse(words[1] + words[2])
			position = position.(game.Diced).WithRoll(roll)
		case "go":
			distance := math.Hypot(math.Hypot((values["Alpha"]-30)/100, (values["Beta"]-700)/1000), values["Gamma"]-0.25)
			fmt.Println("bestmove", sloppyMove(engine, position, distance*distance))
		}
	}
})

func sloppyMove(engine *ai.Engine, position game.Position, sloppiness float64) game.Move {
	hash := fnv.New64()
	hash.Write([]byte(position.String()))
	if lot := hash.Sum64(); float64(lot%10007)/10007 < sloppiness {
		moves := slices.Collect(position.Moves())
		return moves[lot/10007%uint64(len(moves))]
	}
	report, err := engine.Search(context.Background(), ai.Request{History: game.NewHistory(position), Limits: ai.Limits{Depth: 1}}, nil)
	if err != nil {
		panic(err)
	}
	return report.Best()
}

// "tuned NAME LOW HIGH" checks a value in the last standard output, which is that of zar tune --json.
var _ = addCommand("tuned", func(ts *testscript.TestScript, _ bool, args []string) {
	var result struct{ Values map[string]float64 }
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &result))
	low, _ := strconv.ParseFloat(args[1], 64)
	high, _ := strconv.ParseFloat(args[2], 64)
	if value, ok := result.Values[args[0]]; !ok || value < low || value > high {
		ts.Fatalf("%s is %g, not from %g to %g", args[0], value, low, high)
	}
})
