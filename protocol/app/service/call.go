package service

import (
	"context"
	"encoding/json"

	"zar/protocol/app/analyze"
)

// Call answers a request in JSON. The method is "analyze", "moves", "review" or "table".
// It never panics.
func (s *Service) Call(ctx context.Context, method string, request []byte) (answer []byte, failure *analyze.Failure) {
	defer func() {
		if fault := recover(); fault != nil {
			failure = bug(fault)
		}
	}()
	var err error
	switch method {
	case "analyze":
		answer, err = call(ctx, request, s.Analyze)
	case "moves":
		answer, err = call(ctx, request, s.Moves)
	case "review":
		answer, err = call(ctx, request, s.Review)
	case "table":
		answer, err = call(ctx, request, s.Table)
	default:
		err = analyze.Failf(analyze.NotFound, "method", "there is no method %.40q: they are analyze, moves, review and table", method)
	}
	if err != nil {
		return nil, analyze.FailureOf(err)
	}
	return answer, nil
}

func call[Request, Answer any](ctx context.Context, data []byte, method func(context.Context, Request) (Answer, error)) ([]byte, error) {
	request, err := analyze.Decode[Request](data)
	if err != nil {
		return nil, err
	}
	answer, err := method(ctx, request)
	if err != nil {
		return nil, err
	}
	return json.Marshal(answer)
}

// bug is the failure for a panic.
func bug(fault any) *analyze.Failure {
	return analyze.Failf(analyze.Internal, "body", "zar has a bug, which this request shows: %v", fault)
}
