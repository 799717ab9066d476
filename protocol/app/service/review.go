package service

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"

	"zar/protocol/app/analyze"
	"zar/protocol/app/progress"
	"zar/protocol/app/review"
	"zar/protocol/format/record"
)

// ReviewRequest asks for the review of a match file.
type ReviewRequest struct {
	// Text is the content of a file that is text.
	Text string `json:"text,omitempty"`
	// File is the content of any file, in Base64.
	File []byte `json:"file,omitempty"`
	// Encoding is that of a File that is not Unicode, like "windows-1254".
	Encoding string `json:"encoding,omitempty"`
	// Rules names the rules, in place of the file's.
	Rules string `json:"rules,omitempty"`
	analyze.Limits

	// Progress, if not nil, is told after each turn how far the match in hand is.
	Progress func(done, all int) `json:"-"`
}

// Review judges each match of a file, and returns for each what "zar review --json" writes.
func (s *Service) Review(ctx context.Context, request ReviewRequest) (matches []json.RawMessage, err error) {
	judging := review.Judging{Settings: s.config.Settings, Limits: s.config.Limits, Jobs: 1, Files: 1, Progress: request.Progress}
	if err := cmp.Or(request.Amend(&judging.Limits), s.checkTime(judging.Limits)); err != nil {
		return nil, err
	}
	if request.Rules != "" {
		if err := judging.Settings.ReplaceRules(request.Rules); err != nil {
			return nil, analyze.Blame("rules", err)
		}
	}
	reading := record.Options{Terms: judging.Settings.Terms(), FindEncoding: s.config.FindEncoding}
	file, err := request.content(&reading)
	if err != nil {
		return nil, err
	}
	err = s.long.run(ctx, slowestLimit(judging.Limits), func(ctx context.Context, _ *analyze.Solver) (err error) {
		matches, err = judge(ctx, judging, file, reading)
		return stopped(ctx, analyze.Blame("body", err))
	})
	return matches, err
}

func (r *ReviewRequest) content(reading *record.Options) (file []byte, err error) {
	switch {
	case r.Text != "" && (r.File != nil || r.Encoding != ""):
		return nil, analyze.Failf(analyze.BadValue, "text", "a text needs neither a file nor an encoding")
	case r.Text != "":
		return []byte("\uFEFF" + r.Text), nil // the mark outranks any encoding that the text declares
	case r.Encoding == "":
		return r.File, nil
	case reading.FindEncoding == nil:
		return nil, analyze.Failf(analyze.BadValue, "encoding", "this build knows no encodings: give the text")
	}
	reading.Encoding, err = reading.FindEncoding(r.Encoding)
	return r.File, analyze.Blame("encoding", err)
}

// judge does not use review.Run, which would bring every format to the browser.
func judge(ctx context.Context, judging review.Judging, file []byte, reading record.Options) ([]json.RawMessage, error) {
	var lines bytes.Buffer
	judging.Display = progress.New(io.Discard, progress.Quiet)
	found := record.ReadFiles(ctx, []string{"-"}, bytes.NewReader(file), reading)
	if _, err := judging.Judge(ctx, found, refusing{review.NewJSONReceiver(&lines, judging.Display)}); err != nil {
		return nil, err
	}
	var matches []json.RawMessage
	for line := range bytes.Lines(lines.Bytes()) {
		matches = append(matches, line)
	}
	return matches, nil
}

// refusing ends a review at a match that cannot be read.
type refusing struct{ review.Receiver }

func (refusing) Refused(found record.Found) error { return found.Err }
