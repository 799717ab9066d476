package analyze

import (
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/app/internal/wording"
	"zar/protocol/format/poslist"
)

// Legal answers with every legal move and no scores. Before the roll those are the decisions, and then the moves of all 21 rolls.
// A position whose rules are not settled stays so: neither it nor its results name any.
func Legal(entry *poslist.Entry) Answer {
	answer := Answer{Input: entry.Input, Dice: wording.Roll(entry.Position), entry: entry}
	write := game.Position.String
	if !entry.Undecided() {
		write = game.Notation
		answer.Rules = games.RulesOf(entry.Position)
	}
	answer.Position = write(entry.Position)
	add := func(position game.Position, move game.Move) {
		answer.Moves = append(answer.Moves, Choice{Move: move.String(), Result: write(position.Play(move)), move: move})
	}
	for _, decision := range game.Decisions(entry.Position) {
		add(entry.Position, decision)
	}
	for _, rolled := range withEveryRoll(entry.Position) {
		for move := range rolled.Moves() {
			add(rolled, move)
		}
	}
	return answer
}

// withEveryRoll returns a position that waits for its roll once with each, and any other as it is.
func withEveryRoll(position game.Position) []game.Position {
	diced, ok := position.(game.Diced)
	if !ok || !diced.Roll().IsZero() {
		return []game.Position{position}
	}
	var positions []game.Position
	for _, roll := range dice.Distinct() {
		positions = append(positions, diced.WithRoll(roll))
	}
	return positions
}
