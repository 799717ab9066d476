package main

import (
	"fmt"
	"os"
	"time"

	"golang.org/x/term"

	"zar/protocol/app/arena"
	"zar/protocol/format/ledger"
)

// matchStatus shows how a run stands: on a terminal in one line that it
// rewrites, and elsewhere in a plain line now and then.
type matchStatus struct {
	con         console
	unit        string
	bounded     bool
	quiet, live bool
	shown       time.Time
}

func newMatchStatus(con console, config *arena.Config, quiet bool) *matchStatus {
	s := &matchStatus{
		con: con, unit: "games", bounded: config.Pairs < ledger.MaxPairs,
		quiet: quiet, live: decorated(con.err) && !quiet, shown: time.Now(),
	}
	if config.Rules.MatchLength > 0 {
		s.unit = "matches"
	}
	return s
}

func (s *matchStatus) progress(p arena.Progress) {
	every := 30 * time.Second
	if s.live {
		every = 200 * time.Millisecond
	}
	if s.quiet || time.Since(s.shown) < every {
		return
	}
	s.shown = time.Now()
	line := fmt.Sprint(p.Done)
	if s.bounded {
		line += fmt.Sprintf("/%d", p.Total)
	}
	line += " " + s.unit
	if p.Left > 0 {
		line += fmt.Sprintf(", %v left", p.Left.Round(time.Second))
	}
	if report := p.Tally.Report(); report.Pairs > 1 {
		line += ": " + report.Summary()
	}
	if !s.live {
		s.con.noticef("%s", line)
		return
	}
	// A line that wraps could not be rewritten.
	if width, _, err := term.GetSize(int(os.Stderr.Fd())); err == nil && width > 1 {
		line = fmt.Sprintf("%.*s", width-1, line)
	}
	fmt.Fprint(s.con.err, "\r", line, "\x1b[K")
}

func (s *matchStatus) notice(message string) {
	s.clear()
	s.con.noticef("%s", message)
}

func (s *matchStatus) clear() {
	if s.live {
		fmt.Fprint(s.con.err, "\r\x1b[K")
	}
}
