package cube

import (
	_ "embed" // the learnt weights
	"fmt"
	"strconv"
	"strings"
	"sync"

	"zar/engine/tavla"
)

//go:generate go run ./internal/fit --out correction.txt
//go:generate go run ./internal/fit --game nardy --out nardy.txt

// Janowski's formula takes every cube to be as efficient as any other. The correction is what
// self-play says that it misses. Each side's access to the cube adds a term: a curve over the way to
// that side's cash point and past it, times what a live cube gains there. The curve
// is a weighted sum of a few features, which tell how much the next rolls may change.

// boardFeatures counts the features of a board, which come first.
const boardFeatures = 9

// The features of a state.
const (
	winSurplus = boardFeatures + iota
	lossSurplus
	noRedouble
	gainWithoutMarses
	freeRedouble // it will come at once, so a double risks twice as much

	// Features counts those of a board and of a state.
	Features
)

// The shape of a [Correction].
const (
	// knots are the points of a curve. The first is a sure loss and the last a sure win, where it is zero.
	knots = 11
	// cashKnot is the knot at the cash point.
	cashKnot = 7
	// Curves counts a board with contact or a race, the roller's access or the opponent's,
	// and a cube that is owned, centred, or centred under the Jacoby rule.
	Curves = 2 * 2 * 3
	// Rows counts the rows of weights.
	Rows = Curves * knots

	// FeatureUnit is a feature of 1, and WeightUnit a weight of 1.
	FeatureUnit = 1 << 8
	WeightUnit  = 1 << 12
	knotUnit    = 1 << 10
)

// Correction is the weights of every knot of every curve.
type Correction [Rows][Features]int32

var (
	//go:embed correction.txt
	tavlaText string
	//go:embed nardy.txt
	nardyText string

	shipped = [...]func() *Correction{tavla.Tavla: readOnce(&tavlaText), tavla.Nardy: readOnce(&nardyText)}
)

// Shipped returns the correction that the engine plays a variant with.
func Shipped(variant tavla.Variant) *Correction { return shipped[variant]() }

func readOnce(text *string) func() *Correction {
	return sync.OnceValue(func() *Correction {
		c := new(Correction)
		for n, word := range strings.Fields(*text) {
			weight, _ := strconv.Atoi(word) // a test reads the file back
			c[n/Features][n%Features] = int32(weight)
		}
		return c
	})
}

