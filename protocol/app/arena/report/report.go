package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"

	"zar/ai/stats"
	"zar/protocol/format/ledger"
	"zar/protocol/format/plaintext"
)

// Report is the result of a run. Its JSON is what "zar report --json" prints.
type Report struct {
	Version int         `json:"version"`
	Rules   string      `json:"rules"`
	Run     *ledger.Run `json:"run"`
	// Games and Pairs are what the figures cover. Unpaired counts the games left out, since their pair is not whole.
	Games    int `json:"games"`
	Pairs    int `json:"pairs"`
	Unpaired int `json:"unpaired"`
	// Pairings are the results of each two engines, for the first of them.
	Pairings []Duel `json:"pairings"`
	// Engines are each engine's results against all others, in the order of the run.
	Engines []Standing `json:"engines"`
	// Table is there for more than two engines.
	Table
	SPRT *Test `json:"sprt,omitempty"`
	// Adjudicated counts the games that the engines' scores ended.
	Adjudicated int `json:"adjudicated,omitempty"`
	// Forfeits counts them all, and FirstForfeits describes up to MaxListed.
	Forfeits      int       `json:"forfeits"`
	FirstForfeits []Forfeit `json:"first_forfeits"`

	table Table // also for two engines
	odd   oddities
	path  []Point // of the test
}

// Duel is one engine's result against another.
type Duel struct {
	Engine   string `json:"engine"`
	Opponent string `json:"opponent"`
	Result
}

// Standing is one engine's result against all others.
type Standing struct {
	Name string `json:"name"`
	Result
	// CPU is the processor time per move, in milliseconds.
	CPU Estimate `json:"cpu_ms_per_move"`
	// CPUPerDecision, with the cube, is the same time over moves and cube decisions together.
	CPUPerDecision *Estimate `json:"cpu_ms_per_decision,omitempty"`
	// Forfeits counts its forfeits by kind.
	Forfeits map[string]int `json:"forfeits"`
}

// Result is how an engine did. In match play, wins, losses, score and Elo are of matches, and the rest is of games.
type Result struct {
	Games  int      `json:"games"`
	Pairs  int      `json:"pairs"`
	Wins   int      `json:"wins"`
	Losses int      `json:"losses"`
	Draws  int      `json:"draws"`
	Score  Estimate `json:"score"`
	Elo    Estimate `json:"elo"`
	// The adjusted figures have the luck taken out. Each is there if that was measured.
	AdjustedScore *Estimate `json:"score_adjusted,omitempty"`
	AdjustedElo   *Estimate `json:"elo_adjusted,omitempty"`
	// Points per game, and the rates of games won, won by a mars and lost by one, are there in games with dice.
	Points         *Estimate `json:"points,omitempty"`
	AdjustedPoints *Estimate `json:"points_adjusted,omitempty"`
	WinRate        *Estimate `json:"win_rate,omitempty"`
	MarsWon        *Estimate `json:"mars_won,omitempty"`
	MarsLost       *Estimate `json:"mars_lost,omitempty"`
	// LOS is the likelihood of superiority, by the sharpest figure of what is played for.
	LOS float64 `json:"los"`
}

// Estimate is a figure with its 95% interval. In JSON, what is infinite is null.
type Estimate stats.Estimate

// MarshalJSON writes value, low and high.
func (e Estimate) MarshalJSON() ([]byte, error) {
	finite := func(x float64) *float64 {
		if x = tidy(x); math.IsInf(x, 0) || math.IsNaN(x) {
			return nil
		}
		return &x
	}
	return json.Marshal(struct {
		Value *float64 `json:"value"`
		Low   *float64 `json:"low"`
		High  *float64 `json:"high"`
	}{finite(e.Value), finite(e.Low), finite(e.High)})
}

// tidy rounds away the last digits, in which CPUs differ, and the sign of a zero.
func tidy(x float64) float64 {
	if x = math.Round(x*1e6) / 1e6; x == 0 {
		return 0
	}
	return x
}

