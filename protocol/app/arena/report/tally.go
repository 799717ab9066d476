// Package report adds up the games of a tournament, rates the engines, and writes the result as text, JSON or a web page.
//
// A pair of legs is one sample, since its two halves share their dice. All sums
// are of whole numbers, so the order in which games arrive changes no figure.
package report

import (
	"errors"
	"fmt"
	"io"

	"zar/protocol/format/ledger"
)

// MaxListed is how many forfeits a report describes. It counts them all.
const MaxListed = 20

// ErrNoGames refuses a report on nothing.
var ErrNoGames = errors.New("the records hold no game")

// Pairing is two engines that meet, as indexes of the run's engines, the lower first.
type Pairing [2]int

// Leg names one half of a pair: one game, or one match.
type Leg struct {
	Pairing Pairing
	// Pair counts from 1, and Number is 1 or 2.
	Pair, Number int
}

// GameSeed is the seed text of one game's dice and opening. Both legs of a pair have the same.
func GameSeed(run *ledger.Run, leg Leg, round int) string {
	if run.SameDice {
		leg.Pairing = Pairing{0, 1}
	}
	return fmt.Sprintf("%s/%d-%d/%d/%d", run.Seed, leg.Pairing[0]+1, leg.Pairing[1]+1, leg.Pair, round)
}

// Tally holds the sums of a run. It takes one bit for each pair, or a few numbers where pairings have the same dice, and keeps
// a leg only until the other leg of its pair has come. The zero value is empty.
type Tally struct {
	run        *ledger.Run
	last       *ledger.Run // the latest that was found to match run
	duels      map[Pairing]*sums
	engines    map[int]*sums
	open       map[Leg]*totals
	closed     map[Leg]uint64 // bit n is the pair that comes n after the key's
	duplicates int
	forfeits   map[forfeitKind]int
	odd        oddities
	path       trail // of the sequential test
	// samples holds each pair, if the run has the same dice for all or keepsSamples is set.
	samples      map[Pairing][]sample
	keepsSamples bool
}

type forfeitKind struct{ engine, kind string }

// Run returns the terms of the run, or nil before Begin or the first game.
func (t *Tally) Run() *ledger.Run { return t.run }

// Begin sets the terms of the run, or refuses them if others are set. More engines may be added at any time.
func (t *Tally) Begin(run *ledger.Run) error {
	if t.run == nil {
		*t = Tally{
			run: run, last: run, duels: map[Pairing]*sums{}, engines: map[int]*sums{},
			open: map[Leg]*totals{}, closed: map[Leg]uint64{}, forfeits: map[forfeitKind]int{},
			samples: map[Pairing][]sample{}, keepsSamples: t.keepsSamples,
		}
		t.path.add(Point{0, []float64{0}})
	}
	if run == t.last {
		return nil
	}
	if err := t.run.Match(run); err != nil {
		return fmt.Errorf("the game is from another run: its %w", err)
	}
	if t.last = run; len(run.Engines) > len(t.run.Engines) {
		t.run = run
	}
	return nil
}

// Has reports whether the leg has been played to its end.
func (t *Tally) Has(leg Leg) bool {
	word, bit := pairBit(leg)
	return t.closed[word]&bit != 0 || t.open[leg] != nil && t.open[leg].finished
}

func pairBit(leg Leg) (Leg, uint64) {
	return Leg{Pairing: leg.Pairing, Pair: leg.Pair &^ 63}, 1 << (leg.Pair & 63)
}

// Read adds every game of a record. After [ledger.ErrCutOff] the tally is still sound.
func (t *Tally) Read(record io.Reader) error { return ledger.NewReader(record).Each(t.Add) }

// Add takes in a game. It drops one that it has already, and refuses one from another run.
// The games of a match must come in their order.
func (t *Tally) Add(game *ledger.Game) error {
	if err := t.Begin(game.Run); err != nil {
		return err
	}
	p1, p2 := t.run.Index(game.Players[0]), t.run.Index(game.Players[1])
	leg := Leg{Pairing{min(p1, p2), max(p1, p2)}, game.Pair, game.Leg}
	switch played := t.open[leg]; {
	case t.Has(leg):
		t.duplicates++
		return nil
	case game.Round == 1:
		if played != nil { // a match that was cut off, and then played again
			t.duplicates += played.games
		}
		t.open[leg] = new(totals)
	case played == nil || played.games != game.Round-1:
		return fmt.Errorf("game %d of a match comes without game %d before it", game.Round, game.Round-1)
	}
	if t.open[leg].addGame(game); game.Last {
		t.finish(leg)
	}
	return nil
}

func (t *Tally) finish(leg Leg) {
	t.odd.merge(t.open[leg].odd)
	for _, forfeit := range t.open[leg].forfeits {
		t.forfeits[forfeitKind{forfeit.Engine, forfeit.Kind}]++
	}
	other := Leg{leg.Pairing, leg.Pair, 3 - leg.Number}
	if !t.Has(other) {
		return
	}
	legs := [2]*totals{t.open[leg], t.open[other]}
	duel := sumsAt(t.duels, leg.Pairing)
	if pair := duel.addPair(legs, 0); t.keepsSamples || t.run.SameDice {
		pair.pair = leg.Pair
		t.samples[leg.Pairing] = append(t.samples[leg.Pairing], pair)
	}
	if test := t.test(); test != nil {
		t.path.add(Point{duel.score.N(), []float64{test.LLR}})
	}
	for who, engine := range leg.Pairing {
		sumsAt(t.engines, engine).addPair(legs, who)
	}
	delete(t.open, leg)
	delete(t.open, other)
	word, bit := pairBit(leg)
	t.closed[word] |= bit
}

func sumsAt[K comparable](all map[K]*sums, key K) *sums {
	if all[key] == nil {
		all[key] = new(sums)
	}
	return all[key]
}

// Forfeits counts the forfeited games.
func (t *Tally) Forfeits() int { return t.odd.forfeited }

// Duplicates counts the games that were dropped.
func (t *Tally) Duplicates() int { return t.duplicates }
