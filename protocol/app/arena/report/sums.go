package report

import (
	"math"

	"zar/ai/stats"
	"zar/engine/game"
	"zar/protocol/format/ledger"
)

// LuckScale is how many steps of recorded luck make a point, or a match.
const LuckScale = 10_000

// winsPerPoint turns a game's luck in points into luck in wins. It is the slope of wins on points when a
// quarter of the games end in a mars. Any fixed factor would add no bias; this one narrows the interval most.
const winsPerPoint = 0.35

// totals is one leg so far. Arrays of two are by place in the pairing, not by side.
type totals struct {
	games    int
	finished bool
	of       [2]engineTotals
	forfeits []Forfeit
	odd      oddities
}

type engineTotals struct {
	points, wins, mars int
	luck, scoreLuck    float64 // in steps, of a point and of the leg
	halves             int     // of the leg: 2 for a win, 1 for a draw
	asked, askedCube   int
	cpu                int64
}

func (t *totals) addGame(g *ledger.Game) {
	t.games++
	t.finished = g.Last
	t.odd.add(g)
	if g.Forfeit != nil {
		t.forfeits = append(t.forfeits, NewForfeit(g))
	}
	scoreLuck := g.MatchLuck
	if g.Run.MatchLength == 0 {
		scoreLuck = winsPerPoint * g.Luck
		if g.Run.Cube {
			scoreLuck = winsPerPoint * g.UnitLuck
		}
	}
	for side, sign := range [...]float64{game.P1: 1, game.P2: -1} {
		engine := &t.of[side^(g.Leg-1)]
		points := g.Outcome().PointsFor(game.Side(side))
		engine.points += points
		engine.halves = 1 + min(max(points, -1), 1)
		if points > 0 {
			engine.wins++
		}
		if points > max(g.Cube, 1) {
			engine.mars++
		}
		if g.Forfeit == nil {
			engine.luck += sign * math.Round(g.Luck*LuckScale)
			engine.scoreLuck += sign * math.Round(scoreLuck*LuckScale)
		}
		if g.Forfeit == nil || points > 0 { // a process that died took its time with it
			engine.asked += g.Asked[side]
			engine.askedCube += g.AskedCube[side]
			engine.cpu += g.CPU[side]
		}
	}
}

// Lead is by how much the first engine of a pairing won one leg, with the luck taken out:
// in points where the leg is a game for points, and else in wins less losses.
func Lead(leg []*ledger.Game) float64 {
	var all totals
	for _, g := range leg {
		all.addGame(g)
	}
	first := all.of[0]
	if forPoints(leg[0].Run) {
		return float64(first.points) - first.luck/LuckScale
	}
	return float64(first.halves-1) - 2*first.scoreLuck/LuckScale
}

// forPoints reports whether a run is of single games for points, and not for wins.
func forPoints(run *ledger.Run) bool { return run.Dice && run.MatchLength == 0 }

// sums are one engine's samples, one for each pair.
type sums struct {
	games                    int
	legs                     [3]int // lost, drawn and won
	score, adjustedScore     stats.Ratio
	points, adjustedPoints   stats.Ratio
	wins, marsWins, marsLost stats.Ratio
	cpu, cpuPerDecision      stats.Ratio
}

// addPair returns what it has added to the adjusted sums.
func (s *sums) addPair(legs [2]*totals, who int) sample {
	a, b := legs[0].of[who], legs[1].of[who]
	s.games += legs[0].games + legs[1].games
	s.legs[a.halves]++
	s.legs[b.halves]++
	games, halves, points := float64(legs[0].games+legs[1].games), float64(a.halves+b.halves), float64(a.points+b.points)
	s.score.Add(halves, 4)
	adjusted := sample{score: halves*LuckScale/2 - a.scoreLuck - b.scoreLuck, points: points*LuckScale - a.luck - b.luck, games: games}
	s.adjustedScore.Add(adjusted.score, 2*LuckScale)
	s.points.Add(points, games)
	s.adjustedPoints.Add(adjusted.points, games*LuckScale)
	s.wins.Add(float64(a.wins+b.wins), games)
	s.marsWins.Add(float64(a.mars+b.mars), games)
	s.marsLost.Add(float64(legs[0].of[1-who].mars+legs[1].of[1-who].mars), games)
	s.cpu.Add(float64(a.cpu+b.cpu), 1000*float64(a.asked+b.asked))
	s.cpuPerDecision.Add(float64(a.cpu+b.cpu), 1000*float64(a.asked+b.asked+a.askedCube+b.askedCube))
	return adjusted
}
