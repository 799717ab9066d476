package tzaarhex

import "zar/engine/pieces"

// AppendActions appends every legal action of a game that is not over.
func (b *Board) AppendActions(list []Action) []Action {
	if b.phase == Placing {
		return b.appendPlacements(list)
	}
	own, occupied := b.Side(b.turn), b.Occupied()
	for movers := own; movers != 0; movers &= movers - 1 {
		from := first(movers)
		seen, height := from.Sees(occupied), b.At(from).Height()
		for targets := seen &^ own; targets != 0; targets &= targets - 1 {
			if to := first(targets); b.At(to).Height() <= height {
				list = append(list, Action{Verb: pieces.Capture, From: from, To: to})
			}
		}
		for targets := seen & own; targets != 0 && b.phase == Second; targets &= targets - 1 {
			list = append(list, Action{Verb: pieces.Stack, From: from, To: first(targets)})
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

func (b *Board) canCapture() bool {
	own, occupied := b.Side(b.turn), b.Occupied()
	for movers := own; movers != 0; movers &= movers - 1 {
		from := first(movers)
		for targets := from.Sees(occupied) &^ own; targets != 0; targets &= targets - 1 {
			if b.At(first(targets)).Height() <= b.At(from).Height() {
				return true
			}
		}
	}
	return false
}
