package report

import (
	"cmp"
	"slices"

	"zar/protocol/format/ledger"
)

// oddities are the games that the rules did not end: forfeits, draws at the limit of turns, and adjudications.
type oddities struct {
	// first holds up to MaxListed of them: the forfeits, the draws and then the adjudications, each from the earliest pair on.
	first                           []*ledger.Game
	forfeited, endless, adjudicated int
}

func (o *oddities) add(game *ledger.Game) {
	switch {
	case game.Forfeit != nil:
		o.forfeited++
	case game.Adjudicated:
		o.adjudicated++
	case len(game.Moves) == ledger.MaxTurns && game.Points == 0:
		o.endless++
	default:
		return
	}
	o.merge(oddities{first: []*ledger.Game{game}})
}

func (o *oddities) merge(other oddities) {
	if len(other.first) == 0 {
		return
	}
	o.forfeited, o.endless, o.adjudicated = o.forfeited+other.forfeited, o.endless+other.endless, o.adjudicated+other.adjudicated
	o.first = append(o.first, other.first...)
	slices.SortStableFunc(o.first, func(a, b *ledger.Game) int {
		late := map[bool]int{true: 1}
		kind := cmp.Or(late[a.Forfeit == nil]-late[b.Forfeit == nil], late[a.Adjudicated]-late[b.Adjudicated])
		return cmp.Or(kind, a.Pair-b.Pair, a.Leg-b.Leg, a.Round-b.Round, slices.Compare(a.Players[:], b.Players[:]))
	})
	o.first = o.first[:min(len(o.first), MaxListed)]
}
