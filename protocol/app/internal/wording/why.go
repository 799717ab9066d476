package wording

import (
	"fmt"
	"math"
	"slices"

	"zar/ai"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/app/lang"
)

// Why says in one line what a better move does that a worse one does not, and which chances it trades.
// It is "" in a game without such facts, or if the two differ in none.
func (v Voice) Why(position game.Position, better, worse ai.Line) string {
	p, onBoard := position.(tavla.Position)
	betterMove, isMove := better.Moves[0].(tavla.Move)
	worseMove, isAlsoMove := worse.Moves[0].(tavla.Move)
	if !onBoard || !isMove || !isAlsoMove {
		return ""
	}
	deeds := v.list(v.deeds(p, p.After(betterMove), p.After(worseMove)))
	trades := v.list(v.trades(p, better.Score.Chances, worse.Score.Chances))
	switch {
	case deeds == "" && trades == "":
		return ""
	case deeds == "":
		return v.Say("With %s:", betterMove.Compact()) + " " + trades + "."
	case trades == "":
		return v.Say("The move %s", betterMove.Compact()) + " " + deeds + "."
	}
	return v.Say("The move %s", betterMove.Compact()) + " " + deeds + ": " + trades + "."
}

// deeds compares the positions after two moves. In those the side that moved is the board's Opponent.
func (v Voice) deeds(before, better, worse tavla.Position) (deeds []string) {
	start, good, bad := before.Board(), better.Board(), worse.Board()
	hits, otherHits := good.Mover[tavla.Bar]-start.Opponent[tavla.Bar], bad.Mover[tavla.Bar]-start.Opponent[tavla.Bar]
	switch {
	case hits > otherHits && hits > 1:
		deeds = append(deeds, v.Say("hits %d checkers", int(hits)))
	case hits > otherHits:
		deeds = append(deeds, v.Say("hits"))
	case hits == 0 && otherHits > 0:
		deeds = append(deeds, v.Say("does not hit"))
	}
	if start.Contact() {
		deeds = append(deeds, v.points(&start, &good.Opponent, &bad.Opponent)...)
	}
	if more := int(good.Opponent[tavla.Off]) - int(bad.Opponent[tavla.Off]); more > 0 {
		deeds = append(deeds, v.Say("bears off %d more", more))
	}
	shots, outside := better.Shots()
	otherShots, otherOutside := worse.Shots()
	switch {
	case (shots-otherShots)*(outside-otherOutside) <= 0: // a back checker that may be attacked loses little ground, and is not worth the word
	case shots == 0:
		deeds = append(deeds, v.Say("leaves no shot instead of %d", otherShots))
	default:
		deeds = append(deeds, v.Say("leaves %d shots instead of %d", shots, otherShots))
	}
	return deeds
}

// points names the points that only the better move holds.
func (v Voice) points(start *tavla.Board, good, bad *tavla.Checkers) (deeds []string) {
	closing := uint8(1)
	if start.Variant.Hits() {
		closing = 2
	}
	extra := good.AtLeast(closing) &^ bad.AtLeast(closing)
	var kept []string
	for point := 1; point < tavla.Bar; point++ {
		switch {
		case !extra.Has(point):
		case start.Mover[point] >= closing:
			kept = append(kept, v.Say("keeps the %d-point", point))
		default:
			deeds = append(deeds, v.Say("makes the %d-point", point))
		}
	}
	return slices.Concat(deeds, kept)
}

// trades lists the chances that differ visibly, in percentage points.
func (v Voice) trades(position game.Position, better, worse *ai.Chances) (trades []string) {
	if better == nil || worse == nil {
		return nil
	}
	names := [...]lang.Key{"wins %s", "mars wins %s", "mars losses %s"}
	if tavla.IsBackgammon(position) {
		names[1], names[2] = "gammons %s", "gammon losses %s"
	}
	for i, gain := range [...]float64{better.Win - worse.Win, better.WinMars - worse.WinMars, better.LoseMars - worse.LoseMars} {
		if math.Abs(gain) >= 0.001 {
			trades = append(trades, v.Say(names[i], fmt.Sprintf("%+.1f%%", 100*gain)))
		}
	}
	return trades
}
