// Fit learns the correction of Janowski's formula from the shipped network's own games.
//
// Each round plays games for points and at random scores, and looks one turn ahead at
// every board, for every state of the cube. A board's target adds up what that look and the later
// ones corrected, until a double is dropped: so it holds no luck. The weights follow by least squares.
package main

import (
	"log"
	"math"
	"os"

	"github.com/spf13/pflag"

	"zar/ai/tavla/cube"
	"zar/ai/tavla/net"
	"zar/engine/tavla"
)

func main() {
	out := pflag.String("out", "correction.txt", "the file to write")
	name := pflag.String("game", "tavla", "the game: tavla or nardy")
	network := pflag.String("network", "", "another network than the shipped one")
	rounds := pflag.Int("rounds", 3, "the rounds, each of which starts from the last one's weights")
	games := pflag.Int("games", 2000, "the games of the first round; each later one has twice as many")
	lambda := pflag.Float64("lambda", 0.9, "the share of a correction that reaches the turn before")
	pflag.Parse()
	log.SetFlags(0)
	variant, _, err := tavla.ParseRules(*name)
	if err != nil {
		log.Fatal(err)
	}
	loaded, err := net.Load(variant, *network)
	if err != nil {
		log.Fatal(err)
	}
	correction := new(cube.Correction)
	p := newPlayer(loaded, correction, *lambda)
	for round := range *rounds {
		var fit regression
		for range *games << round {
			p.playGame(&fit)
		}
		log.Printf("round %d: %d samples; one turn ahead changes the equity by %.4f, and the target by %.4f",
			round+1, fit.samples, math.Sqrt(p.squares/float64(fit.samples)), math.Sqrt(fit.squares/float64(fit.samples)))
		p.squares = 0
		fit.improve(correction)
		if err := os.WriteFile(*out, []byte(correction.String()), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
