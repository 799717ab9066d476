package tzaarhex

import "zar/engine/pieces"

// AppendActions appends every legal action of a game that is not over.
func (b *Board) AppendActions(list []Action) []Action {
	if b.phase == Placing {
		return b.appendPlacements(list)
	}
	for movers := b.Side(b.turn); movers != 0; movers &= movers - 1 {
		for targets := b.Targets(first(movers)); targets != 0; targets &= targets - 1 {
			action := Action{Verb: pieces.Capture, From: first(movers), To: first(targets)}
			if b.At(action.To).Side() == b.turn {
				action.Verb = pieces.Stack
			}
			list = append(list, action)
		}
	}
	if b.phase == Second {
		list = append(list, Action{Verb: pieces.Pass})
	}
	return list
}

func (b *Board) appendPlacements(list []Action) []Action {
	for kind := pieces.Tott; kind <= pieces.Tzaar; kind++ {
		if b.Count(b.turn, kind) == supply[kind] {
			continue
		}
		for vacant := allPoints &^ b.Occupied(); vacant != 0; vacant &= vacant - 1 {
			list = append(list, Action{Verb: pieces.Put, To: first(vacant), Kind: kind})
		}
	}
	return list
}

// Targets returns the points that a stack of the side to act may go to, as a
// bitboard: those that it can capture and, as a second action, its own.
func (b *Board) Targets(from Point) uint64 {
	targets, enemies := from.Sees(b.Occupied()), b.Side(b.turn.Other())
	if b.phase != Second {
		targets &= enemies
	}
	if b.tall&from.bit() == 0 {
		return targets &^ (b.tall & enemies)
	}
	for tall := targets & b.tall & enemies; tall != 0; tall &= tall - 1 {
		if b.At(first(tall)).Height() > b.At(from).Height() {
			targets &^= first(tall).bit()
		}
	}
	return targets
}

func (b *Board) canCapture() bool {
	for movers := b.Side(b.turn); movers != 0; movers &= movers - 1 {
		if b.Targets(first(movers)) != 0 {
			return true
		}
	}
	return false
}
