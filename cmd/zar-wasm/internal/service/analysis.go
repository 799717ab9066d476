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

// requestCommand is how npm/analysis.js asks. Its arguments are "analyze" or "moves", and a [request] as JSON, escaped as in a URL.
const requestCommand = "zar-engine-request"

// request and answer add a web page to those of package analyze.
type (
	request struct {
		analyze.Request
		// Page is the language of the page, if one is wanted.
		Page string `json:"page"`
	}
	answer struct {
		analyze.Answer
		Page string `json:"page,omitempty"`
	}
)

// analysis answers that command with info lines and then an [answer]. It changes neither the session's options nor its position.
type analysis struct {
	solver   analyze.Solver
	progress analyze.Progress
}

func (*analysis) Searches([]string) bool { return true }

func (a *analysis) ReportTo(moves func(ai.Report), cube func(ai.CubeReport)) {
	a.progress = analyze.Progress{Moves: moves, Cube: cube}
}

func (a *analysis) Answer(ctx context.Context, settings options.Settings, args []string) (line string, refused bool) {
	found, err := a.respond(ctx, settings, args)
	if err != nil {
		return encode(analyze.FailureOf(err)), true
	}
	return encode(found), false
}

func (a *analysis) respond(ctx context.Context, settings options.Settings, args []string) (answer, error) {
	method, escaped, _ := strings.Cut(strings.Join(args, " "), " ")
	text, err := url.PathUnescape(escaped)
	if err != nil {
		return answer{}, err
	}
	settings.Game = games.Default()
	defaults := analyze.Defaults{Settings: settings}
	if method == "moves" {
		return listMoves(text, defaults)
	}
	asked, err := analyze.Decode[request]([]byte(text))
	if err != nil {
		return answer{}, err
	}
	language, err := parseLanguage("page", asked.Page)
	if err != nil {
		return answer{}, err
	}
	q, err := asked.Question(defaults)
	if err != nil {
		return answer{}, err
	}
	q.Progress = a.progress
	solved, err := a.solver.Solve(ctx, q)
	if err != nil || asked.Page == "" {
		return answer{Answer: solved}, err
	}
	return answer{solved, solved.Page(language)}, nil
}

func listMoves(text string, defaults analyze.Defaults) (answer, error) {
	asked, err := analyze.Decode[analyze.Request]([]byte(text))
	if err != nil {
		return answer{}, err
	}
	legal, err := asked.Legal(defaults)
	return answer{Answer: legal}, err
}

func (*analysis) Refusal(message string) string {
	return encode(analyze.Failf(analyze.BadValue, "body", "%s", message))
}

func encode[T answer | *analyze.Failure](value T) string {
	line, _ := json.Marshal(value) // it holds nothing that can fail
	return string(line)
}
