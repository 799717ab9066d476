package selfplay

import (
	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/train/internal/dataset"
	"zar/engine/dice"
)

// sampledRolls is how many of the 36 rolls the large model judges in a look ahead. It divides 36.
const sampledRolls = 6

// look looks ahead from the board that a choice leads to. It also returns the reply to the roll of the turn that begins there.
//
// The fast model answers all rolls. The large one, which costs several times as much, then judges a few of those
// replies, and the mean of the differences is added. On average that is the large model's look ahead.
func (p *player) look(choice *lookahead.Choice, stakes dataset.Stakes, turn int) (node, *lookahead.Choice) {
	n := node{board: choice.Next, static: choice.Probabilities.Flipped()}
	n.ahead = p.evaluator.Replies(&p.replies, &n.board, lookahead.Goal{Stakes: stakes.Values()}, lookahead.Fast)
	reply := p.replies.Of(p.roll(turn))
	if !p.hasLarge || !n.board.Contact() {
		return n, reply
	}
	var fast [sampledRolls]eval.Probabilities
	for i, roll := range sample(p.lot(turn)) {
		p.sampled[i] = *p.replies.Of(roll)
		fast[i] = p.sampled[i].Probabilities
	}
	p.sampled[sampledRolls] = *reply
	p.evaluator.Weigh(p.sampled[:], lookahead.Large)
	var difference correction
	for i := range fast {
		large, small := fields(p.sampled[i].Probabilities), fields(fast[i])
		for f := range difference {
			difference[f] += (large[f] - small[f]) / sampledRolls
		}
	}
	n.ahead = difference.applyTo(n.ahead)
	return n, &p.sampled[sampledRolls]
}

// lot picks the sample of a turn. Rival lines share it, so that it adds little noise to their difference.
func (p *player) lot(turn int) int {
	return int(lookahead.Mix(p.lots, uint64(turn)) % (36 / sampledRolls))
}

// sample returns rolls that are spread evenly over all. The lots from 0 up to 36/sampledRolls hold each of the 36 once.
func sample(lot int) (rolls [sampledRolls]dice.Roll) {
	const stride = 36 / sampledRolls
	passed := 0
	for _, roll := range dice.Distinct() {
		for range roll.Ways() {
			if passed%stride == lot {
				rolls[passed/stride] = roll
			}
			passed++
		}
	}
	return rolls
}