// Forfeit is a game that an engine lost by misbehaving.
type Forfeit struct {
	Engine   string `json:"engine"`
	Opponent string `json:"opponent"`
	Pair     int    `json:"pair"`
	Leg      int    `json:"leg"`
	Round    int    `json:"round"`
	ledger.Forfeit
}

// NewForfeit describes a game that has a forfeit.
func NewForfeit(game *ledger.Game) Forfeit {
	winner, _ := game.Outcome().Winner()
	return Forfeit{game.Players[winner.Other()], game.Players[winner], game.Pair, game.Leg, game.Round, *game.Forfeit}
}

func (f Forfeit) String() string {
	return plaintext.OneLine(fmt.Sprintf("%s forfeits against %s in pair %d, leg %d (%s): it %s", f.Engine, f.Opponent, f.Pair, f.Leg, f.Kind, f.Detail))
}

// Report returns the result so far. The tally must have its run.
func (t *Tally) Report() Report { return t.report(true) }

// Summary is the standing in one line: that of the first engine of two, or of the leader of more. It is "" under two pairs.
func (t *Tally) Summary() string { return t.report(false).summary() }

func (t *Tally) report(exact bool) Report {
	report := Report{
		Version: 1, Rules: t.run.RulesName(), Run: t.run, SPRT: t.test(), Pairings: []Duel{},
		Forfeits: t.Forfeits(), FirstForfeits: []Forfeit{},
		Adjudicated: t.odd.adjudicated, table: t.table(exact), odd: t.odd, path: t.path.points(),
	}
	if len(t.run.Engines) > 2 {
		report.Table = report.table
	}
	for _, game := range t.odd.first[:min(t.odd.forfeited, MaxListed)] {
		report.FirstForfeits = append(report.FirstForfeits, NewForfeit(game))
	}
	for _, pairing := range sortedPairings(t.duels) {
		duel := Duel{t.run.Engines[pairing[0]].Name, t.run.Engines[pairing[1]].Name, t.duels[pairing].result(t.run)}
		report.Pairings = append(report.Pairings, duel)
		report.Games += duel.Games
		report.Pairs += duel.Pairs
	}
	for i, engine := range t.run.Engines {
		own := cmp.Or(t.engines[i], new(sums))
		standing := Standing{Name: engine.Name, Result: own.result(t.run), CPU: duration(&own.cpu), Forfeits: map[string]int{}}
		if t.run.Cube {
			standing.CPUPerDecision = new(duration(&own.cpuPerDecision))
		}
		for key, count := range t.forfeits {
			if key.engine == engine.Name {
				standing.Forfeits[key.kind] = count
			}
		}
		report.Engines = append(report.Engines, standing)
	}
	for _, leg := range t.open {
		report.Unpaired += leg.games
	}
	return report
}

func duration(times *stats.Ratio) Estimate {
	return Estimate(times.Estimate().Map(func(x float64) float64 { return max(x, 0) }))
}

func (s *sums) result(run *ledger.Run) Result {
	elo := func(score *stats.Ratio) Estimate { return Estimate(score.Share().Map(stats.Elo)) }
	result := Result{
		Games: s.games, Pairs: s.score.N(), Losses: s.legs[0], Draws: s.legs[1], Wins: s.legs[2],
		Score: Estimate(s.score.Share()), Elo: elo(&s.score), LOS: tidy(s.adjustedScore.Above(0.5)),
	}
	if !run.Dice {
		return result
	}
	result.Points, result.WinRate = new(Estimate(s.points.Estimate())), new(Estimate(s.wins.Share()))
	result.MarsWon, result.MarsLost = new(Estimate(s.marsWins.Share())), new(Estimate(s.marsLost.Share()))
	if run.Luck {
		result.AdjustedPoints = new(Estimate(s.adjustedPoints.Estimate()))
		result.AdjustedScore, result.AdjustedElo = new(Estimate(s.adjustedScore.Share())), new(elo(&s.adjustedScore))
	}
	if run.MatchLength == 0 {
		result.LOS = tidy(s.adjustedPoints.Above(0))
	}
	return result
}