// String is the text of the embedded file.
func (c *Correction) String() string {
	var text strings.Builder
	for _, row := range c {
		for _, weight := range row {
			fmt.Fprintf(&text, " %6d", weight)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// Term is one side's share of a correction: a blend of two rows, times the features, times a gain.
type Term struct {
	Features [Features]int32
	// Row is the first of the two rows. Gains are the weights of both, with a plain win as 1.
	Row   int
	Gains [2]int64
}

func (c *Correction) of(t *Term) int64 {
	var low, high int32
	lows, highs := &c[t.Row], &c[t.Row+1]
	for i, feature := range &t.Features {
		low += lows[i] * feature
		high += highs[i] * feature
	}
	return (int64(low)*t.Gains[0] + int64(high)*t.Gains[1]) / (FeatureUnit * WeightUnit)
}

// describe sets the features of a board.
func describe(f *[Features]int32, b *tavla.Board, contact bool) {
	const one = FeatureUnit
	own, other := int32(b.Mover.Pips()), int32(b.Opponent.Pips())
	if !contact {
		// The fewer rolls are left, the more each decides.
		left := int32(2*tavla.CheckersPerSide - b.Mover[tavla.Off] - b.Opponent[tavla.Off])
		*f = [Features]int32{one, 16 * one / (16 + own), 16 * one / (16 + other), (own + other) * one / 200, 8 * one / (8 + left), left * one / 30}
		return
	}
	ours, theirs := b.Mover.AtLeast(1), b.Opponent.AtLeast(1)
	if b.Variant == tavla.Nardy {
		*f = [Features]int32{
			one, (own + other) * one / 600, min(max(other-own, -100), 100) * one / 100,
			longestBlock(ours, theirs) * one / 6, longestBlock(theirs, ours) * one / 6,
			int32(b.Mover[tavla.Head]) * one / 15, int32(b.Opponent[tavla.Head]) * one / 15,
			int32(ours.Highest()) * one / 24, int32(theirs.Highest()) * one / 24,
		}
		return
	}
	ourGates, theirGates := b.Mover.AtLeast(2), b.Opponent.AtLeast(2)
	*f = [Features]int32{
		one, min(own+other, 400) * one / 300, min(max(other-own, -100), 100) * one / 100,
		shots(ours, theirs&^theirGates) * one / 2, shots(theirs, ours&^ourGates) * one / 2,
		int32(min(b.Opponent[tavla.Bar], 2)) * one / 2, int32(min(b.Mover[tavla.Bar], 2)) * one / 2,
		int32((ourGates & tavla.Home).Count()) * one / 6, int32((theirGates & tavla.Home).Count()) * one / 6,
	}
}

// shots counts the enemy's blots, up to three, that lie within one die of a side's checkers.
func shots(checkers, blots tavla.Places) int32 {
	reach := checkers>>1 | checkers>>2 | checkers>>3
	return int32(min(((reach | reach>>3) & (blots & tavla.Points).Mirrored()).Count(), 3))
}

// longestBlock counts the most points in a row, up to six, that a side holds in the enemy's way in long nardy.
func longestBlock(checkers, enemy tavla.Places) int32 {
	length := int32(0)
	for row := tavla.Nardy.AllAcross(checkers) & (1<<enemy.Highest() - 1); row != 0; row &= row >> 1 {
		length++
	}
	return min(length, tavla.BlockLength)
}

// knotAt places a chance of winning, short of certain, on a curve, in units of knotUnit. The knots crowd towards the cash point.
func knotAt(chance, cashPoint int64) int64 {
	if chance >= cashPoint {
		return cashKnot*knotUnit + (knots-1-cashKnot)*knotUnit*(chance-cashPoint)/(certain-cashPoint)
	}
	way := chance * knotUnit / cashPoint
	return cashKnot * way * way / knotUnit
}

// Term sets the share of one side's access to the cube, and reports whether it has one. The side
// is the roller's opponent if theirs is set. The board is that of [Evaluator.Set].
func (e *Evaluator) Term(s *State, theirs bool) (*Term, bool) {
	curve, chance := 0, int64(e.probabilities.Win)
	if theirs {
		s, curve, chance = s.flipped, 1, certain-chance
	}
	if e.kind != estimated || chance == certain || s.doubled == nil || s.free || s.flipped.free {
		return nil, false
	}
	switch {
	case s.Stakes != s.Prices:
		curve += 4
	case s.flipped.doubled != nil:
		curve += 2
	}
	if !e.contact {
		curve += Curves / 2
	}
	t, cashPoint := &e.term, e.live.cashPoint(s)
	win, loss := e.live.meanWin(s), e.live.meanWin(s.flipped)
	// The formula takes the share of marses to last until the cash point. Often none is left by then, and at
	// some scores that changes all that the cube is worth. So the gain is the mean of both cases, and their difference a feature.
	gain := min(max(point+loss-(win+loss)*cashPoint/certain, 0), 2*point)
	gain = (gain + s.plainGain + 1) / 2
	t.Features[gainWithoutMarses] = int32((s.plainGain - gain) * FeatureUnit / gain)
	if s.Stakes != s.Prices {
		win, loss = e.live.meanWin(s.doubled), e.live.meanWin(s.doubled.flipped)
	}
	t.Features[winSurplus] = int32(min(win-point, 2*point) * FeatureUnit / point)
	t.Features[lossSurplus] = int32(min(loss-point, 2*point) * FeatureUnit / point)
	taker := s.doubled.flipped
	t.Features[noRedouble] = oneIf(taker.doubled == nil)
	t.Features[freeRedouble] = oneIf(taker.free)
	at := knotAt(chance, cashPoint)
	knot, past := int(at/knotUnit), at%knotUnit
	t.Row, t.Gains = curve*knots+knot, [2]int64{gain * (knotUnit - past) / knotUnit, gain * past / knotUnit}
	switch knot {
	case 0:
		t.Gains[0] = 0
	case knots - 2:
		t.Gains[1] = 0
	}
	return t, true
}

// oneIf is a feature that is 1 or 0.
func oneIf(holds bool) int32 {
	if holds {
		return FeatureUnit
	}
	return 0
}
