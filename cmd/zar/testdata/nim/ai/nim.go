// Package nim is the toy's room. Its player leaves seven stones, or else as many as it can.
package nim

import (
	"context"
	"slices"

	"zar/ai/internal/room"
	"zar/ai/search"
	"zar/engine/game"
	rules "zar/engine/nim"
)

// Entries declares the game, with one level and nothing else.
func Entries() []room.Entry {
	full := room.Level{Name: room.DefaultLevel, New: func(search.Config) (search.Player, error) { return player{}, nil }}
	return []room.Entry{{Game: rules.Game{}, Levels: []room.Level{full}}}
}

type player struct{}

// score is a guess for the side to move: bad on an empty heap and on seven stones, and good on few.
func score(position game.Position) int {
	switch stones := position.(rules.Position).Stones; stones {
	case 0:
		return -1000
	case 7:
		return -500
	default:
		return 500 / stones
	}
}

func (player) Search(_ context.Context, request search.Request, progress func(search.Report)) search.Report {
	position := request.History.Position()
	var report search.Report
	for move := range position.Moves() {
		if report.Nodes++; len(request.Moves) == 0 || slices.Contains(request.Moves, move) {
			report.Lines = append(report.Lines, search.Line{Moves: []game.Move{move}, Score: search.Score{CP: -score(position.Play(move))}, Depth: 1})
		}
	}
	slices.SortStableFunc(report.Lines, func(a, b search.Line) int { return b.Score.CP - a.Score.CP })
	if report.Lines = report.Lines[:min(max(request.MultiPV, 1), len(report.Lines))]; progress != nil {
		progress(report)
	}
	return report
}

func (player) Evaluate(_ context.Context, history *game.History, _ int) search.Score {
	return search.Score{CP: score(history.Position())}
}

func (player) Reset() {}
