package selfplay

import (
	"math"

	"zar/ai/tavla/internal/eval"
	"zar/ai/tavla/internal/lookahead"
	"zar/ai/tavla/train/internal/dataset"
	"zar/engine/dice"
	"zar/engine/tavla"
)

const (
	// The shares of turns on which the rival play is made, and on which the pruner gets a sample.
	exploreShare = 0.04
	rankingShare = 0.25
	// rivalSpread is the loss, in points, that makes a play e times less likely to be the rival.
	rivalSpread = 0.07
)

// choose returns the play to make and, unless that is forced, another that is likely to be good.
//
// Inside a search the fast model picks the plays. So where it would pick another than the large one,
// that is the rival, and both models learn which of the two is better.
func (p *player) choose(board *tavla.Board, roll dice.Roll, stakes dataset.Stakes) (made, rival *lookahead.Choice) {
	p.evaluator.Focus(board, lookahead.Goal{Stakes: stakes.Values()})
	filter, ranked := lookahead.MoveFilter{Most: 6, Margin: math.MaxInt32}, p.rng.Float64() < rankingShare
	if ranked {
		filter.Most = dataset.MostPlays
	}
	plays := p.evaluator.Plays(roll, filter)
	p.choices = lookahead.AppendChoices(p.choices[:0], plays)
	made, rival = p.favourites(board)
	if len(plays) == 1 {
		return made, nil
	}
	if rival == made {
		rival = p.drawRival(made)
	}
	if ranked && len(plays) <= dataset.MostPlays {
		p.addRanking(board, stakes, made)
	}
	if p.rng.Float64() < exploreShare {
		return rival, made
	}
	return made, rival
}

// favourites returns the best choice by each model. It leaves the choices with the large one's values.
func (p *player) favourites(board *tavla.Board) (large, fast *lookahead.Choice) {
	p.evaluator.Weigh(p.choices, lookahead.Fast)
	fast = lookahead.BestOf(p.choices)
	if p.hasLarge && board.Contact() {
		p.evaluator.Weigh(p.choices, lookahead.Large)
	}
	return lookahead.BestOf(p.choices), fast
}

// drawRival picks one of the other choices at random, and the better ones more often.
func (p *player) drawRival(best *lookahead.Choice) (rival *lookahead.Choice) {
	total := 0.0
	for i := range p.choices {
		if choice := &p.choices[i]; choice != best {
			weight := math.Exp((choice.Equity-best.Equity).Float()/rivalSpread) + 0.005
			if total += weight; p.rng.Float64()*total <= weight {
				rival = choice
			}
		}
	}
	return rival
}

// addRanking makes the choices a sample for the pruner.
func (p *player) addRanking(board *tavla.Board, stakes dataset.Stakes, best *lookahead.Choice) {
	ranking := dataset.Ranking{Board: *board, Stakes: stakes, Len: uint8(len(p.choices))}
	for i, choice := range p.choices {
		ranking.Plays[i], ranking.Losses[i] = choice.Play, uint16(min(best.Equity-choice.Equity, eval.Point))
	}
	p.samples.Rankings = append(p.samples.Rankings, ranking)
}
