package stats

import (
	"maps"
	"math"
	"slices"
)

// Scale says how a difference of ratings gives an expected result.
type Scale uint8

// The scales.
const (
	// Logistic ratings are in Elo, and results are scores from 0 to 1.
	Logistic Scale = iota
	// Linear ratings are in the unit of the results, such as points per game.
	Linear
)

// Meeting is the results of one player, First, against another.
type Meeting struct {
	// First and Second number the players from 0.
	First, Second int
	Results       Ratio
	// Shared holds the same samples again if they are not independent of those of other meetings, and is else nil.
	Shared []SharedSample
}

// SharedSample is a sample that has its luck in common with all others of its Deal.
type SharedSample struct {
	Deal         int64
	Total, Units float64
}

// Rating is one player's strength over the mean of its group.
type Rating struct {
	Estimate
	// Group numbers, from 0, the sets of players that meetings connect. Ratings of different groups cannot be compared.
	Group int
}

// eloPerLogit turns log odds into Elo.
const eloPerLogit = 400 / math.Ln10

// Rate fits one rating for each player to all meetings at once, so that who met whom does not matter.
//
// The ratings are those at which every player's expected total equals its real one: for scores,
// the Bradley-Terry model. The intervals come from the samples' own spread (the sandwich estimator),
// so they hold for paired games, for draws and for results with the luck taken out. On the logistic scale each
// player also gets about half a sample of draws, shared among its meetings, which keeps a perfect score finite.
func Rate(players int, meetings []Meeting, scale Scale) []Rating {
	meetings = slices.DeleteFunc(slices.Clone(meetings), func(m Meeting) bool { return m.Results.u == 0 })
	f := fit{scale: scale, meetings: meetings, groups: connect(players, meetings), ratings: make([]float64, players), met: make([]int, players)}
	for _, m := range meetings {
		f.met[m.First]++
		f.met[m.Second]++
	}
	inverse := f.solve()
	variances, samples := f.variances(inverse), f.samples()
	ratings := make([]Rating, players)
	for i, rating := range f.ratings {
		margin := math.Inf(1)
		if samples[i] > 1 {
			margin = student(samples[i]-1) * math.Sqrt(variances[i]*float64(samples[i])/float64(samples[i]-1))
		}
		ratings[i] = Rating{Estimate{rating, rating - margin, rating + margin}, f.groups[i]}
		if scale == Logistic {
			ratings[i].Estimate = ratings[i].Map(func(x float64) float64 { return x * eloPerLogit })
		}
	}
	return ratings
}

// connect numbers the groups in the order of their first players.
func connect(players int, meetings []Meeting) []int {
	leader := make([]int, players)
	for i := range leader {
		leader[i] = i
	}
	find := func(i int) int {
		for leader[i] != i {
			i = leader[i]
		}
		return i
	}
	for _, m := range meetings {
		a, b := find(m.First), find(m.Second)
		leader[max(a, b)] = min(a, b)
	}
	groups, count := make([]int, players), 0
	for i := range groups {
		if groups[i] = groups[find(i)]; find(i) == i {
			groups[i], count = count, count+1
		}
	}
	return groups
}

type fit struct {
	scale    Scale
	meetings []Meeting
	groups   []int
	met      []int     // the meetings of each player
	ratings  []float64 // in log odds, on the logistic scale
}

// expect returns a meeting's expected result, its slope in the rating, and the units of its imagined draw.
func (f *fit) expect(m *Meeting) (mean, slope, imagined float64) {
	lead := f.ratings[m.First] - f.ratings[m.Second]
	if f.scale == Linear {
		return lead, 1, 0
	}
	mean = 1 / (1 + math.Exp(-lead))
	halfSample := m.Results.u / float64(m.Results.n) / 2
	return mean, max(mean*(1-mean), 1e-12), halfSample / float64(max(f.met[m.First], f.met[m.Second]))
}

// real is a meeting's total. A score with the luck taken out may stray past 0 or 1, which no rating could explain.
func (f *fit) real(m *Meeting) float64 {
	if f.scale == Linear {
		return m.Results.x
	}
	return min(max(m.Results.x, 0), m.Results.u)
}

// solve finds the ratings by Newton's method, and returns how they move with each player's total.
func (f *fit) solve() (inverse matrix) {
	for range 200 {
		slopes, surplus := newMatrix(len(f.ratings)), make([]float64, len(f.ratings))
		for i := range f.meetings {
			m := &f.meetings[i]
			mean, slope, imagined := f.expect(m)
			over := f.real(m) + imagined/2 - (m.Results.u+imagined)*mean
			surplus[m.First] += over
			surplus[m.Second] -= over
			slopes.link(m.First, m.Second, (m.Results.u+imagined)*slope)
		}
		inverse = slopes.centredInverse(f.groups)
		steps, longest := inverse.times(surplus), 0.0
		for _, step := range steps {
			longest = max(longest, math.Abs(step))
		}
		if f.scale == Linear { // one step is exact
			f.ratings = steps
			break
		}
		for i, step := range steps {
			f.ratings[i] += step / max(longest, 1) // a long step could overshoot
		}
		if longest < 1e-10 {
			break
		}
	}
	return inverse
}

// variances adds up how far each independent sample, or each deal, has moved each rating.
func (f *fit) variances(inverse matrix) []float64 {
	variances := make([]float64, len(f.ratings))
	type residual struct {
		*Meeting
		over float64
	}
	deals := map[int64][]residual{}
	for n := range f.meetings {
		m := &f.meetings[n]
		mean, _, imagined := f.expect(m)
		size := m.Results.u / float64(m.Results.n)
		squares := imagined * size * (mean - 0.5) * (mean - 0.5)
		if m.Shared == nil {
			squares += m.Results.squares(mean) * size * size
		}
		for _, sample := range m.Shared {
			deals[sample.Deal] = append(deals[sample.Deal], residual{m, sample.Total - sample.Units*mean})
		}
		for i, row := range inverse {
			variances[i] += squares * (row[m.First] - row[m.Second]) * (row[m.First] - row[m.Second])
		}
	}
	for _, deal := range slices.Sorted(maps.Keys(deals)) {
		for i, row := range inverse {
			moved := 0.0
			for _, r := range deals[deal] {
				moved += r.over * (row[r.First] - row[r.Second])
			}
			variances[i] += moved * moved
		}
	}
	return variances
}

// samples counts each player's independent samples.
func (f *fit) samples() []int {
	type playerDeal struct {
		player int
		deal   int64
	}
	counts, seen := make([]int, len(f.ratings)), map[playerDeal]bool{}
	for _, m := range f.meetings {
		for _, player := range [...]int{m.First, m.Second} {
			if m.Shared == nil {
				counts[player] += m.Results.n
			}
			for _, sample := range m.Shared {
				if key := (playerDeal{player, sample.Deal}); !seen[key] {
					seen[key] = true
					counts[player]++
				}
			}
		}
	}
	return counts
}
