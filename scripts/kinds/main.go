// Kinds looks for kinds of Tavla position in which another engine plays better
// than we do. It reads a record of "zar match" from standard input, and searches
// that engine's positions at depth 3. Where we would have played otherwise, it
// rolls out both moves.
//
//	go run ./scripts/kinds --peer gnubg < run.jsonl
//
// The rollouts are played by our own network, which may flatter us a little.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/spf13/pflag"

	"zar/ai"
	"zar/ai/stats"
	"zar/engine/game"
	"zar/engine/tavla"
	"zar/protocol/format/ledger"
)

// tally is what we gain on the peer in one kind of position.
type tally struct {
	gain      stats.Mean // in points a decision
	different int
	worst     float64
	example   string // of the worst
}

type survey struct {
	player  *ai.Engine
	peer    string
	most    int
	tallies map[string]*tally
}

func main() {
	var s survey
	var config ai.Config
	pflag.StringVar(&s.peer, "peer", "gnubg", "the engine's name in the record")
	pflag.IntVar(&s.most, "most", 1000, "the decisions to look at, of each kind")
	pflag.StringVar(&config.EvalFile, "network", "", "another network than the shipped one")
	pflag.Parse()
	log.SetFlags(0)
	var err error
	if s.player, err = ai.New(tavla.Game{}, ai.Options{Config: config}); err != nil {
		log.Fatal(err)
	}
	s.tallies = map[string]*tally{}
	for _, kind := range ai.Kinds(tavla.Game{}) {
		s.tallies[kind] = new(tally)
	}
	if err := s.read(ledger.NewReader(os.Stdin)); err != nil {
		log.Fatal(err)
	}
	fmt.Println("| kind of position | decisions | played otherwise | our gain, in thousandths a decision | our worst |\n|---|---|---|---|---|")
	for _, kind := range ai.Kinds(tavla.Game{}) {
		t := s.tallies[kind]
		if t.gain.N() == 0 {
			continue
		}
		fmt.Printf("| %s | %d | %d | %+.2f ± %.2f | %s |\n", kind, t.gain.N(), t.different, 1000*t.gain.Value(), 1000*t.gain.Margin(), t.example)
	}
}

func (s *survey) read(record *ledger.Reader) error {
	for {
		played, err := record.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		history, err := played.Replay()
		if err != nil {
			return fmt.Errorf("line %d: %w", record.Line(), err)
		}
		for turn := played.Opening; turn < history.Len(); turn++ {
			position, ok := history.At(turn).(tavla.Position)
			if !ok || played.Players[position.Turn()] != s.peer || len(position.Plays()) < 2 {
				continue
			}
			if t := s.tallies[ai.KindOf(position)]; t.gain.N() < s.most {
				t.add(s.player, position, history.Move(turn))
			}
		}
	}
}

func search(player *ai.Engine, request ai.Request) ai.Report {
	report, err := player.Search(context.Background(), request, nil)
	if err != nil {
		log.Fatal(err)
	}
	return report
}

func (t *tally) add(player *ai.Engine, position tavla.Position, theirs game.Move) {
	const trials = 72
	request := ai.Request{History: game.NewHistory(position), Limits: ai.Limits{Depth: 3}}
	ours := search(player, request).Best()
	if ours == theirs {
		t.gain.Add(0)
		return
	}
	request.Moves, request.MultiPV, request.Limits = []game.Move{ours, theirs}, 2, ai.Limits{Depth: 1, Rollout: trials}
	report := search(player, request)
	gain := report.Lines[0].Score.Chances.Equity - report.Lines[1].Score.Chances.Equity
	if report.Best() != ours {
		gain = -gain
	}
	t.gain.Add(gain)
	if t.different++; gain < t.worst {
		t.worst, t.example = gain, fmt.Sprintf("%+.3f for %v against %v in %v", gain, ours, theirs, position)
	}
}
