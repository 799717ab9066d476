package main

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"

	"zar/ai/search"
	"zar/ai/tzaar/alphabeta"
	"zar/ai/tzaar/book"
	"zar/ai/tzaar/internal/policy"
	"zar/ai/tzaar/internal/walk"
	"zar/engine/game"
)

// lesson is a position's steps, each with the chance that the policy should give it.
type lesson struct {
	cues    []policy.Cues
	chances []float32
}

// teacher plays games, and makes lessons of them.
type teacher struct {
	rules    game.Game
	player   *alphabeta.Player
	shipped  *policy.Weights
	openings []game.Position
	depth    int
	spread   float64
	random   *rand.Rand
}

func newTeacher(rules game.Game, depth int, spread float64, random *rand.Rand) (*teacher, error) {
	player, playerErr := alphabeta.New(rules, alphabeta.Handicap{}, search.Config{HashMB: 1})
	shipped, policyErr := policy.Shipped(rules)
	openings, bookErr := book.Positions(rules)
	// Quiet turns on the square boards differ far less than the hexagon's captures.
	usual := 30.0
	if len(openings) > 0 {
		usual = 10
	}
	return &teacher{rules, player, shipped, openings, depth, cmp.Or(spread, usual), random}, cmp.Or(playerErr, policyErr, bookErr)
}

// lessons plays games until they have given so many.
func (t *teacher) lessons(count int) (lessons []lesson) {
	for len(lessons) < count {
		lessons = t.appendGame(lessons)
	}
	return lessons
}

// appendGame plays one game. From each position it also follows a side line, with the poor steps that a search must refute.
func (t *teacher) appendGame(lessons []lesson) []lesson {
	const mostSteps, decided, sideSteps = 80, 900, 3
	start, _ := t.rules.Start(game.Setup{Seed: "policy " + strconv.FormatUint(t.random.Uint64(), 10)}) // every board takes a seed
	if len(t.openings) > 0 && t.random.IntN(5) > 0 {
		start = t.openings[t.random.IntN(len(t.openings))]
	}
	walker := t.player.Walk(start)
	for ply, score := 0, 0; ply < mostSteps && walker.Status() == walk.Open && max(score, -score) < decided; ply++ {
		var made walk.Step
		played := 0
		for length := t.random.IntN(sideSteps); played <= length && walker.Status() == walk.Open; played++ {
			steps, _ := walker.Steps()
			scores := t.player.ScoreSteps(steps, t.depth, int(8*t.spread))
			if best := slices.Max(scores); played == 0 {
				made, score = steps[t.draw(scores, t.spread/3)], best
			}
			lessons = t.appendLesson(lessons, walker.Cues(steps), scores)
			walker.Play(steps[t.draw(scores, 2*t.spread)])
		}
		for range played {
			walker.Undo()
		}
		walker.Play(made)
		walker.Rebase()
	}
	return lessons
}

// appendLesson leaves out a position in which all steps are alike, as when all lose.
func (t *teacher) appendLesson(lessons []lesson, cues []policy.Cues, scores []int) []lesson {
	const hopeless = -1500
	if best := slices.Max(scores); best < hopeless || best == slices.Min(scores) {
		return lessons
	}
	return append(lessons, lesson{slices.Clone(cues), chancesOf(scores, t.spread)})
}

// chancesOf takes a loss to matter less, the more one-sided the position is.
func chancesOf(scores []int, spread float64) []float32 {
	best, logits := slices.Max(scores), make([]float32, len(scores))
	spread *= 1 + float64(min(max(best, -best), 1000))/500
	for i, score := range scores {
		logits[i] = float32(float64(score-best) / spread)
	}
	return softmax(logits)
}

// draw picks a step by lot, the better the likelier.
func (t *teacher) draw(scores []int, spread float64) int {
	lot := t.random.Float32()
	for i, chance := range chancesOf(scores, spread) {
		if lot -= chance; lot < 0 {
			return i
		}
	}
	return slices.Index(scores, slices.Max(scores))
}
