package tavla

import (
	"fmt"
	"strconv"

	"zar/engine/game"
)

// Variant is one of the games on Tavla's board. The zero value is Tavla.
type Variant uint8

// The variants.
const (
	// Tavla is also backgammon and Nackgammon, which differ from it by house rules.
	Tavla Variant = iota
	// Nardy is long nardy.
	Nardy
)

// landing is what happens to a checker that would land on a lone one of the other side.
// Each kind is a family of variants, with a move generator of its own.
type landing uint8

const (
	hitsIt landing = iota
	isBarred
)

// variantData is all that sets a variant apart.
type variantData struct {
	name string
	// start is each side's checkers at the start.
	start Checkers
	// sameWay tells that both sides go the same way round, half the board apart. Otherwise they meet head on.
	sameWay   bool
	landing   landing
	worstLoss Loss
}

var variants = [...]variantData{
	Tavla: {name: "tavla", start: Checkers{24: 2, 13: 5, 8: 3, 6: 5}, landing: hitsIt, worstLoss: TripleLoss},
	Nardy: {name: "nardy", start: Checkers{Head: CheckersPerSide}, sameWay: true, landing: isBarred, worstLoss: MarsLoss},
}

func (v Variant) known() bool { return int(v) < len(variants) }

// String is the name of the variant's game.
func (v Variant) String() string {
	if !v.known() {
		return "variant " + strconv.Itoa(int(v))
	}
	return variants[v].name
}

// Start returns the board at the start of a game under the rules.
func (v Variant) Start(rules game.Rules) Board {
	side := variants[v].start
	if v == Tavla && rules.Nackgammon {
		side = Checkers{24: 2, 23: 2, 13: 4, 8: 3, 6: 4}
	}
	return Board{Mover: side, Opponent: side, Variant: v}
}

// CheckRules refuses the house rules that make no sense in the variant.
func (v Variant) CheckRules(rules game.Rules) error {
	switch {
	case rules.TripleMars && v.WorstLoss() < TripleLoss:
		return fmt.Errorf("%s has no triple mars, so TripleMars must be off", v)
	case rules.NoHitAndRun && !v.Hits():
		return fmt.Errorf("%s has no hits, so NoHitAndRun must be off", v)
	case rules.Nackgammon && v != Tavla:
		return fmt.Errorf("%s has its own start, so Nackgammon must be off", v)
	default:
		return nil
	}
}

// Hits reports whether a lone checker can be hit. If not, it closes its point, and there is no bar.
func (v Variant) Hits() bool { return variants[v].landing == hitsIt }

// SameWay reports whether both sides go the same way round the board. If not, they meet head on.
func (v Variant) SameWay() bool { return variants[v].sameWay }

// halfWay is how far apart the numberings are of sides that go the same way.
const halfWay = 12

// Across returns the number that the other side gives to one of a side's points.
func (v Variant) Across(point int) int {
	switch {
	case !v.SameWay():
		return Bar - point
	case point > halfWay:
		return point - halfWay
	default:
		return point + halfWay
	}
}

// AllAcross is [Variant.Across] for each of a set of points. It leaves out Bar and Off.
func (v Variant) AllAcross(points Places) Places {
	if v.SameWay() {
		return points.halfTurned()
	}
	return points.Mirrored() & Points
}

// WorstLoss is the worst way to lose, under any house rules.
func (v Variant) WorstLoss() Loss { return variants[v].worstLoss }

// Loss tells how badly a side loses if the game ends now.
func (v Variant) Loss(side *Checkers) Loss { return min(side.Loss(), v.WorstLoss()) }
