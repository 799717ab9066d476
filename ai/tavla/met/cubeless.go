package met

import (
	"zar/engine/game"
	"zar/engine/tavla"
)

// starterResults are the shares, out of 10,000, of the games in which the side
// that starts wins 1, 2 and 3 points, and loses as many. They are the network's, for the start at depth 3.
func starterResults(variant tavla.Variant, rules game.Rules) (wins, losses [3]Chance) {
	wins, losses = [3]Chance{3784, 1403, 77}, [3]Chance{3497, 1181, 58}
	if variant == tavla.Nardy {
		wins, losses = [3]Chance{4325, 1627}, [3]Chance{3373, 675}
	}
	if rules.OpeningDice { // either side is as likely to start
		for i := range wins {
			wins[i] = (wins[i] + losses[i]) / 2
		}
		losses = wins
	}
	return wins, losses
}

// Cubeless computes the table of a match without the cube. It takes the rate of marses to be the same at every score.
func Cubeless(variant tavla.Variant, rules game.Rules) *Table {
	t, most := new(Table), 2
	if rules.TripleMars {
		most = 3
	}
	wins, losses := starterResults(variant, rules)
	scores(rules.MatchLength, func(at Away) {
		var total, shares Chance
		for i := range wins {
			points := min(i+1, most)
			total += wins[i]*t.AfterWin(at, points) + losses[i]*(Certain-t.AfterWin(at.Flipped(), points))
			shares += wins[i] + losses[i]
		}
		t.pre[at.Own][at.Other], t.post[at.Own][at.Other] = total/shares, total/shares
	})
	return t
}
