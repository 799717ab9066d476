// Fit learns a board's policy from the engine's own games, and writes the file that package policy embeds.
//
// In positions like those inside a search, it scores every step by a shallow search.
// The policy then learns to give each step a chance that falls with its loss.
package main

import (
	"encoding/binary"
	"log"
	"math/rand/v2"
	"os"

	"github.com/spf13/pflag"

	"zar/engine/games"
)

func main() {
	name := pflag.String("game", "tzaar", "the board")
	out := pflag.String("out", "", "the file to write")
	count := pflag.Int("positions", 100_000, "the positions to learn from")
	depth := pflag.Int("steps", 2, "the depth at which each step is scored, itself included")
	spread := pflag.Float64("spread", 0, "the loss in cp that makes a step e times less likely (default: the board's own)")
	pflag.Parse()
	log.SetFlags(0)
	rules, err := games.Find(*name)
	if err != nil {
		log.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	teacher, err := newTeacher(rules, *depth, *spread, random)
	if err != nil {
		log.Fatal(err)
	}
	lessons := teacher.lessons(*count)
	held := len(lessons) / 20
	weights := learn(lessons[held:], random)
	for _, few := range []int{1, 4, 16} {
		log.Printf("the best step is among the first %d in %.3f of positions; with the shipped policy in %.3f",
			few, shareAmongFirst(few, weights, lessons[:held]), shareAmongFirst(few, teacher.shipped, lessons[:held]))
	}
	data, err := binary.Append(nil, binary.LittleEndian, weights[:])
	if err == nil {
		err = os.WriteFile(*out, data, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}
