package report

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"

	"zar/ai/stats"
	"zar/protocol/format/ledger"
)

// Table is the ratings of some engines from one fit over all their games, with the cross table.
// Its figures have the luck taken out where that was measured.
type Table struct {
	// Ratings are in the order of rank, the best first, within each group.
	Ratings []Rating `json:"ratings,omitempty"`
	// Cross has each two engines that met twice: once for each of them.
	Cross []Cell `json:"cross_table,omitempty"`
}

// Rating is one engine's strength over the mean of its group.
type Rating struct {
	Name  string `json:"name"`
	Games int    `json:"games"`
	// Group numbers, from 1, the sets of engines that games connect. Ratings of different groups cannot be compared.
	Group int      `json:"group"`
	Elo   Estimate `json:"elo"`
	// Points is in points per game. It is there for single games with dice, and then it ranks the engines.
	Points *Estimate `json:"points,omitempty"`
}

// Cell is one engine's result against another.
type Cell struct {
	Engine   string    `json:"engine"`
	Opponent string    `json:"opponent"`
	Wins     int       `json:"wins"`
	Losses   int       `json:"losses"`
	Draws    int       `json:"draws"`
	Score    Estimate  `json:"score"`
	Points   *Estimate `json:"points,omitempty"`
}

// sample is one pair's adjusted totals for the first engine of its pairing, kept since other pairings have its dice.
type sample struct {
	pair                 int
	score, points, games float64
}

// meeting is all games of one engine against another.
type meeting struct {
	games         int
	legs          [3]int
	score, points stats.Meeting
}

// meetings are keyed by the places of two engines in a list of names, the lower first.
type meetings map[Pairing]*meeting

// add takes in a run, whose engines have these places in the list. Unless exact is set, it counts all pairs as independent, which is quicker.
func (all meetings) add(t *Tally, places []int, exact bool) {
	for _, pairing := range sortedPairings(t.duels) {
		first, second := places[pairing[0]], places[pairing[1]]
		key := Pairing{min(first, second), max(first, second)}
		if all[key] == nil {
			all[key] = &meeting{score: stats.Meeting{First: key[0], Second: key[1]}, points: stats.Meeting{First: key[0], Second: key[1]}}
		}
		m, duel := all[key], t.duels[pairing]
		legs, score, points := duel.legs, duel.adjustedScore, duel.adjustedPoints
		if first > second {
			legs, score, points = [3]int{legs[2], legs[1], legs[0]}, score.From(1), points.From(0)
		}
		m.games, m.legs = m.games+duel.games, [3]int{m.legs[0] + legs[0], m.legs[1] + legs[1], m.legs[2] + legs[2]}
		m.score.Results.Merge(score)
		if m.points.Results.Merge(points); exact && len(t.samples[pairing]) == score.N() { // else some are from before the run had the same dice for all
			m.share(t.samples[pairing], firstDeal(t.run, pairing), first > second)
		}
	}
}

func (m *meeting) share(samples []sample, firstDeal int64, mirrored bool) {
	for _, s := range samples {
		if mirrored {
			s.score, s.points = 2*LuckScale-s.score, -s.points
		}
		deal := firstDeal + int64(s.pair)
		m.score.Shared = append(m.score.Shared, stats.SharedSample{Deal: deal, Total: s.score, Units: 2 * LuckScale})
		m.points.Shared = append(m.points.Shared, stats.SharedSample{Deal: deal, Total: s.points, Units: s.games * LuckScale})
	}
}

// firstDeal is equal for pairings, of any runs, whose pairs have the same dice.
func firstDeal(run *ledger.Run, pairing Pairing) int64 {
	hash := fnv.New64()
	fmt.Fprint(hash, GameSeed(run, Leg{Pairing: pairing}, 0))
	return int64(hash.Sum64() >> 2)
}

func sortedPairings[T sums | meeting](all map[Pairing]*T) []Pairing {
	return slices.SortedFunc(maps.Keys(all), func(a, b Pairing) int { return cmp.Or(a[0]-b[0], a[1]-b[1]) })
}

func (all meetings) table(names []string, withPoints bool) Table {
	var table Table
	var scores, points []stats.Meeting
	games := make([]int, len(names))
	for _, pairing := range sortedPairings(all) {
		m := all[pairing]
		scores, points = append(scores, m.score), append(points, m.points)
		games[pairing[0]] += m.games
		games[pairing[1]] += m.games
		table.Cross = append(table.Cross, m.cells(names[pairing[0]], names[pairing[1]], withPoints)...)
	}
	for i, rating := range stats.Rate(len(names), scores, stats.Logistic) {
		table.Ratings = append(table.Ratings, Rating{Name: names[i], Games: games[i], Group: rating.Group + 1, Elo: Estimate(rating.Estimate)})
	}
	if withPoints {
		for i, rating := range stats.Rate(len(names), points, stats.Linear) {
			table.Ratings[i].Points = new(Estimate(rating.Estimate))
		}
	}
	slices.SortStableFunc(table.Ratings, func(a, b Rating) int {
		return cmp.Or(a.Group-b.Group, cmp.Compare(tidy(b.figure().Value), tidy(a.figure().Value)))
	})
	return table
}

func (m *meeting) cells(first, second string, withPoints bool) []Cell {
	score, points := m.score.Results, m.points.Results
	mirroredScore, mirroredPoints := score.From(1), points.From(0)
	cells := []Cell{
		{Engine: first, Opponent: second, Wins: m.legs[2], Losses: m.legs[0], Draws: m.legs[1], Score: Estimate(score.Share())},
		{Engine: second, Opponent: first, Wins: m.legs[0], Losses: m.legs[2], Draws: m.legs[1], Score: Estimate(mirroredScore.Share())},
	}
	if withPoints {
		cells[0].Points, cells[1].Points = new(Estimate(points.Estimate())), new(Estimate(mirroredPoints.Estimate()))
	}
	return cells
}

// table rates the engines of the run.
func (t *Tally) table(exact bool) Table {
	names, places := make([]string, len(t.run.Engines)), make([]int, len(t.run.Engines))
	for i, engine := range t.run.Engines {
		names[i], places[i] = engine.Name, i
	}
	all := meetings{}
	all.add(t, places, exact && t.run.SameDice)
	return all.table(names, forPoints(t.run))
}

// figure is the rating that ranks.
func (r Rating) figure() Estimate { return *cmp.Or(r.Points, &r.Elo) }

// groups counts the sets of engines that cannot be compared with each other.
func (t Table) groups() int { return t.Ratings[len(t.Ratings)-1].Group }

// grid returns the cross table in the order of rank. A cell is nil where two engines have not met.
func (t Table) grid() [][]*Cell {
	rank, grid := map[string]int{}, make([][]*Cell, len(t.Ratings))
	for i, rating := range t.Ratings {
		rank[rating.Name], grid[i] = i, make([]*Cell, len(t.Ratings))
	}
	for i, cell := range t.Cross {
		grid[rank[cell.Engine]][rank[cell.Opponent]] = &t.Cross[i]
	}
	return grid
}
