package analyze

import (
	"zar/engine/dice"
	"zar/engine/game"
	"zar/engine/games"
	"zar/protocol/app/internal/wording"
)

// Legal is [Question.Legal] for a request, which must not ask for a search. Every error is a [*Failure].
func (r *Request) Legal(defaults Defaults) (Answer, error) {
	for _, field := range []struct {
		name  string
		given bool
	}{
		{"move", r.Move != ""}, {"level", r.Level != ""}, {"top", r.Top != nil}, {"infinite", r.Infinite}, {"rolls", r.Rolls}, {"scores", r.Scores != nil},
		{"depth", r.Depth != nil}, {"nodes", r.Nodes != nil}, {"movetime", r.MoveTime != nil}, {"rollout", r.Rollout != nil},
	} {
		if field.given {
			return Answer{}, Failf(UnknownField, field.name, "legal moves need no search, and so no %s", field.name)
		}
	}
	q, err := r.question(defaults)
	if err != nil {
		return Answer{}, err
	}
	return q.Legal(), nil
}

// Legal answers with every legal move and no scores. Before the roll those are the decisions, and then the moves of all 21 rolls.
// A position whose rules are not settled stays so: neither it nor its results name any.
func (q *Question) Legal() Answer {
	entry := q.Entry
	answer := Answer{Input: entry.Input, Dice: wording.Roll(entry.Position), Board: q.board(entry.Position), entry: entry}
	write := game.Position.String
	if !entry.Undecided() {
		write = game.Notation
		answer.Rules = games.RulesOf(entry.Position)
	}
	answer.Position = write(entry.Position)
	add := func(position game.Position, move game.Move) {
		result := position.Play(move)
		answer.Moves = append(answer.Moves, Choice{Move: move.String(), Result: write(result), Steps: stepsOf(move), Board: q.board(result), move: move})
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
