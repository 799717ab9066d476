package train

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"zar/ai/search"
	"zar/ai/tzaar/alphabeta"
	"zar/ai/tzaar/internal/fit"
	"zar/ai/tzaar/internal/walk"
	"zar/ai/tzaar/net"
	"zar/engine/game"
	"zar/engine/tzaar"
)

const (
	// lambda is the share of a position's target that comes from the rest of the game, and not from its own search.
	lambda = 0.6
	// discount is the share of a lead that is left one step earlier, so that a nearer win is a better one.
	discount = 0.995
	// drawShare bounds how far the pieces that are left move the worth of a draw from one half.
	drawShare = 0.3
	// One step in so many is random, so that the network also sees what good players avoid.
	exploreEvery = 25
	// A game is cut short after so many steps without a capture, or in all.
	idleSteps, gameSteps = 40, 300
)

// selfPlayer plays games against itself, one step at a time.
type selfPlayer struct {
	rules    game.Game
	player   *alphabeta.Player
	depth    int // in steps
	openings []game.Position
	features []net.Feature
}

// moment is a position of a game, with what the search made of it.
type moment struct {
	fit.Sample
	side     game.Side
	explored bool
}

// newPlayer returns a player whose scores are the network's own.
// A lead does not fade: each target would pass its loss on to the one before, and only quick gains would count.
func newPlayer(rules game.Game, network *net.Network) (*alphabeta.Player, error) {
	parameters := map[string]int{"ProofSearch": 0}
	if _, square := rules.(tzaar.Game); square {
		parameters["QuietFade"] = 0
	}
	return alphabeta.NewWith(network, rules, alphabeta.Handicap{}, search.Config{HashMB: 1, Parameters: parameters})
}

func newSelfPlayer(rules game.Game, network *net.Network, depth int, openings []game.Position) (*selfPlayer, error) {
	player, err := newPlayer(rules, network)
	return &selfPlayer{rules: rules, player: player, depth: depth, openings: openings}, err
}

// start returns a first position, and the number of random steps to open with. On a square
// board few games from the set-up are decided, so most begin later, and with one side ahead.
func (s *selfPlayer) start(random *rand.Rand) (start game.Position, randomSteps int) {
	if square, ok := s.rules.(tzaar.Game); ok {
		switch lot := random.IntN(8); {
		case lot < 2 && len(s.openings) > 0:
			return s.openings[random.IntN(len(s.openings))], 0
		case lot < 7:
			return scramble(square, random), 0
		}
	}
	start, _ = s.rules.Start(game.Setup{Seed: "self-play " + strconv.FormatUint(random.Uint64(), 10)}) // every board takes a seed
	return start, random.IntN(10) + 1
}

// play returns the positions of one game, with their targets, and whether a side won it.
func (s *selfPlayer) play(random *rand.Rand) (samples []fit.Sample, decided bool) {
	start, randomStart := s.start(random)
	walker := s.player.Walk(start)
	var moments []moment
	for ply, idle := 0, 0; walker.Status() == walk.Open && ply < gameSteps && idle < idleSteps; ply++ {
		var step walk.Step
		explored := ply < randomStart || random.IntN(exploreEvery) == 0
		if ply >= randomStart || ply > 0 && walker.Traits().StepsPerTurn > 1 {
			var score int
			step, score = s.player.BestStep(s.depth)
			var eval net.Evaluation
			s.features, eval = walker.Features(s.features[:0])
			sample := fit.Sample{Features: slices.Clone(s.features), Head: eval.Head, Target: fit.Expectation(score)}
			moments = append(moments, moment{sample, walker.Turn(), explored})
		}
		if explored {
			steps, _ := walker.Steps()
			step = steps[random.IntN(len(steps))]
		}
		if idle++; step.Forcing() || walker.Traits().StepsPerTurn > 1 {
			idle = 0
		}
		walker.Play(step)
		walker.Rebase()
	}
	status := walker.Status()
	return blend(moments, outcome(walker), walker.Turn()), status == walk.Won || status == walk.Lost
}

// outcome is what the end of a game is worth to the side to act. Careful play
// draws most games on the square boards, and a network that learns only that
// gives up trying. So a draw is shared out by the pieces that are left.
func outcome(walker walk.Walker) float32 {
	switch walker.Status() {
	case walk.Won:
		return 1
	case walk.Lost:
		return 0
	}
	own, enemy := walker.Material()
	return 0.5 + drawShare*float32(own-enemy)/float32(own+enemy)
}

// blend mixes into each target those that follow it, up to the next random step: TD(λ).
func blend(moments []moment, outcome float32, side game.Side) []fit.Sample {
	samples := make([]fit.Sample, len(moments))
	for i, m := range slices.Backward(moments) {
		if m.side != side {
			outcome, side = 1-outcome, m.side
		}
		if !m.explored {
			m.Target += lambda * (outcome - m.Target)
		}
		m.Target = 0.5 + discount*(m.Target-0.5)
		samples[i], outcome = m.Sample, m.Target
	}
	return samples
}
