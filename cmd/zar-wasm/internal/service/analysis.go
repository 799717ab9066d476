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

// requestCommand is how npm/analysis.js asks. Its arguments are "analyze" or "moves", and an [analyze.Request] as JSON, escaped as in a URL.
const requestCommand = "zar-engine-request"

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
	answer, err := a.solve(ctx, settings, args)
	if err != nil {
		return encode(analyze.FailureOf(err)), true
	}
	return encode(answer), false
}

func (a *analysis) solve(ctx context.Context, settings options.Settings, args []string) (analyze.Answer, error) {
	method, escaped, _ := strings.Cut(strings.Join(args, " "), " ")
	text, err := url.PathUnescape(escaped)
	if err != nil {
		return analyze.Answer{}, err
	}
	request, err := analyze.Decode[analyze.Request]([]byte(text))
	if err != nil {
		return analyze.Answer{}, err
	}
	settings.Game = games.Default()
	defaults := analyze.Defaults{Settings: settings}
	if method == "moves" {
		return request.Legal(defaults)
	}
	q, err := request.Question(defaults)
	if err != nil {
		return analyze.Answer{}, err
	}
	q.Progress = a.progress
	return a.solver.Solve(ctx, q)
}

func (*analysis) Refusal(message string) string {
	return encode(analyze.Failf(analyze.BadValue, "body", "%s", message))
}

func encode[T analyze.Answer | *analyze.Failure](answer T) string {
	line, _ := json.Marshal(answer) // it holds nothing that can fail
	return string(line)
}
