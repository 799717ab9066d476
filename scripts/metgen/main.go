// Metgen measures what the match equity table with the cube is computed from: the cubeful
// equity of the side that starts a game, at every score to 25. It rolls out the shortest
// scores first, so that each is played with the table of all that it can lead to.
//
//	go run ./scripts/metgen > ai/tavla/met/tavla.txt.new
//	go run ./scripts/metgen --rules backgammon > ai/tavla/met/backgammon.txt.new
//	go run ./scripts/metgen --rules nardy --games 30 > ai/tavla/met/nardy.txt.new
//	go run ./scripts/metgen --rules nardy+OpeningDice --games 30 > ai/tavla/met/nardy-opening.txt.new
//
// Then move the files over the old ones. Each takes up to a quarter of an hour of one core.
package main

import (
	"context"
	"fmt"
	"log"
	"math"

	"github.com/spf13/pflag"

	"zar/ai/search"
	"zar/ai/stats"
	"zar/ai/tavla/expectimax"
	"zar/ai/tavla/met"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

func main() {
	name := pflag.String("rules", "tavla", "the game and its house rules")
	effort := pflag.Int("games", 45, "the games at a long score; a short one gets up to 36 times as many")
	threads := pflag.Int("threads", 1, "the threads to use")
	pflag.Parse()
	log.SetFlags(0)
	variant, rules, err := tavla.ParseRules(*name)
	if err != nil {
		log.Fatal(err)
	}
	rules.MatchLength, rules.Cube = met.LongestMeasured, true
	var equities met.Equities
	var seed uint64
	met.Build(rules, func(start met.Start, sofar *met.Table) int {
		seed++
		// A game swings a short match more, and every longer one goes through it.
		games := *effort * min(max(120/(start.Own*start.Other), 1), 36)
		equity, err := rollOut(variant, rules, start, sofar, games, search.Config{Seed: seed, Threads: *threads})
		if err != nil {
			log.Fatal(err)
		}
		// No start is too good to double, so only noise makes it worth more than a plain win.
		*equities.At(start) = int(math.Round(1000 * min(equity, 1)))
		return *equities.At(start)
	})
	fmt.Print(smoothed(&equities).String())
}

// smoothed averages each long score's equity with its neighbours'. There the true equities hardly
// change from one score to the next, and take points depend on just those differences.
func smoothed(e *met.Equities) *met.Equities {
	const firstSmooth = 6
	reach := func(away int) int { return max(min((away-firstSmooth+3)/3, met.LongestMeasured-away), 0) }
	result := *e
	for own := 2; own <= met.LongestMeasured; own++ {
		for other := 2; other <= met.LongestMeasured; other++ {
			var mean stats.Mean
			for a := own - reach(own); a <= own+reach(own); a++ {
				for b := other - reach(other); b <= other+reach(other); b++ {
					mean.Add(float64(*e.At(met.Start{Away: met.Away{Own: a, Other: b}})))
				}
			}
			*result.At(met.Start{Away: met.Away{Own: own, Other: other}}) = int(math.Round(mean.Value()))
		}
	}
	return &result
}

// rollOut returns the starter's cubeful equity. Each first roll gets its share of the games, after its best move.
func rollOut(variant tavla.Variant, rules game.Rules, start met.Start, table *met.Table, games int, config search.Config) (float64, error) {
	position, err := tavla.Game{Variant: variant}.Start(game.Setup{
		Rules:    rules,
		Score:    [2]int{met.LongestMeasured - start.Own, met.LongestMeasured - start.Other},
		Crawford: start.MatchPoint() && !start.PostCrawford,
	})
	if err != nil {
		return 0, err
	}
	var sum, ways float64
	for n, roll := range dice.Distinct() {
		if roll.Double() && rules.OpeningDice {
			continue
		}
		player, err := expectimax.New(variant, search.Config{Threads: config.Threads, Seed: config.Seed<<8 | uint64(n)})
		if err != nil {
			return 0, err
		}
		player.UseTable(table, rules)
		request := search.Request{History: game.NewHistory(position), Limits: search.Limits{Depth: 2}}
		request.History.SetRoll(roll)
		request.Moves = []game.Move{player.Search(context.Background(), request, nil).Best()}
		request.Limits = search.Limits{Depth: 1, Rollout: max(games*roll.Ways()/30, 1)}
		sum += float64(roll.Ways()) * player.Search(context.Background(), request, nil).Lines[0].Score.Chances.Cubeful
		ways += float64(roll.Ways())
	}
	return sum / ways, nil
}
