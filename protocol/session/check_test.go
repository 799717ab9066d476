package session_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"zar/protocol/options"
	"zar/protocol/session"
	"zar/protocol/ubgi"
	"zar/protocol/ugi"
)

// hang only ends a test that has failed; nothing that passes waits for it.
const hang = time.Minute

var errorLine = regexp.MustCompile(`^error (bad_command|bad_value|bad_state|unsupported) \S`)

// otherRole finds a "go" of UBGI that asks for more than a move.
var otherRole = regexp.MustCompile(`^go (?:role )?(cube|turn)(?: |$)`)

func stacks() []byte {
	buffer := make([]byte, 1<<20)
	return buffer[:runtime.Stack(buffer, true)]
}

// checkSession holds a real session on the input, which must be those lines, and checks that no client would wait for ever.
func checkSession(input io.Reader, lines []string) error {
	settings := options.Default()
	settings.Config.HashMB = 1
	var out bytes.Buffer
	ctx, cancel := context.WithTimeout(context.Background(), hang)
	defer cancel()
	err := session.Run(ctx, input, &out, ugi.New(ugi.Config{Settings: settings}), ubgi.New("", "", settings))
	if err != nil && !errors.Is(err, session.ErrRefused) {
		return fmt.Errorf("%w\n%s", err, stacks())
	}
	want, wantReady, quits := answersOwed(lines)
	got, ready, refusals := []string{}, 0, 0
	previous := ""
	for line := range strings.Lines(out.String()) {
		switch word, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " "); word {
		case "bestmove", "bestcube", "bestturn", "nodes", "response", "synced":
			if got = append(got, word); strings.HasPrefix(word, "best") && rest == "none" && !errorLine.MatchString(previous) {
				return fmt.Errorf("no error stands before %q in:\n%s", line, &out)
			}
		case "readyok":
			ready++
			continue
		case "error":
			if refusals++; !errorLine.MatchString(line) {
				return fmt.Errorf("%q has no code", line)
			}
		}
		previous = line
	}
	if quits { // which may drop the commands that wait
		want, wantReady, refusals = want[:min(len(want), len(got))], min(wantReady, ready), 0
	}
	if !slices.Equal(got, want) || ready != wantReady || (refusals > 0) != (err != nil) {
		return fmt.Errorf("want the answers %v and %d readyok; it ended with %w after:\n%s", want, wantReady, err, &out)
	}
	return nil
}

// answersOwed returns the first word of each final answer that the lines call for, in order.
func answersOwed(lines []string) (answers []string, ready int, quits bool) {
	inUGI := true
	for _, line := range lines {
		words := strings.Fields(strings.TrimPrefix(line, "\uFEFF"))
		if len(words) == 0 {
			continue
		}
		switch name := words[0]; {
		case name == "quit":
			return answers, ready, true
		case name == "ugi" || name == "uci" || name == "ubgi":
			inUGI = name != "ubgi"
		case name == "isready":
			ready++
		case name == "sync" && len(words) > 1:
			answers = append(answers, "synced")
		case name == "query" && inUGI:
			answers = append(answers, "response")
		case name == "go" && inUGI && slices.Contains(words, "perft"):
			answers = append(answers, "nodes")
		case name == "go" && !inUGI && otherRole.MatchString(strings.Join(words, " ")):
			answers = append(answers, "best"+otherRole.FindStringSubmatch(strings.Join(words, " "))[1])
		case name == "go":
			answers = append(answers, "bestmove")
		}
	}
	return answers, ready, false
}
