package ugi

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"zar/protocol/format/draw"
	"zar/protocol/session"
)

// No line of the help starts with a word that a client waits for.
const helpText = `Commands:
  ugi, uci                    list the options
  setoption name N value V    set one
  isready, sync WORD          ask for readyok; ask for a mark after all earlier answers
  uginewgame                  go back to the start, and forget what was learnt
  position startpos [turn p1|p2] [score A B] [crawford] [placement] [seed N] [moves M...]
  position fen|gnubgid|xgid POSITION [seed N] [moves M...]
  dice A B                    set the roll
  go [depth N] [nodes N] [movetime MS] [infinite] [searchmoves M...]
     [p1time MS] [p2time MS] [p1inc MS] [p2inc MS] [movestogo N]
     [rollout N | truncated N] [truncate TURNS] [rolloutdepth N] [noearlystop]
  go cube [LIMITS]            double or not; after a double, take or drop
  go perft N                  count the sequences of N turns
  stop                        end every search asked for so far
  query p1turn|gameover|result|points|fen|legal|pips|xgid|dice|rollname|cube
  query eval [depth N]        score the position before the roll
  query eval rollout N ...    the same by a rollout, with the limits of go
  d, eval                     show the board; show the static evaluation
  ubgi                        switch to the Universal Backgammon Interface
  quit`

func (d *Dialect) help(s *session.Session) {
	s.Send(helpText)
	for _, name := range slices.Sorted(maps.Keys(d.config.Extensions)) {
		s.Send(fmt.Sprintf("The commands that start with %q are described in docs/%[1]s.md.", name))
	}
}

// show answers "d".
func (d *Dialect) show(s *session.Session) error {
	if d.board == nil {
		return errNoPosition
	}
	s.Send(strings.TrimSuffix(draw.Text(d.board.history.Position()), "\n"))
	return nil
}

// showEvaluation answers "eval".
func (d *Dialect) showEvaluation(s *session.Session) error {
	score, err := d.evaluate(s, 0)
	if err != nil {
		return err
	}
	s.Send(fmt.Sprintf("Static evaluation for %v: %s", d.board.history.Position().Turn(), scoreWords(score)))
	return nil
}
