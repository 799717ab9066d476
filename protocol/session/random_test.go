package session_test

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"zar/engine/dice"
	"zar/engine/game"
	"zar/protocol/options"
)

var sessions = flag.Int("sessions", 1000, "how many random sessions to hold")

// choices turns a source of numbers into a script, for the random sessions and for the fuzzer alike.
type choices struct {
	below    func(n int) int
	settings options.Settings
}

func (c *choices) of(words ...string) string { return words[c.below(len(words))] }

// command returns a line that is mostly sensible.
func (c *choices) command() string {
	switch c.below(16) {
	case 0, 1, 2:
		return "go " + c.of("depth 1", "depth 1", "depth 1", "depth 2", "nodes 50", "movetime 0", "movetime 1", "p1time 9 p2time -1",
			"infinite", "depth 60", "", "rollout 9999", "perft 1", "perft 9", "chequer", "cube", "depth 0", "infinite nodes 1", "searchmoves a1a2",
			"cube depth 1", "cube infinite", "turn depth 1", "truncated 9999 truncate 1")
	case 3, 4:
		return c.position()
	case 5:
		return fmt.Sprintf("dice %d %d", 1+c.below(6), 1+c.below(7))
	case 6, 7:
		return "query " + c.of("p1turn", "gameover", "result", "fen", "legal", "eval", "eval depth 9", "points", "pips", "xgid", "dice", "rollname", "mood",
			"cube", "eval truncated 9999")
	case 8:
		name := c.of("tavla", "tavla", "tzaar", "tzaar-9x9", "tzaar-hex", "chess")
		_ = c.settings.Set(options.Game, name) // chess is there to be refused
		return "setoption name Game value " + name
	case 9:
		return "setoption name " + c.of("Threads value 2", "MultiPV value 3", "MatchLength value 3", "NoHitAndRun value true",
			"OpeningDice value true", "Level value random", "Level value greedy", "Level value easy", "Level value cemal", "Seed value 3", "Hash value 0",
			"Cube value true", "Cube value true", "Beaver value true")
	case 10, 11, 12:
		return "stop"
	case 13:
		return "isready"
	case 14:
		return c.of("uginewgame", "sync x", "isready", "", "# remark")
	}
	return c.of("ugi", "ugi", "ubgi", "newgame", "set engine.ply 1", "keys", "d", "eval", "help", "\xff\x00", "quit", "ponderhit", "setscore 1 2")
}

// position returns a position command with a few legal turns.
func (c *choices) position() string {
	line := "position startpos"
	position, _ := c.settings.Start()
	for turn := range c.below(4) {
		if diced, ok := position.(game.Diced); ok {
			position = diced.WithRoll(dice.Nth(uint(c.below(36))))
		}
		if turn == 0 {
			line += " moves"
		}
		skip := c.below(2)
		for move := range position.Moves() {
			if skip--; skip < 0 {
				line, position = line+" "+move.String(), position.Play(move)
				break
			}
		}
	}
	return line + c.of("", "", "", "", "", " 31", " seed 7", " double", " double take")
}

// script returns the lines of one session. It ends in a way that stops every search.
func (c *choices) script(length int) []string {
	c.settings = options.Default()
	var lines []string
	for range length {
		lines = append(lines, c.command())
	}
	return append(lines, c.of("stop", "stop", "stop", "quit"))
}

// typist gives its lines one by one, at random moments.
type typist struct {
	lines []string
	below func(n int) int
}

func (t *typist) Read(data []byte) (int, error) {
	if len(t.lines) == 0 {
		return 0, io.EOF
	}
	switch t.below(32) {
	case 0:
		time.Sleep(time.Duration(t.below(3000)) * time.Microsecond)
	case 1, 2, 3, 4:
		runtime.Gosched()
	}
	n := copy(data, t.lines[0]+"\n")
	t.lines = t.lines[1:]
	return n, nil
}

// Run more with: go test ./protocol/session -run Random -sessions 100000
func TestRandomSessionsAnswerEverySearchAndLeaveNoGoroutine(t *testing.T) {
	const typists = 2
	before := runtime.NumGoroutine()
	var group sync.WaitGroup
	for first := range typists {
		group.Go(func() {
			for seed := first; seed < *sessions && !t.Failed(); seed += typists {
				below := rand.New(rand.NewPCG(uint64(seed), 0)).IntN
				lines := (&choices{below: below}).script(1 + below(16))
				if err := checkSession(&typist{lines, below}, lines); err != nil {
					t.Errorf("session %d: %v\nits input:\n%s", seed, err, strings.Join(lines, "\n"))
				}
			}
		})
	}
	group.Wait()
	for deadline := time.Now().Add(hang); runtime.NumGoroutine() > before; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%d goroutines are left, of %d before:\n%s", runtime.NumGoroutine(), before, stacks())
		}
	}
}
