package service

import (
	"context"
	"encoding/json"
	"net/url"
	"strings"

	"zar/ai"
	"zar/engine/games"
	"zar/protocol/app/analyze"
	"zar/protocol/options"
)

// analysisCommand is how npm/analysis.js asks. Its one argument is an [analyze.Request] as JSON, escaped as in a URL.
const analysisCommand = "zar-engine-analyze"

// analysis answers that command with info lines and then an [analyze.Answer]. It changes neither the session's options nor its position.
type analysis struct {
	solver   analyze.Solver
	progress analyze.Progress
}

func (*analysis) Searches([]string) bool { return true }

func (a *analysis) ReportTo(moves func(ai.Report), cube func(ai.CubeReport)) {
	a.progress = analyze.Progress{Moves: moves, Cube: cube}
}

func (a *analysis) Answer(ctx context.Context, settings options.Settings, args []string) (line string, refused bool) {
	answer, err := a.solve(ctx, settings, strings.Join(args, " "))
	if err != nil {
		return a.Refusal(err.Error()), true
	}
	return encode(answer), false
}

func (a *analysis) solve(ctx context.Context, settings options.Settings, escaped string) (analyze.Answer, error) {
	text, err := url.PathUnescape(escaped)
	if err != nil {
		return analyze.Answer{}, err
	}
	request, err := analyze.ParseRequest([]byte(text))
	if err != nil {
		return analyze.Answer{}, err
	}
	settings.Game, settings.MultiPV = games.Default(), 1 // a request's own defaults
	return a.solver.Solve(ctx, settings, request, a.progress)
}

func (*analysis) Refusal(message string) string { return encode(analyze.Answer{Error: message}) }

func encode(answer analyze.Answer) string {
	line, _ := json.Marshal(answer) // it holds nothing that can fail
	return string(line)
}
