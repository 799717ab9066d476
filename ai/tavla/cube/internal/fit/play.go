package main

import (
	"math/rand/v2"
	"slices"

	"zar/ai/tavla/cube"
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/met"
	"zar/ai/tavla/net"
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/tavla"
)

// player plays games to the end, whatever the cube would do, and follows every state of it at once.
type player struct {
	variant   tavla.Variant
	evaluator *lookahead.Evaluator
	rng       *rand.Rand
	lambda    float64
	tables    map[game.Rules]*met.Table
	// squares adds up the squares of the samples' corrections by one turn.
	squares float64
}

// turn is a board of a game, before the roll.
type turn struct {
	board         tavla.Board
	probabilities eval.Probabilities
	layer         *cube.Layer
	// static and deeper are the equities of rolling, without and with a look at the rolls.
	static, deeper cube.Equities
}

func newPlayer(network *net.Network, correction *cube.Correction, lambda float64) *player {
	evaluator := lookahead.New(network, net.Kernels()[0], lookahead.MoveFilter{Most: 4, Margin: 2 * net.LogitUnit})
	evaluator.Cubes.Correction = correction
	return &player{variant: network.Variant(), evaluator: evaluator, rng: rand.New(rand.NewPCG(1, 1)), lambda: lambda, tables: map[game.Rules]*met.Table{}}
}

// randomGame picks the rules and the score, mostly the usual ones with the cube, and short matches.
func (p *player) randomGame() *cube.Game {
	terms := cube.Terms{Rules: game.Rules{Cube: true}}
	if p.rng.IntN(4) > 0 {
		terms.Rules = p.variant.CubeRules()
	}
	if kind := p.rng.IntN(10); kind < 5 {
		terms.Rules.Jacoby = kind < 2
		return cube.NewGame(terms, nil)
	}
	const length = 17
	score := func() int { return length - 2 - min(p.rng.IntN(length-1), p.rng.IntN(length-1)) }
	terms.Rules.MatchLength, terms.Score = length, [2]int{score(), score()}
	if p.tables[terms.Rules] == nil {
		p.tables[terms.Rules] = met.Cubeful(p.variant, terms.Rules)
	}
	return cube.NewGame(terms, p.tables[terms.Rules])
}

func (p *player) playGame(fit *regression) {
	g, cubes := p.randomGame(), &p.evaluator.Cubes
	cubes.Use(g)
	var turns []turn
	var replies lookahead.Replies
	t := turn{board: p.variant.Start(g.Terms().Rules), layer: cubes.Layers(g.State(game.Cube{Value: 1}, game.P1))}
	t.probabilities = p.evaluator.Static(&t.board, lookahead.GoalOf(t.layer.States[0]))
	for !cube.Exact(&t.board) {
		cubes.AllRolling(&t.static, &t.board, t.probabilities, t.layer)
		// The cubeless best moves serve all states, and go on playing well once one of them is a cash.
		p.evaluator.Replies(&replies, &t.board, lookahead.Goal{Stakes: t.layer.States[0].Prices}, lookahead.Fast)
		var sums [len(t.deeper)]eval.Sum36
		for i, roll := range dice.Distinct() {
			var after cube.Equities
			if cubes.AllRolling(&after, &replies[i].Next, replies[i].Probabilities.Flipped(), t.layer.Next); !cube.Ended(&replies[i].Next) {
				t.layer.Next.Decide(&after)
			}
			for n := range t.layer.States {
				sums[n].Add(-after[n], roll.Ways())
			}
		}
		for n, sum := range sums {
			t.deeper[n] = sum.Mean()
		}
		turns = append(turns, t)
		made := replies.Of(dice.Nth(p.rng.UintN(36)))
		t = turn{board: made.Next, probabilities: made.Probabilities.Flipped(), layer: t.layer.Next}
	}
	p.learn(fit, turns)
}

// learn goes through a game from its end, and carries each turn's corrections to the turn before.
func (p *player) learn(fit *regression, turns []turn) {
	var later [len(cube.Equities{})]float64 // what the next turn's equities, with its cube decision, were too low by
	var inputs []input
	for _, t := range slices.Backward(turns) {
		var misses [len(later)]float64
		p.evaluator.Cubes.Set(&t.board, t.probabilities, t.layer.States[0])
		for n, s := range t.layer.States {
			step := (t.deeper[n] - t.static[n]).Float()
			misses[n], inputs = step-p.lambda*later[n], inputs[:0]
			for _, theirs := range [...]bool{false, true} {
				if term, ok := p.evaluator.Cubes.Term(s, theirs); ok {
					inputs = appendInputs(inputs, term)
				}
			}
			if len(inputs) > 0 {
				slices.SortFunc(inputs, func(a, b input) int { return a.weight - b.weight })
				fit.add(inputs, misses[n])
				p.squares += step * step
			}
		}
		for n, s := range t.layer.States {
			later[n] = misses[n]
			if doubled := slices.Index(t.layer.States, s.Doubled()); doubled >= 0 {
				switch d := s.Decide(t.static[n], t.static[doubled]); {
				case d.Action == game.Double && d.Reply == game.Drop:
					later[n] = 0
				case d.Action == game.Double:
					later[n] = misses[doubled] * float64(s.FromDoubled().Scale) / cube.ScaleUnit
				}
			}
		}
	}
}
