package selfplay

import (
	"zar/ai/tavla/internal/odds"
	"zar/ai/tavla/net"
	"zar/ai/tavla/train/internal/lesson"
	"zar/engine/tavla"
)

// correction is a change to odds, in the order of their fields.
type correction [5]float32

func fields(o odds.Odds) correction {
	return correction{float32(o.Win), float32(o.WinMars), float32(o.WinTriple), float32(o.LoseMars), float32(o.LoseTriple)}
}

func (c correction) applyTo(o odds.Odds) odds.Odds {
	sum := fields(o)
	field := func(i int) uint16 { return uint16(min(max(sum[i]+c[i]+0.5, 0), odds.Certain)) }
	return odds.Odds{Win: field(0), WinMars: field(1), WinTriple: field(2), LoseMars: field(3), LoseTriple: field(4)}.Ordered()
}

// teach turns the game into lessons, from its end back. A rival gets the same
// correction as the board that was played, so their difference is free of its noise.
func (p *player) teach(lambda float32) {
	var carried correction
	for i := len(p.turns) - 1; i >= 0; i-- {
		t := &p.turns[i]
		value := t.Value
		for n := range value.Len {
			value.Odds[n] = carried.applyTo(value.Odds[n])
		}
		p.file(value)

		ahead, static := fields(t.Odds[0]), fields(t.static)
		for f := range carried {
			carried[f] = lambda * (carried[f] + ahead[f] - static[f])
		}
		carried = correction{-carried[0], carried[3], carried[4], carried[1], carried[2]}
	}
}

// file gives a lesson to the model that judges its boards, or splits it if they differ.
func (p *player) file(value lesson.Value) {
	role := net.RoleOf(&value.Boards[0])
	if other := net.RoleOf(&value.Boards[1]); value.Len == 2 && other != role {
		rival := lesson.Value{Len: 1}
		rival.Boards[0], rival.Odds[0] = value.Boards[1], value.Odds[1]
		p.lessons.Values[other] = append(p.lessons.Values[other], rival)
		value = lesson.Value{Boards: [2]tavla.Board{value.Boards[0]}, Odds: [2]odds.Odds{value.Odds[0]}, Len: 1}
	}
	p.lessons.Values[role] = append(p.lessons.Values[role], value)
}
